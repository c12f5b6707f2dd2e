"""Scores a permeability log of Volve 15/9-19 A against plugs that the study did not have."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import lasio
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
TOP_M, BASE_M = 3838, 4000


@dataclass
class Score:
    rms_decades: float
    median_ratio: float
    inside_band: float
    with_a_value: float


def score(bands: Floats, plugs: Floats) -> Score:
    known = np.isfinite(bands[1])
    (low, median, high), k = bands[:, known], plugs[known]
    errors = np.log10(median / k)
    return Score(
        float(np.sqrt(np.mean(errors**2))),
        float(10 ** np.median(errors)),
        float(np.mean((k >= low) & (k <= high))),
        float(known.mean()),
    )


class Volve:
    """`run` takes the arguments of arenite-cli."""

    def __init__(self, shared: Path, folder: Path, run: Callable[..., object]) -> None:
        self.files = shared / "data" / "wells" / "volve_15_9-19A"
        self.folder = folder
        self.run = run
        self.header, *self.rows = (self.files / "core.csv").read_text().splitlines()
        table = np.genfromtxt(self.files / "core.csv", delimiter=",", names=True)
        self.depths: Floats = table["DEPTH"]
        self.k: Floats = table["CKHL"]

    def study(self, seen: NDArray[np.bool_]) -> lasio.LASFile:
        keys: dict[str, object] = {
            "log": str(self.files / "log.csv"),
            "curve": "PHIT",
            "shale_curve": "GR",
            "shale_cutoff": 75,
            "zones": [{"top_m": TOP_M, "base_m": BASE_M, "model": "starter"}],
            "levels": 3,
            "realisations": 1,
            "cells_zyx": [2, 2, 2],
        }
        if seen.any():
            rows = [row for row, kept in zip(self.rows, seen, strict=True) if kept]
            (self.folder / "core.csv").write_text("\n".join([self.header, *rows]))
            keys |= {"plugs": "core.csv", "plug_depth_unit": "m", "plug_k_curve": "CKHL"}
        (self.folder / "study.json").write_text(json.dumps(keys))
        self.run("study", self.folder / "study.json", "--out", self.folder / "out")
        return lasio.read(self.folder / "out" / "permeability.las")

    def nearest(self, log: lasio.LASFile, names: list[str]) -> Floats:
        places = np.abs(log.index[None] - self.depths[:, None]).argmin(axis=1)
        return np.array([log[name][places] for name in names])

    def without_core(self) -> Score:
        bands = self.nearest(self.study(self.k < 0), ["PERM_P10", "PERM", "PERM_P90"])
        return score(bands[:, self.k > 0], self.k[self.k > 0])

    def left_out(self, block_m: float, folds: int) -> tuple[Score, float]:
        """With the RMS error of a regression of log k on the log's porosity."""
        fold = (self.depths - TOP_M) // block_m % folds
        bands, line = np.empty((3, len(self.k))), np.empty(len(self.k))
        for hidden in (fold == each for each in range(folds)):
            found = self.nearest(self.study(~hidden), ["PERM_P10", "PERM", "PERM_P90", "PHI_LOG"])
            bands[:, hidden] = found[:3, hidden]
            seen = ~hidden & (self.k > 0) & np.isfinite(found[1])
            fit = np.polyfit(found[3, seen], np.log10(self.k[seen]), 1)
            line[hidden] = 10 ** np.polyval(fit, found[3, hidden])
        cored = self.k > 0
        plain = np.where(np.isfinite(bands), line, np.nan)
        return (
            score(bands[:, cored], self.k[cored]),
            score(plain[:, cored], self.k[cored]).rms_decades,
        )
