import subprocess
from pathlib import Path

import numpy as np
import pytest
from cli import run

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
    # The two round differently, which turns a few tokens. Unrelated rock would agree on 62%.
    assert (np.load("here.npy") == np.load("there.npy")).mean() > 0.7
    run("project", "a.arenite", "--add-model", "m")
    run("project", "a.arenite", "--export", "m", "--out", "back.safetensors")
    assert Path("back.safetensors").read_bytes() == Path("m").read_bytes()
