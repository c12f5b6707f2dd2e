"""The accuracy figures of the manual."""

import json
from pathlib import Path
from statistics import mean
from typing import Any

import numpy as np
from runs import BEREA, arenite, reference, scan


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


def kr_curves(rock: dict[str, Any]) -> np.ndarray:
    rows, sw = rock["drainage"], np.linspace(0.05, 0.95, 19)
    return np.array([np.interp(sw, rows["sw"][::-1], rows[key][::-1]) for key in ("krw", "krg")])


def print_figures(validation: dict[str, Any]) -> None:
    for key, row in validation["figures"].items():
        print(
            f"{key}: scan {row['scan']:.5g}, generated {row['generated_mean']:.5g}"
            f" ± {row['generated_deviation']:.3g}, Gaussian field {row['gaussian_field']:.5g}"
        )
    print(*validation["verdict"].values(), sep=". ")


def other_rocks(folder: Path) -> None:
    for rock, learned, held_out in (
        ("ketton_512", "0:256,0:512,0:512", "256:512,0:512,0:512"),
        ("bentheimer_512", "0:320,0:512,0:512", "320:512,0:512,0:512"),
        ("fontainebleau_480", "0:288,0:480,0:480", "288:480,0:448,0:448"),
    ):
        print(rock)
        model = folder / f"{rock}.safetensors"
        arenite("train", *scan(rock, learned), "--minutes", 10, "--out", model)
        trial = [*scan(rock, held_out), "--axis", "x", "--realisations", 4]
        print_figures(arenite("validate", *trial, "--model", model, "--out", folder).result)


def starter(folder: Path) -> None:
    slab = scan(BEREA, "272:400,0:384,0:384")
    found = arenite("validate", *slab, "--axis", "x", "--realisations", 12, "--out", folder).result
    print_figures(found)
    for key in (
        "cell_porosity_misfit",
        "misfit_before_threshold",
        "block_seam_score",
        "cell_seam_score",
    ):
        print(f"{key}: {mean(each[key] for each in found['realisations']):.4f}")
    real = kr_curves(found["scan"])
    made = np.mean([kr_curves(each) for each in found["realisations"]], axis=0)
    halves = ", ".join(
        f"{np.abs(kr_curves(half) - real).mean():.3f}" for half in found["other_samples"]
    )
    print(
        f"Gap in k_r of the mean curves: {np.abs(made - real).mean():.3f}; of the halves: {halves}"
    )
    print(f"Round trip: intersection over union {found['round_trip']['iou']:.3f}")


def grain_size(folder: Path) -> None:
    """Two beds of one porosity, whose grains differ by a factor of two."""
    grid, rock = folder / "grid.csv", folder / "rock.npy"
    arenite("grid", "--cells", "6,6,6", "--porosity", 0.2, "--uniform", "--out", folder / "a.npy")
    sizes = ["--property", "grain_size", "--grain-size", 0.8, "--second-grain-size", 1.6]
    arenite("edit", folder / "a.npy", "--edit", "layers", "--thickness", 3, *sizes, "--out", grid)
    beds = [
        [rock, "--pore", 1, "--voxel-um", 1, "--crop", f"{z}:{z + 192},0:384,0:384"]
        for z in (0, 192)
    ]
    surfaces, ks, seams = [], [], []
    for seed in range(4):
        arenite("generate", "--grid", grid, "--seed", seed, "--out", rock)
        surfaces.append([arenite("measure", *bed).result["specific_surface_per_m"] for bed in beds])
        ks.append([arenite("flow", *bed, "--axis", "x").result["k_mD"] for bed in beds])
        walls = (np.diff(np.load(rock)[188:196], axis=0) != 0).mean(axis=(1, 2))
        seams.append(walls[3] / np.delete(walls, 3).mean())
    surface, k = np.mean(surfaces, axis=0), np.mean(ks, axis=0)
    print(f"Ratio of surface {surface[0] / surface[1]:.2f}, and of k {k[1] / k[0]:.2f}")
    print(f"Walls between the beds are {mean(seams):.2f} times as dense as beside them")


def mean_porosity_only(folder: Path) -> None:
    """The scatter of k in a study for Berea's held-out slab, from a log of its porosity."""
    slab = scan(BEREA, "272:400,0:384,0:384")
    real, k_md = (
        arenite("measure", *slab).result,
        arenite("flow", *slab, "--axis", "x").result["k_mD"],
    )
    porosity, surface = real["porosity"], real["specific_surface_per_m"]
    (folder / "log.csv").write_text(f"depth_m,PHI (v/v)\n1,{porosity}\n2,{porosity}\n")
    zone = {"top_m": 0, "base_m": 3, "model": "starter"}
    study = {"log": "log.csv", "zones": [zone], "realisations": 12, "cells_zyx": [2, 6, 6]}
    study |= {"levels": 3, "bound_water": 0}  # the porosity is the resolved one
    (folder / "study.json").write_text(json.dumps(study))
    found = arenite("study", folder / "study.json", "--out", folder).result["zones"][0]
    band = {name: found["kh_mD"]["p50"] * k for name, k in found["realisation_scatter"].items()}
    print(
        f"Porosity {porosity:.4f}: " + ", ".join(f"{name} {k:.0f} mD" for name, k in band.items())
    )
    print(
        f"The slab has {k_md:.0f} mD; Kozeny-Carman gives"
        f" {porosity**3 / 5 / surface**2 / 9.869233e-16:.0f}"
    )
