import json
from pathlib import Path

import numpy as np
import pytest
from cli import SHARED, needs_data, run
from opm.io.parser import Parser
from volve import Volve

MERCURY = SHARED / "data" / "measured" / "bentheimer" / "MICP.txt"


@needs_data
def test_the_log_holds_against_plugs_that_it_has_not_seen() -> None:
    ran = []
    volve = Volve(SHARED, Path.cwd(), lambda *words: ran.append(run(*words)["realisations_run"]))
    assert volve.without_core().inside_band >= 0.6
    unseen, regression = volve.left_out(3, 10)
    assert unseen.rms_decades < regression - 0.05
    assert 1 / 1.5 < unseen.median_ratio < 1.5
    assert 0.72 <= unseen.inside_band <= 0.88
    assert unseen.with_a_value >= 0.92
    assert sum(ran[1:]) == 0


def assert_follows_the_mercury(tables: str) -> None:
    sw, psi = np.loadtxt(MERCURY)[::-1].T
    saturations = np.arange(0.1, 0.901, 0.01)
    # 30 mN/m at 0 degrees, against mercury's 485 mN/m at 140.
    bar = np.interp(saturations, sw, psi) * 0.0689476 * 30 / (485 * np.cos(np.radians(40)))
    head = "RUNSPEC\nGAS\nOIL\nTABDIMS\n2 1 20 /\nPROPS\n"
    table = Parser().parse_string(head + Path(tables).read_text())["SGOF"][0][0]
    rows = np.reshape(table.get_raw_data_list(), (-1, 4))
    assert np.interp(1 - saturations, rows[:, 0], rows[:, 3]) == pytest.approx(bar, rel=0.15)


@needs_data
def test_the_table_of_a_scan_has_the_laboratory_s_pc() -> None:
    scan = (SHARED / "data" / "volumes" / "bentheimer_512.tif", "--pore", 1, "--voxel-um", 3)
    lab = ("--mercury", MERCURY, "--mercury-unit", "psi")
    flow = run("flow", *scan, "--crop", "0:256,0:256,0:256", *lab, "--table", "a.inc")
    assert_follows_the_mercury("a.inc")
    assert flow["lab_pc_misfit"] > 0.01  # it is that of the network, before the tie


@needs_data
def test_the_table_of_a_zone_has_the_laboratory_s_pc() -> None:
    Path("log.csv").write_text("Depth (m),PHIT (%)\n1,22\n2,22\n")
    Path("tops.csv").write_text("Formation,Top (m)\nSand,0\n")
    study = {
        "log": "log.csv",
        "tops": "tops.csv",
        "pc_curves": [{"file": str(MERCURY), "pressure_unit": "psi"}],
        "levels": 1,
        "realisations": 1,
        "cells_zyx": [2, 2, 2],
    }
    Path("study.json").write_text(json.dumps(study))
    run("study", "study.json", "--out", "out")
    assert_follows_the_mercury("out/tables.inc")
