"""The manual's figures for a well study, against core."""

import sys
from pathlib import Path

import numpy as np
from runs import DATA, arenite

sys.path.append(str(Path(__file__).parents[1] / "peers"))
from volve import Volve


def core(folder: Path) -> None:
    volve = Volve(DATA, folder, arenite)
    print("No core:", volve.without_core())
    for block_m in (3, 1.5):
        unseen, regression = volve.left_out(block_m, 10)
        print(f"Blocks of {block_m} m left out: {unseen}; regression {regression:.3f}")
    volve.study(np.ones(len(volve.k), bool))
    again = arenite("study", folder / "study.json", "--out", folder / "out")
    print("Calibrating with no generation:", again)
