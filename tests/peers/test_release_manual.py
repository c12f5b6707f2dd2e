"""Every command, option and JSON key in the manual of version 0.1.0."""

import json
import os
import shlex
from pathlib import Path

import h5py
import numpy as np
import pytest
from cli import refusal, run

KEPT = Path(__file__).parents[1] / "project" / "kept"
ROCK = "rock.tif"
SMALL = f"{ROCK} --crop 0:40,0:40,0:40"
CURVES = "drainage.sw drainage.pc_Pa drainage.krw drainage.krg imbibition.sw"
LOG = "--log well.las --curve phit"

# A command, and then the keys that it prints. Each may use what those before it have written.
STEPS = [
    ("convert scan.npy rock.tif --pore 0 --voxel-um 5.345", "porosity shape_zyx"),
    ("convert grey.npy a.h5 --threshold auto --denoise", "threshold threshold_sensitivity"),
    ("convert grey.npy a.vti --threshold 0.5 --keep-surroundings", "threshold"),
    ("convert scan.npy a.mhd --pore 0,1 --resample --spacing-um 4,2,2", "voxel_um"),
    ("convert a.h5 a.npy --dataset pores", "out"),
    (
        "convert b.raw b.npy --pore 1 --shape 1,2,2 --dtype uint16 --big-endian --header-bytes 2",
        "porosity",
    ),
    (
        f"measure {ROCK} --max-lag 9 --csv s2.csv",
        "shape_zyx voxel_um pore_voxels porosity connected_porosity.x pore_clusters euler_number "
        "specific_surface_per_m s2.x s2.radial chord_lengths.z.mean_um chord_lengths.z.share",
    ),
    (
        f"flow {SMALL} --axis x --tension-mN-m 25 --receding-deg 10 --advancing-deg 40 --rev "
        "--max-pc-Pa 90000 --csv kr.csv --vtp a.vtp --statoil net",
        f"percolates k_mD formation_factor {CURVES} residual_sg trapping.initial_sg "
        "trapping.residual_sg pore_sizes.radius_um throat_sizes.volume_share under_resolved "
        "controlling_radius_voxels representative_volume.k_mD tension_mN_m",
    ),
    (f"flow {SMALL} --table a.inc --keyword sgwfn --units field --no-hysteresis", "k_mD"),
    ("flow --network net --axis x", f"k_mD {CURVES}"),
    (
        f"flow {SMALL} --method stokes --tolerance 0.01 --max-iterations 500",
        "percolates k_mD iterations residual inflow_outflow_imbalance under_resolved",
    ),
    ("log well.las", "curves depth_m"),
    ("log well.las --curve PHIT --unit fraction --depth-unit m --out a.csv", "flagged_depth_m"),
    ("log well.las --curve RHOB --matrix-density 2.7 --fluid-density 1.1", "porosity"),
    ("log well.las --section 1 --out a.las", "well"),
    (f"grid --from-volume {ROCK} --out grid.npy", "cells_zyx"),
    ("grid --cells 1,1,2 --porosity 0.2 --uniform --out a.npy", "extrapolated"),
    (
        "grid --cells 2,2,2 --porosity 0.2 --model starter --seed 3 --range-h 2 --range-v 1 "
        "--beds 1 --dip-deg 20 --azimuth-deg 90 --fix 0,0,0,0.1 --fix 1,1,1,0.3 --out g.csv",
        "porosity",
    ),
    (f"grid --cells 2,1,1 {LOG} --depth-m 11 --base-m 13 --out a.npy", "porosity"),
    (
        f"train {ROCK} {ROCK} --out m.safetensors --from starter --preset compact --steps 1 "
        "--credits ours --device cpu",
        "model tokenizer.steps",
    ),
    (
        "generate --grid grid.npy --model m.safetensors --out new.tif --seed 1 --draft "
        "--device cpu",
        "extrapolated_cells_zyx seed model credits",
    ),
    (
        f"validate {ROCK} --out report --model starter --realisations 2 --axis x",
        "figures.k_mD scan realisations other_samples gaussian_field round_trip",
    ),
    ("study study.json --out results --parts 2 --part 0", "realisations_run"),
    ("study study.json --out results --parts 2 --part 1", "realisations_run"),
    ("study study.json --out results --gather", "zones notes settings"),
    ("study study.json --out results", "zones"),
    (f"project p.arenite --add-scan {ROCK} --add-log well.las --add-grid grid.npy", "items"),
    ("project p.arenite --add-model m.safetensors --add-rock new.tif", "items"),
    ("project p.arenite --add-result results/results.json", "items"),
    ("project p.arenite --export grid.npy --out back.csv --remove well.las", "items"),
    ("measure p.arenite --dataset new.tif", "porosity"),
    ("doctor", "version devices"),
]

