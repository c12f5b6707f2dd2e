"""Time and memory, as ratios to a peer or a baseline in the same run."""

import multiprocessing
from pathlib import Path

from runs import BEREA, arenite, peer, reference, scan, scan_file


def generation(folder: Path) -> None:
    baseline = peer("gaussian_field").result["cpu_s"]
    arenite("grid", "--cells", "4,4,4", "--porosity", 0.2, "--out", folder / "grid.npy")
    run = arenite("generate", "--grid", folder / "grid.npy", "--out", folder / "rock.npy")
    print(f"256³ voxels: {run}; {run.cpu_s / baseline:.0f} times PoreSpy's Gaussian blobs")


def training(folder: Path) -> None:
    rate = peer("matrix_product").result["gflop_per_cpu_s"]
    run = arenite("train", *scan(BEREA), "--steps", 100, "--out", folder / "model")
    for stage in ("tokenizer", "transformer"):
        seconds = run.result[stage]["seconds"] / 100
        gflop = seconds * run.cpu_s / run.wall_s * rate
        print(f"{stage}: {1000 * seconds:.0f} ms a step, the time of {gflop:.0f} GFLOP in NumPy")


def s2(_: Path) -> None:
    # PoreSpy needs over 19 GiB for the whole scan.
    corner = scan(BEREA, "0:256,0:256,0:256")
    without = min(arenite("measure", *corner, "--max-lag", 0).cpu_s for _ in range(5))
    seconds = min(arenite("measure", *corner, "--max-lag", 128).cpu_s for _ in range(5)) - without
    theirs = peer("two_point", scan_file(BEREA)).result["cpu_s"]
    print(f"256³: {seconds:.2f} CPU s; PoreSpy {theirs:.1f}, {theirs / seconds:.0f} times as long")


def network(_: Path) -> None:
    ours = arenite("flow", *scan(BEREA))
    theirs = peer("network_chain", scan_file(BEREA), reference(BEREA)["voxel_um"])
    print(f"Berea, file to k_r: {ours}")
    print(f"PoreSpy + OpenPNM: {theirs}; {theirs.cpu_s / ours.cpu_s:.0f} times the CPU time")


def threads(_: Path) -> None:
    one, two = (
        min((arenite("flow", *scan(BEREA), cores=n) for _ in range(3)), key=lambda r: r.wall_s)
        for n in (1, 2)
    )
    print(f"One core: {one}\nTwo cores: {two}; {one.wall_s / two.wall_s:.2f} times as fast")
    print(f"Same result: {one.result == two.result}")


def write_mirrored_berea(path: Path) -> None:
    import numpy as np
    import tifffile

    np.save(path, np.pad(tifffile.imread(scan_file(BEREA)), (0, 600), mode="symmetric"))


def scale(folder: Path) -> None:
    # In a process of its own, since a child's peak memory starts at its parent's.
    writer = multiprocessing.Process(target=write_mirrored_berea, args=(folder / "large.npy",))
    writer.start()
    writer.join()
    small = arenite("flow", *scan(BEREA))
    large = arenite("flow", folder / "large.npy", *scan(BEREA)[1:])
    ratio = large.cpu_s / small.cpu_s * 0.4**3
    print(f"Berea mirrored to 1000³: {large}; {ratio:.2f} times the cost per voxel of 400³")


def stokes(_: Path) -> None:
    for rock, theirs in reference("stokes")["k_voxel2"].items():
        run = arenite("flow", *scan(rock, "0:200,0:200,0:200"), "--method", "stokes")
        ours = run.result["k_mD"] * 9.869233e-4 / run.result["voxel_um"] ** 2
        print(f"{rock} 200³: {run}; k is {ours / theirs:.3f} of lattice Boltzmann's")
