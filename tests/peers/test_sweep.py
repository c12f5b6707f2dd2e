"""Sweeps on the command line, and the report on a rock."""

import csv
import json
import os
import subprocess
import time
from pathlib import Path
from xml.dom import minidom

import numpy as np
import pytest
from cli import refusal, run
from scipy import ndimage


@pytest.fixture
def rock(tmp_path: Path) -> Path:
    field = ndimage.gaussian_filter(np.random.default_rng(1).standard_normal((80, 80, 80)), 2.5)
    np.save(tmp_path / "rock.npy", (field > np.quantile(field, 0.7)).astype(np.uint8))
    return tmp_path / "rock.npy"


def sweep_file(folder: Path, **keys: object) -> Path:
    (folder / "sweep.json").write_text(json.dumps(keys))
    return folder / "sweep.json"


def rows_of(folder: Path) -> list[dict[str, str]]:
    return list(csv.DictReader((folder / "results.csv").read_text().splitlines()))


def test_a_killed_sweep_resumes_to_the_same_table(rock: Path, tmp_path: Path) -> None:
    values = {"axis": ["z", "y", "x"], "advancing_deg": [20, 40, 60, 80]}
    file = sweep_file(tmp_path, volume="rock.npy", pore=[1], voxel_um=4, values=values)
    run("sweep", file, "--out", tmp_path / "whole")
    child = subprocess.Popen(
        [os.environ["ARENITE_CLI"], "sweep", file, "--out", tmp_path / "parts"]
    )
    while not (kept := list((tmp_path / "parts").glob("cases/[0-9a-f]*.json"))):
        assert child.poll() is None
        time.sleep(0.002)
    child.kill()
    child.wait()
    assert not (tmp_path / "parts" / "results.csv").exists()
    written = kept[0].stat().st_mtime_ns
    run("sweep", file, "--out", tmp_path / "parts")
    assert kept[0].stat().st_mtime_ns == written
    assert rows_of(tmp_path / "parts") == rows_of(tmp_path / "whole")

    options = ["--pore", 1, "--voxel-um", 4, "--axis", "y", "--advancing-deg", 60]
    single, row = run("flow", rock, *options), rows_of(tmp_path / "whole")[6]
    assert (row["axis"], row["advancing_deg"]) == ("y", "60")
    assert float(row["k_mD"]) == pytest.approx(single["k_mD"])
    assert float(row["residual_sg"]) == pytest.approx(single["residual_sg"])

    # Other voxels under the same name are another rock.
    np.save(rock, 1 - np.load(rock))
    run("sweep", file, "--out", tmp_path / "parts")
    assert float(rows_of(tmp_path / "parts")[0]["porosity"]) == pytest.approx(0.7)


def test_grain_size_is_swept_and_a_failed_case_is_named(tmp_path: Path) -> None:
    np.save(tmp_path / "grid.npy", np.full((2, 2, 2), 0.22))
    values = {"grain_size": [0.8, 1.6], "max_iterations": [500, 1]}
    file = sweep_file(tmp_path, grid="grid.npy", operation="stokes", values=values)
    result = run("sweep", file, "--out", tmp_path)
    fine, failed, coarse, _ = rows_of(tmp_path)
    assert 2 < float(coarse["k_mD"]) / float(fine["k_mD"]) < 8
    assert failed["k_mD"] == "" and "did not converge" in failed["failure"]
    assert "case_failed" in {warning["kind"] for warning in result["warnings"]}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"values": {"grain_size": [1]}}, "is not among what this sweep can vary"),
        ({"values": {"advancing_deg": [30, 120]}}, "0 to 89"),
        ({"values": {"advancing_deg": []}}, "at least one value"),
        ({"values": {"advancing_deg": [10]}, "receding_deg": 30}, "must be at least"),
        ({"values": {"axis": ["x"]}, "angle": 3}, "unknown key"),
        ({"values": {"axis": ["x"]}, "grid": "a.npy"}, "either"),
        ({}, "list of values"),
    ],
)
def test_a_bad_sweep_is_refused_at_once(
    rock: Path, tmp_path: Path, keys: dict[str, object], cause: str
) -> None:
    file = sweep_file(tmp_path, volume=rock.name, pore=[1], voxel_um=4, **keys)
    assert cause in refusal("sweep", file, "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_the_report_draws_the_rocks_own_slice(rock: Path, tmp_path: Path) -> None:
    named = rock.rename(tmp_path / "<b>.npy")
    run("check", named, "--pore", 1, "--voxel-um", 4, "--report", tmp_path / "qc.html")
    page = (tmp_path / "qc.html").read_text()
    assert "<b>.npy" not in page
    picture = minidom.parseString(page[page.index("<svg") : page.index("</svg>") + 6])
    drawn = np.zeros((80, 80), np.uint8)
    for stroke in picture.getElementsByTagName("path")[0].getAttribute("d").split("M")[1:]:
        x, y, length = map(int, stroke.replace(".5h", " ").split())
        drawn[y, x : x + length] = 1
    assert np.array_equal(drawn, np.load(named)[40])
