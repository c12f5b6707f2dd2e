"""No output takes the place of what the user needs, and none is left stale."""

import os
import resource
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
import tifffile
from cli import PORES, refusal, run

ROCK = ("a.npy", "--pore", 1, "--voxel-um", 5)
MODEL = Path(__file__).parents[1] / "project" / "kept" / "format_1.safetensors"


def contents() -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in Path().rglob("*") if file.is_file()}


def test_no_output_replaces_an_input_a_project_or_a_model() -> None:
    np.save("a.npy", PORES)
    run("convert", *ROCK[:1], "d.mhd", *ROCK[1:])
    run("project", "p.arenite", "--add-scan", *ROCK)
    Path("renamed.h5").write_bytes(Path("p.arenite").read_bytes())
    Path("model.bin").write_bytes(MODEL.read_bytes())
    Path("link.csv").symlink_to("d.raw")
    Path("slices").mkdir()
    for z, picture in enumerate(PORES):
        tifffile.imwrite(f"slices/s{z}.tif", picture)
    before = contents()
    for command in (
        ("flow", "d.mhd", "--csv", "d.raw"),
        ("measure", "d.mhd", "--csv", "link.csv"),
        ("convert", "slices", "slices/s3.tif", "--pore", 1),
        ("convert", "slices/", "slices/s12.tif", "--pore", 1),
        ("flow", *ROCK, "--csv", "p.arenite"),
        ("convert", *ROCK[:1], "renamed.h5", *ROCK[1:]),
        ("measure", *ROCK, "--csv", "model.bin"),
        ("train", *ROCK, "--out", "p.arenite"),
    ):
        assert "would replace" in refusal(*command), command
    assert "Two outputs" in refusal("flow", *ROCK, "--csv", "f", "--table", "./f")
    assert contents() == before


def test_sealed_rock_leaves_no_table_of_another() -> None:
    z, y, x = np.indices((40, 40, 40))
    np.save("a.npy", np.sin(z / 3) + np.sin(y / 3) + np.sin(x / 2.5) > 0.6)
    run("flow", *ROCK, "--table", "a.inc")
    Path("mine.inc").write_text("SGOF\n")
    np.save("a.npy", np.zeros((20, 20, 20), "u1"))
    for table in ("a.inc", "mine.inc"):
        run("flow", *ROCK, "--table", table)
    assert not Path("a.inc").exists() and Path("mine.inc").exists()


def test_the_draft_of_a_killed_run_goes_with_the_next() -> None:
    np.save("grid.npy", np.full((6, 6, 6), 0.2))
    np.save("a.npy", PORES)
    command = [os.environ["ARENITE_CLI"], "generate", "--grid", "grid.npy", "--out", "b.tif"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as killed:
        while not any(draft.stat().st_size for draft in drafts_that_stay()):
            assert killed.poll() is None
        run("convert", *ROCK[:1], "c.npy", *ROCK[1:])
        assert drafts_that_stay()
        killed.kill()
    run("convert", *ROCK[:1], "c.npy", *ROCK[1:])
    assert not drafts_that_stay()


def drafts_that_stay() -> set[Path]:
    first = set(Path().glob(".*.part"))
    time.sleep(0.1)
    return first & set(Path().glob(".*.part"))


@pytest.mark.parametrize("limit", [resource.RLIMIT_AS, resource.RLIMIT_DATA])
def test_any_limit_on_memory_gives_the_same_message(limit: int) -> None:
    with open("a.raw", "wb") as file:
        file.truncate(2000**3)
    layout = ["--shape", "2000,2000,2000", "--dtype", "uint8", "--pore", "1", "--voxel-um", "1"]
    done = subprocess.run(
        [os.environ["ARENITE_CLI"], "measure", "a.raw", *layout],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(limit, (4 << 30, 4 << 30)),
    )
    assert (done.returncode, "Too little memory" in done.stderr) == (2, True), done.stderr


def test_only_the_networks_load_libtorch(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("LD_DEBUG", "files")
    grid = ["grid", "--cells", "1,1,1", "--porosity", 0.2, "--out", "cell.npy"]
    assert "libtorch" not in run(*grid)["stderr"]
    assert "libtorch" in run("generate", "--grid", "cell.npy", "--out", "rock.npy")["stderr"]
