"""Finding the rock in a scan, and the pores in the rock."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest
import tifffile
from cli import SHARED, needs_data, read, refusal, run
from scipy.ndimage import gaussian_filter, label, median_filter

VOLUMES = SHARED / "data" / "volumes"
Z, Y, X = np.indices((96, 96, 96))
RADIUS = np.hypot(Y - 47.5, X - 47.5)
FIELD = gaussian_filter(np.random.default_rng(1).normal(size=Z.shape), 2)
ROCK = np.quantile(FIELD, 0.8) < FIELD


def grey(phases: np.ndarray, noise: float = 300) -> np.ndarray:
    blurred = gaussian_filter(phases.astype(float), 0.6)
    return blurred + np.random.default_rng(2).normal(0, noise, phases.shape)


def offered_box(*arguments: object) -> tuple[slice, ...]:
    crop = refusal("convert", "a.npy", "b.npy", *arguments).split("--crop ")[1].split(", ")[0]
    read("a.npy", *arguments, "--crop", crop)
    return tuple(slice(*map(int, part.split(":"))) for part in crop.split(","))


OUTSIDE = {
    "circle": RADIUS > 47,
    "strip": X < 6,
    "slices": (Z < 3) | (Z > 90),
    "sawn block": np.maximum.reduce([abs(Z - 48), abs(Y - 48), abs(X - 48)]) > 40,
    "cut by the frame": np.hypot(Y - 35, X - 40) > 62,
    "lying and leaning": np.hypot(Z - 44 - 0.06 * X, Y - 48) > 42,
}


@pytest.mark.parametrize("shape", OUTSIDE)
@pytest.mark.parametrize("filling", ["air", "solid", "grey air", "zeros", "NaN"])
def test_the_box_that_is_offered_is_all_rock_and_most_of_it(shape: str, filling: str) -> None:
    outside = OUTSIDE[shape]
    if filling in ("air", "solid"):
        np.save("a.npy", np.where(outside, filling == "air", ROCK))
        box = offered_box("--pore", 1)
    else:
        scan = grey(np.where(ROCK | (outside & (filling == "grey air")), 8000, 14000))
        padding = {"zeros": 0, "NaN": np.nan}.get(filling, scan)
        np.save("a.npy", np.where(outside, padding, scan).astype("f4"))
        box = offered_box("--threshold", "auto")
    assert outside[box].mean() < (0.002 if "leaning" in shape else 1e-9)
    assert outside[box].size > 0.5 * (~outside).sum()


@pytest.mark.parametrize("sleeve", [11000, 14000, 22000])
def test_a_sleeve_is_not_rock(sleeve: float) -> None:
    phases = np.where(ROCK | (RADIUS > 37), 8000, 14000)
    np.save("a.npy", grey(np.where((RADIUS > 39) & (RADIUS < 45), sleeve, phases)))
    box = offered_box("--threshold", "auto")
    assert RADIUS[box].max() < 37 and RADIUS[box].size > 96 * 45 * 45
    pores, _ = read("a.npy", "--threshold", "auto", "--crop-to-rock")
    assert (pores == ROCK[box]).mean() > 0.98


ALL_ROCK: dict[str, Callable[[], np.ndarray]] = {
    "fracture": lambda: ROCK | (abs(X - 20) < 4),
    "slanting fracture": lambda: ROCK | (abs(X + Y - 30) < 4),
    "vug in a corner": lambda: ROCK | (X**2 + Y**2 + Z**2 < 30**2),
    "borehole": lambda: ROCK | (RADIUS < 20),
    "tight bed": lambda: ROCK & (abs(Z - 48) > 10),
    "four tubes": lambda: np.hypot(Y % 48 - 24, X % 48 - 24) < 9,
    "rough fracture": lambda: abs(Y - 48 + 60 * FIELD[:, :1]) < 5,
    "one sphere": lambda: np.hypot(RADIUS, Z - 47.5) > 40,
    "lattice of spheres": lambda: np.hypot(np.hypot(Y % 24 - 12, X % 24 - 12), Z % 24 - 12) > 11,
}


@pytest.mark.parametrize("name", ALL_ROCK)
def test_vugs_fractures_and_tubes_are_not_air(name: str) -> None:
    pores = ALL_ROCK[name]()
    np.save("a.npy", pores)
    assert np.array_equal(read("a.npy", "--pore", 1)[0], pores)


def test_one_slice_has_no_permeability() -> None:
    tifffile.imwrite("a.tif", ROCK[0].astype("u1"))
    assert "too thin" in refusal("flow", "a.tif", "--pore", 1, "--voxel-um", 5)


@pytest.mark.parametrize("bright", [False, True])
@pytest.mark.parametrize("other_grey", [11000, 18000, 60000])
@pytest.mark.parametrize("other_share", [0.02, 0.3])
def test_a_third_phase_does_not_move_the_threshold(
    bright: bool, other_grey: float, other_share: float
) -> None:
    other = np.quantile(FIELD, other_share) > FIELD
    scan = grey(np.where(ROCK, 8000, np.where(other, other_grey, 14000)))
    np.save("a.npy", 70000 - scan if bright else scan)
    pores, _ = read("a.npy", "--threshold", "auto", *["--pore-above"] * bright)
    assert (pores == ROCK).mean() > 0.96


def test_little_porosity_in_much_noise_is_found() -> None:
    tight = np.quantile(FIELD, 0.97) < FIELD
    np.save("a.npy", grey(np.where(tight, 8000, 14000), 1200))
    assert read("a.npy", "--threshold", "auto")[1]["porosity"] == pytest.approx(0.03, abs=0.006)


def test_every_label_but_the_grain_s_can_be_pore() -> None:
    np.save("a.npy", label(ROCK)[0])
    assert "--grain" in refusal("convert", "a.npy", "b.npy", "--pore", 1)
    for options in (("--grain", 0), ("--threshold", 0, "--pore-above")):
        assert np.array_equal(read("a.npy", *options)[0], ROCK)


def test_a_watershed_and_a_known_porosity() -> None:
    np.save("a.npy", grey(np.where(ROCK, 8000, 14000), 1100))
    plain, _ = read("a.npy", "--threshold", 11000)
    flooded, _ = read("a.npy", "--threshold", 9000, "--grain-threshold", 12500)
    assert label(flooded)[1] < label(plain)[1] / 3
    assert (flooded == ROCK).mean() > 0.95
    result = read("a.npy", "--match-porosity", 0.23, "--threshold-k", "--voxel-um", 5)[1]
    assert result["porosity"] == pytest.approx(0.23, abs=1e-3)
    lower, own, higher = result["threshold_sensitivity"]["k_mD"]
    assert lower < own < higher
    assert own == pytest.approx(run("flow", "read.npy", "--pore", 1, "--voxel-um", 5)["k_mD"])


def test_a_project_keeps_the_recipe_and_an_export_not_the_path() -> None:
    np.save("a.npy", grey(np.where(ROCK, 8000, 14000)))
    recipe = ("--voxel-um", 5, "--denoise", "--crop", "0:40,0:50,0:60")
    run("project", "p.arenite", "--add-scan", "a.npy", "--threshold", "auto", *recipe)
    again, result = read("p.arenite", "--again", "--threshold", 12000)
    assert np.array_equal(again, read("a.npy", "--threshold", 12000, *recipe)[0])
    assert result["voxel_um"] == 5
    name = run("project", "p.arenite")["items"][0]["name"]
    run("project", "p.arenite", "--export", name, "--out", "b.tif")
    assert str(Path.cwd()).encode() not in Path("b.tif").read_bytes()


@needs_data
@pytest.mark.parametrize("faults", ["mask", "mineral", "mask mineral", "noise", "mask noise"])
def test_grey_bentheimer_agrees_with_its_labels(faults: str) -> None:
    labels = tifffile.imread(VOLUMES / "bentheimer_512.tif", key=range(128))[:, :128, :128] == 1
    scan = tifffile.imread(VOLUMES / "bentheimer_grey_128.tif").astype(float)
    _, y, x = np.indices(scan.shape)
    radius = np.hypot(y - 63.5, x - 63.5) / 64
    random = np.random.default_rng(1)
    if "mineral" in faults:
        blobs = np.where(labels, -9, gaussian_filter(random.normal(size=scan.shape), 3))
        scan[blobs > np.quantile(blobs, 0.98)] = 50000
    if "noise" in faults:
        contrast = scan[~labels].mean() - scan[labels].mean()
        scan = scan * (0.85 + 0.15 * radius**2) + random.normal(0, contrast / 4, scan.shape)
    rock = radius <= (1 if "mask" in faults else 2)
    np.save("a.npy", np.where(rock, scan, 0).astype("u2"))
    least = 0.97 if "noise" in faults else 0.99
    pores, _ = read("a.npy", "--threshold", "auto", *["--keep-surroundings"] * ("mask" in faults))
    assert (pores == labels)[rock].mean() >= least
    assert not pores[~rock].any()
    if "mask" in faults:
        assert rock[offered_box("--threshold", "auto")].all()


@pytest.mark.parametrize("kind", ["u1", "i2", "u2", "f4"])
@pytest.mark.parametrize("shape", [(9, 14, 67), (30, 30, 1)])
def test_the_median_filter_is_scipys(kind: str, shape: tuple[int, ...]) -> None:
    lowest = 0 if kind[0] == "u" else -100
    greys = np.random.default_rng(3).integers(lowest, lowest + 200, shape).astype(kind)
    np.save("a.npy", greys)
    medians = median_filter(greys, 3, mode="nearest")
    for threshold in (lowest + 80, lowest + 100, lowest + 115):
        pores, _ = read("a.npy", "--denoise", "--threshold", threshold, "--keep-surroundings")
        assert np.array_equal(pores, medians <= threshold)
