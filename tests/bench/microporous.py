"""The figures of docs/microporosity.md."""

import csv
from pathlib import Path

import numpy as np
from accuracy import print_figures
from runs import DATA, arenite, scan_file

# The microporous phase is that of xpm's tutorial.
ESTAILLADES = [
    *(scan_file("estaillades_250_three_labels"), "--pore", 1, "--micro", 2, "--voxel-um", 4),
    *("--micro-porosity", 0.419, "--micro-k-mD", 9.86),
]


def floods() -> dict[str, np.ndarray]:
    """Sw, krw and kro of each core and kind of value."""
    found: dict[str, list[list[float]]] = {}
    with (DATA / "data/measured/curves/estaillades_steady_state_drainage.csv").open() as file:
        for row in csv.DictReader(file):
            values = [float(row[key]) for key in ("Sw", "krw", "kro")]
            found.setdefault(f"{row['core']} {row['kind']}", []).append(values)
    return {name: np.array(rows).T for name, rows in found.items()}


def estaillades(_: Path) -> None:
    """Also draws docs/images/estaillades.png."""
    import matplotlib.pyplot as plt

    runs = {axis: arenite("flow", *ESTAILLADES, "--axis", axis) for axis in "zyx"}
    plots = plt.subplots(1, 2, figsize=(9, 3.6), layout="constrained")[1]
    for plot, key, column in zip(plots, ("krw", "krg"), (1, 2), strict=True):
        curves = [run.result["drainage"] for run in runs.values()]
        for axis, rows, style in zip(runs, curves, ("-", "--", ":"), strict=True):
            plot.plot(rows["sw"], rows[key], style, color="black", label=f"Arenite along {axis}")
        for (name, points), mark in zip(floods().items(), "os+x", strict=True):
            label = name.replace("analytical", "by Darcy's law").replace("best_match", "matched")
            plot.plot(points[0], points[column], mark, fillstyle="none", label=f"Core {label}")
            ours = [np.interp(points[0], rows["sw"][::-1], rows[key][::-1]) for rows in curves]
            gap = np.mean(ours, axis=0) - points[column]
            print(f"{key}, core {name}: mean gap {np.abs(gap).mean():.3f}, bias {gap.mean():+.3f}")
        plot.set(
            xlabel="Brine saturation", ylabel=f"k_r of {'brine' if column == 1 else 'gas or oil'}"
        )
    plots[0].legend()
    plt.savefig(Path(__file__).parents[2] / "docs/images/estaillades.png", dpi=100)
    for axis, run in runs.items():
        print(f"Along {axis}: network {run.result['k_mD']:.1f} mD in {run}", flush=True)
        direct = arenite("flow", *ESTAILLADES, "--axis", axis, "--method", "stokes")
        print(f"Stokes-Brinkman {direct.result['k_mD']:.1f} mD in {direct}")


def estaillades_generated(folder: Path) -> None:
    model = folder / "model.safetensors"
    learned, rest = "0:250,0:250,0:186", "0:250,0:250,186:250"
    arenite("train", *ESTAILLADES, "--crop", learned, "--minutes", 10, "--out", model)
    trial = [*ESTAILLADES, "--crop", rest, "--model", model, "--out", folder]
    print_figures(arenite("validate", *trial).result)
