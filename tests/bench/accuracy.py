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


def another_rock(folder: Path) -> None:
    rock, model = "bentheimer_512", folder / "model"
    arenite("train", *scan(rock, "0:320,0:512,0:512"), "--out", model)
    held_out = [*scan(rock, "320:512,0:384,0:384"), "--axis", "x", "--realisations", 3]
    print_figures(arenite("validate", *held_out, "--model", model, "--out", folder).result)


def starter(folder: Path) -> None:
    slab = scan(BEREA, "272:400,0:384,0:384")
    found = arenite("validate", *slab, "--axis", "x", "--out", folder).result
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


def draft(folder: Path) -> None:
    slab = scan(BEREA, "272:400,0:384,0:384")
    grid, rock = folder / "grid.npy", folder / "rock.tif"
    arenite("grid", "--from-volume", *slab, "--out", grid)

    def figures(*volume: object) -> dict[str, Any]:
        return arenite("measure", *volume).result | arenite("flow", *volume, "--axis", "x").result

    real, drafts = figures(*slab), []
    for seed in range(3):
        arenite("generate", "--grid", grid, "--draft", "--seed", seed, "--out", rock)
        drafts.append(figures(rock))
    for key in ("specific_surface_per_m", "euler_number", "k_mD"):
        print(f"{key}: {mean(each[key] for each in drafts) / real[key]:.3f} of the slab's")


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
