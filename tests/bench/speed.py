"""Time and memory, as ratios to a peer or a baseline in the same run."""

import json
import multiprocessing
import sys
from pathlib import Path

import numpy as np
import tifffile
from runs import BEREA, Run, arenite, measured, peer, reference, release, scan, scan_file


def generation(folder: Path) -> None:
    baseline = peer("gaussian_field").result["cpu_s"]
    run = generated(folder, "4,4,4")
    print(f"256³ voxels: {run}; {run.cpu_s / baseline:.0f} times PoreSpy's Gaussian blobs")


def generation_against_release(folder: Path) -> None:
    for cells in ("4,4,4", "3,7,9"):
        ours = min((generated(folder, cells) for _ in range(2)), key=lambda run: run.cpu_s)
        theirs = release("generate", "--grid", folder / "grid.npy", "--out", folder / "a.h5")
        print(f"{cells} cells: {ours}; the release {theirs}; {ours.cpu_s / theirs.cpu_s:.2f}")


def presets(_: Path) -> None:
    times = arenite("doctor", "--time", 4).result["devices"][-1]["generation"]
    paper, starter = times["paper_preset_s"], times["model_s"]
    print(f"256³ voxels: the paper preset {paper:.1f} s, the starter model {starter:.2f} s")
    print(f"{paper / starter:.0f} times as fast")


def generated(folder: Path, cells: str, *options: object) -> Run:
    arenite("grid", "--cells", cells, "--porosity", 0.2, "--out", folder / "grid.npy")
    return arenite("generate", "--grid", folder / "grid.npy", "--out", folder / "a.h5", *options)


def length(folder: Path) -> None:
    short, long = generated(folder, "8,3,3"), generated(folder, "80,3,3")
    print(f"512 × 192²: {short}\n5120 × 192²: {long}")
    print(
        f"{long.wall_s / short.wall_s:.1f} times the time,"
        f" {long.peak_mib / short.peak_mib:.2f} times the memory"
    )


def large(folder: Path) -> None:
    print(f"1024³: {generated(folder, '16,16,16')}")


def parsers(folder: Path) -> None:
    """A long real log has some 50 000 rows."""
    for name, header, separator in (
        (
            "a.las",
            "~V\nVERS. 2.0 :\nWRAP. NO :\n~C\nDEPT.M :\nPHI.% :\n" + "GR. :\n" * 20 + "~A\n",
            " ",
        ),
        ("a.csv", "depth_m,phi (%)" + ",GR" * 20 + "\n", ","),
    ):
        runs = []
        for rows in (50_000, 500_000):
            with (folder / name).open("w") as file:
                file.write(header)
                file.writelines(f"{row / 100}{f'{separator}21.5' * 21}\n" for row in range(rows))
            runs.append(arenite("log", folder / name, "--curve", "PHI"))
        print(f"{name}: {runs[0]}; with ten times the rows {runs[1]}")


def window(_: Path) -> None:
    program = Path(sys.argv[1]).with_name("window_bench")
    for arguments in ((576, "jobs"), (1024,)):
        run = measured([program, *arguments])
        print(f"{arguments[0]}³, {run.peak_mib:.0f} MiB: {json.dumps(run.result, indent=1)}")


def training(folder: Path) -> None:
    rate = peer("matrix_product").result["gflop_per_cpu_s"]
    run = arenite("train", *scan(BEREA), "--steps", 100, "--out", folder / "model")
    for stage in ("tokenizer", "layout_1", "transformer"):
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


def segmentation(folder: Path) -> None:
    """Bentheimer's labels as 16-bit greys, with noise of a quarter of the contrast."""
    labels, grey = tifffile.imread(scan_file("bentheimer_512")), folder / "grey.npy"
    noise = np.random.default_rng(0).standard_normal(labels.shape, np.float32)
    np.save(grey, (11400 - 3000 * labels.astype(np.float32) + 750 * noise).astype(np.uint16))
    del noise
    theirs = peer("segmentation", grey)
    print(f"scikit-image, median and Otsu: {theirs}")
    for steps in (["--denoise"], [], ["--grain-threshold", "auto"]):
        ours = arenite("convert", grey, folder / "pores.npy", "--threshold", "auto", *steps)
        right = (np.load(folder / "pores.npy") == labels).mean()
        print(
            f"{steps}: {ours}; {theirs.wall_s / ours.wall_s:.0f} times as fast; {right:.2%} right"
        )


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


def stokes_against_release(_: Path) -> None:
    for rock, side in ((BEREA, 200), ("ketton_512", 200), ("fontainebleau_480", 300)):
        sample = scan(rock, ",".join([f"100:{100 + side}"] * 3))
        ours, theirs = (run("flow", *sample, "--method", "stokes") for run in (arenite, release))
        idle = arenite("measure", *sample, "--max-lag", 0)
        pores = idle.result["connected_porosity"]["z"] * side**3
        print(
            f"{rock} {side}³: {ours}; {theirs.cpu_s / ours.cpu_s:.1f} times as fast;"
            f" {(ours.peak_mib - idle.peak_mib) * 2**20 / pores:.0f} bytes a pore voxel;"
            f" k is {ours.result['k_mD'] / theirs.result['k_mD']:.5f} of the release's"
        )
