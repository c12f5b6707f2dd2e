"""Speed, memory and accuracy beside peers and baselines: bench.py ARENITE_CLI [SECTION...]."""

import multiprocessing
import sys
import tempfile
from pathlib import Path
from statistics import mean, stdev

from runs import DATA, arenite, peer, reference, scan, scan_file

BEREA = "berea_400"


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
    without = min(arenite("measure", *scan(BEREA), "--max-lag", 0).cpu_s for _ in range(3))
    seconds = min(arenite("measure", *scan(BEREA)).cpu_s for _ in range(3)) - without
    theirs = peer("two_point", scan_file(BEREA)).result["cpu_s"]
    print(f"Berea: {seconds:.2f} CPU s; PoreSpy {theirs:.1f}, {theirs / seconds:.0f} times as long")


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


def permeability(_: Path) -> None:
    published = reference(BEREA)["published"]
    for axis in "zyx":
        found = arenite("flow", *scan(BEREA), "--axis", axis).result
        print(
            f"Berea along {axis}: {found['k_mD']:.0f} mD (published {published['k_mD'][axis]}),"
            f" F {found['formation_factor']:.1f} ({published['formation_factor'][axis]}),"
            f" residual gas {found['residual_sg']:.2f}"
        )
    for rock in (BEREA, "bentheimer_512", "fontainebleau_480", "ketton_512"):
        corner = scan(rock, "0:300,0:300,0:300")
        ours = arenite("flow", *corner).result
        direct = arenite("flow", *corner, "--method", "stokes").result["k_mD"]
        print(
            f"{rock} 300³: network {ours['k_mD']:.4g} mD, Stokes {direct:.4g},"
            f" ratio {ours['k_mD'] / direct:.3f}; throats {ours['controlling_radius_voxels']:.1f}"
        )


def starter(folder: Path) -> None:
    def figures(volume: list[object]) -> dict[str, float]:
        found = arenite("measure", *volume).result | arenite("flow", *volume, "--axis", "x").result
        return {key: found[key] for key in ("specific_surface_per_m", "euler_number", "k_mD")}

    slab = scan(BEREA, "272:400,0:384,0:384")
    grid, rock = folder / "slab.npy", folder / "rock.tif"
    arenite("grid", "--from-volume", *slab, "--out", grid)
    made, misfits = [], []
    for seed in range(6):
        run = arenite("generate", "--grid", grid, "--out", rock, "--seed", seed)
        misfits.append(run.result["misfit_before_threshold"])
        made.append(figures([rock]))
    print(f"Cell porosity is off by {mean(misfits):.4f} before the threshold is fitted")
    for key, real in figures(slab).items():
        values = [each[key] for each in made]
        print(f"{key}: slab {real:.5g}, six seeds {mean(values):.5g} ± {stdev(values):.2g}")


SECTIONS = {
    section.__name__: section
    for section in (
        generation,
        training,
        s2,
        network,
        threads,
        scale,
        stokes,
        permeability,
        starter,
    )
}

if __name__ == "__main__":
    names = sys.argv[2:] or ["generation", "training", "s2", "network", "threads"]
    if not set(names) <= set(SECTIONS):
        sys.exit(f"The sections are: {' '.join(SECTIONS)}")
    if not scan_file(BEREA).exists():
        sys.exit(f"The bench needs the scans in {DATA}. Set ARENITE_TEST_DATA; see docs/code.md.")
    for name in names:
        print(f"\n== {name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            SECTIONS[name](Path(scratch))
