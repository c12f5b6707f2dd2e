"""Every operation on an input of the usual size and on one ten times as large.

Each is timed through the command, beside the release's, and through the window.
"""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from runs import DATA, Run, arenite, measured, release, scan, scan_file

ROCK = "bentheimer_512"
Arguments = Callable[[bool], list[object]]


def cube(large: bool, side: int = 237, rock: str = ROCK) -> list[object]:
    side = round(side * 10 ** (1 / 3)) if large else side
    return scan(rock, ",".join([f"0:{side}"] * 3))


def write_inputs(folder: Path) -> None:
    # In a process of its own, since a child's peak memory starts at its parent's.
    script = f"""
import numpy as np, tifffile
grey = tifffile.imread({str(scan_file("bentheimer_grey_128"))!r})
for large, side in enumerate((200, 431)):
    np.save(f"grey{{large}}.npy", np.pad(grey, (0, side - 128), mode="symmetric"))
    np.save(f"rock{{large}}.npy", np.full((30 if large else 3, 3, 3), 0.2))
    np.save(f"cells{{large}}.npy", np.full((200 if large else 20, 20, 20), 0.2))
    with open(f"log{{large}}.csv", "w") as file:
        file.write("depth_m,phi (%)" + ",GR" * 20 + "\\n")
        file.writelines(f"{{row / 100}}{{',21.5' * 21}}\\n" for row in range(20_000 * 10**large))
"""
    subprocess.run([sys.executable, "-c", script], cwd=folder, check=True)


def study(folder: Path, large: bool) -> list[object]:
    """With the default cells. All realisations cost alike, so there are fewer than by default."""
    keys = {
        "log": str(DATA / "data" / "wells" / "volve_15_9-19A" / "log.csv"),
        "curve": "PHIT",
        "zones": [{"top_m": 3838, "base_m": 3920, "model": "starter"}],
        "levels": 2,
        "realisations": 10 if large else 1,
    }
    (folder / "study.json").write_text(json.dumps(keys))
    return ["study", folder / "study.json", "--out", folder / f"{len(list(folder.iterdir()))}"]


def held_out(large: bool) -> str:
    return f"0:128,0:{320 if large else 64},0:{256 if large else 128}"


def angles(large: bool) -> list[int]:
    return list(range(20, 80, 3 if large else 30))


def sweep(folder: Path, large: bool) -> list[object]:
    keys = {"volume": str(scan_file(ROCK)), "pore": [1], "voxel_um": 3, "crop": "0:150,0:150,0:150"}
    values = {"advancing_deg": angles(large)}
    (folder / "sweep.json").write_text(json.dumps(keys | {"values": values}))
    return ["sweep", folder / "sweep.json", "--out", folder / "sweep"]


def table(folder: Path) -> dict[str, tuple[Arguments, bool]]:
    """With whether the release has it."""
    out = folder / "out"

    def file(name: str, large: bool) -> Path:
        return folder / name.format(int(large))

    def cells(large: bool) -> str:
        return f"{200 if large else 20},20,20"

    berea = "berea_400"
    return {
        "convert": (lambda n: ["convert", *cube(n), f"{out}.h5"], True),
        "segment": (
            lambda n: (
                ["convert", file("grey{}.npy", n), f"{out}.npy", "--threshold", "auto", "--denoise"]
            ),
            True,
        ),
        "project": (lambda n: ["project", file("p{}.arenite", n), "--add-scan", *cube(n)], True),
        "log": (lambda n: ["log", file("log{}.csv", n), "--curve", "PHI"], True),
        "grid": (
            lambda n: ["grid", "--cells", cells(n), "--porosity", 0.2, "--out", f"{out}.npy"],
            True,
        ),
        "edit": (
            lambda n: ["edit", file("cells{}.npy", n), "--edit", "smooth", "--out", f"{out}.npy"],
            False,
        ),
        "measure": (lambda n: ["measure", *cube(n)], True),
        "flow": (lambda n: ["flow", *cube(n), "--table", f"{out}.inc"], True),
        "subsamples": (lambda n: ["flow", *cube(n, 180), "--rev"], True),
        "fluids": (lambda n: ["flow", *cube(n, 180), "--fluids", f"{out}.h5"], False),
        "check": (lambda n: ["check", *cube(n, 180), "--report", f"{out}.html"], False),
        "stokes": (lambda n: ["flow", *cube(n, 120), "--method", "stokes"], True),
        "sweep": (lambda n: sweep(folder, n), False),
        "generate": (
            lambda n: ["generate", "--grid", file("rock{}.npy", n), "--out", f"{out}.h5"],
            True,
        ),
        "train": (
            lambda n: ["train", *cube(n, 185, berea), "--steps", 20, "--out", f"{out}.safetensors"],
            True,
        ),
        "validate": (
            lambda n: ["validate", *scan(berea, held_out(n))] + ["--realisations", 2, "--out", out],
            True,
        ),
        "study": (lambda n: study(folder, n), True),
    }