# With every key that the window of that version wrote, and those that only a file can have.
STUDY = {
    "log": "well.las",
    "depth_unit": "m",
    "section": 1,
    "well": "W",
    "curve": "PHIT",
    "unit": "",
    "matrix_density_g_cm3": 2.65,
    "fluid_density_g_cm3": 1.0,
    "depth_shift_m": 0.0,
    "shale_curve": "",
    "shale_cutoff": 0.0,
    "ties": [{"depth_m": 11, "porosity": 0.22}, {"depth_m": 12, "scan": "scan.npy", "pore": 0}],
    "plugs": "a.csv",
    "plug_curve": "POROSITY",
    "zones": [{"name": "Sand", "top_m": 10, "base_m": 13, "model": "starter"}],
    "levels": 1,
    "realisations": 2,
    "cells_zyx": [1, 1, 1],
    "seed": 0,
    "draft": True,
    "tension_mN_m": 30.0,
    "receding_deg": 0.0,
    "advancing_deg": 50.0,
    "max_pc_Pa": 100000.0,
    "keyword": "SGOF",
    "units": "metric",
    "hysteresis": True,
}


def test_every_command_runs_and_prints_its_keys() -> None:
    z, y, x = np.indices((64, 64, 128))
    waves = np.sin(z / 3) * np.cos(y / 3) + np.sin(y / 3) * np.cos(x / 3)
    waves += np.sin(x / 3) * np.cos(z / 3)
    np.save("scan.npy", (waves < 0.8).astype("u1"))
    np.save("grey.npy", waves[:20, :20, :20])
    Path("b.raw").write_bytes(bytes([9, 9, 0, 1, 0, 0, 0, 0, 0, 0]))
    Path("well.las").write_text(
        "~V\nVERS. 2.0 :\n~C\nDEPT.M :\nPHIT.V/V :\nRHOB.G/CC :\n~A\n"
        + "".join(f"{depth} 0.23 2.3\n" for depth in range(10, 15))
    )
    Path("study.json").write_text(json.dumps(STUDY))
    for command, keys in STEPS:
        printed = run(*shlex.split(command))
        for key in keys.split():
            found = printed
            for part in key.split("."):
                assert part in found, (command, key)
                found = found[part]
    for file in ("tables.inc", "permeability.las", "levels.csv", "curves.csv", "report.html"):
        assert Path("results", file).stat().st_size > 0


def test_a_study_goes_to_sbatch_as_an_array_and_a_gathering_job(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    Path("well.csv").write_text("depth (m),PHIT (%)\n10,20\n11,21\n")
    Path("study.json").write_text(json.dumps({"log": "well.csv", "zones": STUDY["zones"]}))
    Path("sbatch").write_text('#!/bin/sh\necho "$@" >> submitted\necho "41;cluster"\n')
    Path("sbatch").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path.cwd()), prepend=os.pathsep)
    assert run("study", "study.json", "--out", "a", "--slurm", "--parts", 3)["array_job"] == "41"
    array, gathering = Path("submitted").read_text().splitlines()
    assert "--array=0-2" in array and "arenite-cli study" in array
    assert "--dependency=afterany:41" in gathering and gathering.endswith("--gather")


def test_an_array_is_cancelled_if_its_gathering_job_is_refused(
    monkeypatch: pytest.MonkeyPatch,
) -> None:
    Path("well.csv").write_text("depth (m),PHIT (%)\n10,20\n11,21\n")
    Path("study.json").write_text(json.dumps({"log": "well.csv", "zones": STUDY["zones"]}))
    Path("sbatch").write_text('#!/bin/sh\ncase "$*" in *--gather) exit 1 ;; esac\necho 41\n')
    Path("scancel").write_text('#!/bin/sh\necho "$@" > cancelled\n')
    for program in ("sbatch", "scancel"):
        Path(program).chmod(0o755)
    monkeypatch.setenv("PATH", str(Path.cwd()), prepend=os.pathsep)
    assert "job 41" in refusal("study", "study.json", "--out", "a", "--slurm")
    assert Path("cancelled").read_text() == "41\n"
    assert "--cpus-per-task" in Path("a/slurm/job.sh").read_text()


def test_the_h5py_example_reads_a_project_before_and_after_it_is_saved_again() -> None:
    Path("project.arenite").write_bytes((KEPT / "format_1_results.arenite").read_bytes())
    rocks = []
    for version in (1, 2):
        with h5py.File("project.arenite") as project:
            assert project.attrs["format_version"] == version
            rocks.append(
                [
                    np.unpackbits(rock["packed_pores"], axis=2, count=rock.attrs["width_voxels"])
                    for rock in project["rocks"].values()
                ]
            )
        run("project", "project.arenite", "--add-model", KEPT / "format_1.safetensors")
    assert np.shape(rocks[0]) == (2, 64, 128, 128) and np.array_equal(*rocks)
