import subprocess
from pathlib import Path

import numpy as np
import pytest
from cli import refusal, run

CLUSTER = Path(__file__).parents[2] / "build" / "cluster" / "bin" / "arenite-cli"


@pytest.mark.skipif(not CLUSTER.exists(), reason="./dev cluster has not been run")
def test_models_move_between_the_cluster_build_and_this_one() -> None:
    z, y, x = np.indices((64, 64, 128))
    np.save("scan.npy", np.sin(z / 4) + np.sin(y / 5) + np.sin(x / 4) > 1)
    np.save("grid.npy", np.full((1, 1, 2), 0.25))
    rock = ["scan.npy", "--pore", "1", "--voxel-um", "5"]
    subprocess.run(
        [CLUSTER, "train", *rock, "--from", "starter", "--steps", "2", "--out", "m"], check=True
    )
    generate = ["generate", "--grid", "grid.npy", "--model", "m", "--out"]
    subprocess.run([CLUSTER, *generate, "there.npy"], check=True)
    run(*generate, "here.npy")
    here, there = np.load("here.npy"), np.load("there.npy")
    assert (np.diff(here) != 0).mean() == pytest.approx((np.diff(there) != 0).mean(), rel=0.25)
    # In bfloat16, another build may draw other rock. Unrelated rock agrees on 62% of its voxels.
    if "avx512_bf16" not in Path("/proc/cpuinfo").read_text():
        assert (here == there).mean() > 0.8
    run("project", "a.arenite", "--add-model", "m")
    run("project", "a.arenite", "--export", "m", "--out", "back.safetensors")
    assert Path("back.safetensors").read_bytes() == Path("m").read_bytes()

    assert "judge" in refusal("train", *rock, "--from", "starter", "--judge-only", "--out", "j")
    judged = run("train", *rock, "--from", "m", "--judge-only", "--out", "j")
    assert judged["verdict"]["outcome"]
    run("generate", "--grid", "grid.npy", "--model", "j", "--out", "judged.npy")
    assert np.array_equal(np.load("judged.npy"), here)