def window_steps(folder: Path, name: str, large: bool) -> str:
    """The same work as a user does it, in the words of window_steps.cpp."""
    n, out = int(large), folder / f"window_{name}_{large}"
    scans: dict[str, list[object]] = {
        **dict.fromkeys(("convert", "project", "measure", "flow"), cube(large)),
        **dict.fromkeys(("subsamples", "fluids", "check"), cube(large, 180)),
        "stokes": cube(large, 120),
        "sweep": cube(False, 150),
        "train": cube(large, 185, "berea_400"),
        "validate": scan("berea_400", held_out(large)),
    }
    if name in scans:
        arenite("convert", *scans[name], folder / "scan.h5")
    listed = ",".join(map(str, angles(large)))
    imported = f"drop {folder}/scan.h5 click import"
    porosity, train, generate, check, export, well, compare = (f"tab {at}" for at in range(2, 9))
    return {
        "convert": f"time {imported}",
        "segment": f"time drop {folder}/grey{n}.npy type voxel_um 3 click denoise click import",
        "project": f"{imported} time trigger save_project name {out}",
        "log": f"time drop {folder}/log{n}.csv",
        "grid": f"{porosity} type cells_zyx_z {20 * 10**n} type cells_zyx_y 20 type cells_zyx_x 20"
        " time click new_grid",
        "edit": f"drop {folder}/cells{n}.npy choose edit_edit 2 time click apply",
        "measure": f"{imported} {check} time click morphology",
        "flow": f"{imported} {check} click check {export} time click export_tables name {out}",
        "subsamples": f"{imported} {check} time click subsamples",
        "fluids": f"{imported} {check} click check {export} time click export_fluids name {out}",
        "check": f"{imported} {check} time click qc_report name {out}",
        "stokes": f"{imported} {check} time click stokes",
        "sweep": f"{imported} {compare} list sweep_values_1 {listed} time click run_sweep",
        "generate": f"drop {folder}/rock{n}.npy {generate} time click generate",
        "train": f"{imported} {train} click from_model type steps 20 time click train",
        "validate": f"{imported} {check} click more_settings type realisations 2"
        " time click validate",
        "study": f"{well} click open_study name {folder}/study.json time click run_study",
    }[name]


def in_window(folder: Path, name: str, large: bool, command: Run) -> str:
    program = Path(sys.argv[1]).with_name("window_steps")
    timed = measured([program, *window_steps(folder, name, large).split()]).result
    ratio = timed["wall_s"] / command.wall_s
    return f"{timed['wall_s']:.1f} s, {ratio:.2f} of the command, stall {timed['stall_ms']} ms"


def quickest(folder: Path, program: Callable[..., Run], arguments: Arguments, large: bool) -> Run:
    """Of up to five runs in ten seconds, as other work on the machine only ever adds time."""
    runs: list[Run] = []
    while len(runs) < 5 and sum(run.wall_s for run in runs) < 10:
        # A project would grow, and a sweep resume.
        for project in folder.glob("*.arenite"):
            project.unlink()
        shutil.rmtree(folder / "sweep", ignore_errors=True)
        runs.append(program(*arguments(large)))
    return min(runs, key=lambda run: run.cpu_s)


def operations(folder: Path) -> None:
    write_inputs(folder)
    print(f"Starting the program with LibTorch: {arenite('doctor')}")
    print(
        "| Operation | CPU s | Of the release's | Ten times the input: time | Memory, MiB |"
        " Window | Window, large |"
    )
    for name, (arguments, released) in table(folder).items():
        small = quickest(folder, arenite, arguments, False)
        windows = [in_window(folder, name, False, small)]
        large = quickest(folder, arenite, arguments, True)
        windows.append(in_window(folder, name, True, large))
        # The release is timed on the larger input, unless that takes minutes.
        slow = name in ("generate", "train", "validate", "study")
        ours = small if slow else large
        theirs = quickest(folder, release, arguments, not slow) if released else None
        ratio = f"{ours.cpu_s / theirs.cpu_s:.2f}" if theirs else ""
        print(
            f"| {name} | {small.cpu_s:.2f} | {ratio} | {large.cpu_s / small.cpu_s:.1f} |"
            f" {small.peak_mib:.0f} to {large.peak_mib:.0f} | {' | '.join(windows)} |",
            flush=True,
        )
