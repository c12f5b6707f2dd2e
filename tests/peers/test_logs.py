import csv
import json
import re
from pathlib import Path

import lasio
import numpy as np
import openpyxl
import pytest
from cli import SHARED, attempt, needs_data, refusal, run

LOGS = SHARED / "data" / "logs"
# The examples of lasio that are refused, by their cause.
REFUSED = {
    "Several data sections; --section picks one": [
        "0-d Array #1 (MS)",
        "0-d Array #2 (MS)",
        "0-d Array #3 (MS)",
        "Curve-Param Error #1 (MS)",
        "Curve-Param Error #2 (MS)",
        "Curve-Param Error #3 (MS)",
        "Curve-Param Error #4 (MS)",
        "Curve-Param Error #5 (MS)",
    ],
    "Over ten rows to a depth, as in a record against time": [
        "Curve-Param Error #6 (SS)",
        "Curve-Param Error #7 (SS)",
        "Curve-Param Error #9 (SS)",
        "Curve-Param Error #10 (SS)",
        "Curve-Param Error #12 (SS)",
        "Curve-Param Error #13 (SS)",
        "Curve-Param Error #14 (SS)",
        "Curve-Param Error #15 (SS)",
        "Curve-Param Error #16 (SS)",
        "Curve-Param Unknown #1(SS)",
        "alog",
        "sample_big",
    ],
    "The depth unit is missing, contradicted or no length": [
        "issue-264-dot-delimiter",
        "sample_2.0_based",
        "Good File (SS)",
    ],
    "A row has more or fewer values than there are curves": [
        "excess_curves",
        "issue83",
        "lasio_issue_271",
        "sample_lastcolblanked",
        "sample_write_sect_widths_12",
    ],
    "The curves are missing or malformed": ["barebones2", "issue92"],
    "UTF-16; save it as UTF-8": [
        "encodings_utf16be",
        "encodings_utf16bebom",
        "encodings_utf16le",
        "encodings_utf16lebom",
    ],
    "No data": ["blank_line", "header_only", "issue79", "missing_a_section", "not_a_las_file"],
}


def las(rows: str, unit: str = "V/V", depth_unit: str = "M", curve: str = "PHIT") -> str:
    header = (
        f"~V\nVERS. 2.0 :\nWRAP. NO :\n~W\nSTEP.{depth_unit} 0 :\nNULL. -999 :\n"
        f"WELL. Søgne 5° :\n~C\nDEPT.{depth_unit} :\n{curve}.{unit} :\n~A\n"
    )
    Path("a.las").write_bytes((header + rows).encode("latin-1"))
    return "a.las"


def porosity(file: str, curve: str = "phit") -> dict:
    return run("log", file, "--curve", curve)


def test_both_nulls_are_gaps_but_a_depth_stays() -> None:
    log = porosity(las("999 0.2\n999.25 -999\n999.5 -999.25\n999.75-0.01\n"))
    assert log["depth_m"] == [999, 999.25, 999.5, 999.75]
    assert log["porosity"] == [0.2, None, None, -0.01]
    assert "-999.25" in log["stderr"]


def test_depth_becomes_increasing_metres() -> None:
    log = porosity(las("30 0.1\n20 0.2\n20 0.3\n5 0.4\n", depth_unit="FT"))
    assert log["depth_m"] == pytest.approx([1.524, 6.096, 9.144])
    assert log["porosity"] == pytest.approx([0.4, 0.25, 0.1])


@pytest.mark.parametrize(
    ("unit", "scale"),
    [("%", 100), ("PU", 100), ("V/V", 1), ("dec", 1), ("FRAC", 1), ("", 100), ("", 1)],
)
def test_porosity_becomes_a_fraction(unit: str, scale: int) -> None:
    assert porosity(las(f"1 {0.12 * scale}\n2 {0.25 * scale}\n", unit))[
        "porosity"
    ] == pytest.approx([0.12, 0.25])


def test_an_unclear_unit_is_asked_for() -> None:
    assert "--unit" in refusal("log", las("1 0.8\n2 1.1\n3 0.9\n", ""), "--curve", "PHIT")
    assert "--unit" in refusal("log", las("1 0.2\n2 0.25\n", "%"), "--curve", "PHIT")


def test_density_gives_porosity() -> None:
    log = run("log", las("1 2320\n2 2650\n", "K/M3", curve="RHOB"))
    assert log["porosity"] == pytest.approx([0.2, 0])


def test_a_bad_hole_is_kept_flagged_and_refused_as_a_target() -> None:
    log = porosity(las("1 20\n2 -4\n3 130\n4 22\n5 21\n", "%"))
    assert log["porosity"] == pytest.approx([0.2, -0.04, 1.3, 0.22, 0.21])
    assert log["flagged_depth_m"] == [2, 3]
    grid = ("grid", "--out", "g.npy", "--cells", "3,3,3", "--log", "a.las", "--curve", "PHIT")
    assert "1.3" in refusal(*grid, "--depth-m", 3)
    run(*grid, "--depth-m", 4)
    assert np.load("g.npy").mean() == pytest.approx(0.22)


@pytest.mark.parametrize(
    "content",
    [
        "depth_m,phi\n1.5,0.2\n2.5,\n3.5,0.25\n",
        "\ufeffWell A, plugs\r\n\r\nDepth;PHI\r\nm;%\r\n1,5;20,0\r\n;\r\n2,5;-999\r\n3,5;25\r\n",
        'Sample\t"Depth [m]"\tphi (%)\nA\t3.5\t25\nB\t2.5\tn/a\nC\t1.5\t20\n',
        'Depth (m),Phi (%)\n"1,5","20,0"\n"2,5",\n"3,5","25,0"\n',
    ],
)
def test_a_table_as_a_spreadsheet_saves_it_gives_the_clean_result(content: str) -> None:
    Path("a.csv").write_text(content)
    log = porosity("a.csv", "phi")
    assert (log["depth_m"], log["porosity"]) == ([1.5, 2.5, 3.5], [0.2, None, 0.25])


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (",20\n2,21\n", "the depth at line 2 is missing"),
        ('"5,000",20\n"5,001",21\n', "line 2 may mark decimals or thousands"),
        ('"1,500.5",20\n"1,501.5",21\n', 'thousands: line 3 has "1,501.5"'),
    ],
)
def test_a_bad_depth_is_named(rows: str, cause: str) -> None:
    Path("a.csv").write_text("depth_m,phi (%)\n" + rows)
    assert cause in refusal("log", "a.csv", "--curve", "phi")


@pytest.mark.parametrize(
    "content",
    [
        "Depth (m),Phi\n1,18.5%\n2,19 %\n",
        "Plug,Depth (m RKB),Phi (% BV)\n1,1,18.5\n2,2,19\nAverage,,19.2\n\n* cracked,,\n",
        "Plug,Depth (mMD),Phi (%)\nCore 1,,\n1,1,18.5\nMean,1.5,19.2\n2,2,19\n",
        "TVDSS (m),MD (m),Phi (%)\n0.5,1,18.5\n0.7,2,19\n",
        "Core depth (m),Log depth (m),Phi (%)\n5,1,18.5\n6,2,19\n",
        "Perm md,Depth (m),Phi (%)\n300,1,18.5\n200,2,19\n",
    ],
)
def test_a_laboratory_s_table_gives_the_clean_result(content: str) -> None:
    Path("a.csv").write_text(content)
    book = openpyxl.Workbook()
    for row in csv.reader(content.splitlines()):
        book.active.append([float(cell) if re.fullmatch(r"[\d.]+", cell) else cell for cell in row])
    book.save("a.xlsx")
    for file in ("a.csv", "a.xlsx"):
        log = porosity(file, "phi")
        assert (log["depth_m"], log["porosity"]) == ([1, 2], [0.185, 0.19])
        assert ("Average" in log["stderr"]) == ("Average" in content)


def test_a_well_a_depth_or_a_sheet_is_picked() -> None:
    Path("a.csv").write_text("WELL,Depth (m),PHIT (%)\nA,1,10\n,2,11\nB,1.5,27\n")
    assert "--well: A, B" in refusal("log", "a.csv")
    assert run("log", "a.csv", "--well", "A", "--curve", "phit")["porosity"] == [0.1, 0.11]
    Path("a.csv").write_text("Top depth (m),Base depth (m),PHIT (%)\n1,2,10\n")
    assert "--depth-curve" in refusal("log", "a.csv")
    assert run("log", "a.csv", "--depth-curve", "base depth")["depth_m"] == [2]
    book = openpyxl.Workbook()
    for depth, sheet in enumerate((book.active, book.create_sheet("Plugs"))):
        sheet.append(["Depth (m)", "Phi (%)"])
        sheet.append([depth, 0.2])
        sheet["B2"].number_format = "0.0%"
    book.save("a.xlsx")
    assert "2 (Plugs)" in refusal("log", "a.xlsx")
    log = run("log", "a.xlsx", "--section", 2, "--curve", "phi")
    assert (log["depth_m"], log["porosity"]) == ([1], [0.2])


@pytest.mark.parametrize(
    ("curve", "unit", "value"),
    [("NPHI", "LPU", 20), ("NEU", "%", 20), ("DPRL", "SPU", 20), ("HTNP", "DECI", 0.2)],
)
def test_vendors_names_and_units(curve: str, unit: str, value: float) -> None:
    file = las(f"1000 {value}\n", unit, ".1IN", curve)
    assert run("log", file)["curves"][0]["kind"] == "porosity"
    log = porosity(file, curve)
    assert (log["depth_m"], log["porosity"]) == (pytest.approx([2.54]), [0.2])


def test_a_section_is_known_by_its_first_letter_and_phit_comes_first() -> None:
    Path("a.las").write_text(
        "~V---\nVERS. 2.0 :\n~W---\nNULL. 0 :\n~CRV INFO\nDEPT.M :\nNPHI.V/V :\nPHIT.V/V :\n"
        "~A_LOG\n1 0.3 0.2\n2 0.3 0\n"
    )
    assert porosity("a.las")["porosity"] == [0.2, None]
    run("grid", "--out", "g.npy", "--cells", "2,2,2", "--log", "a.las", "--depth-m", 1)
    assert np.load("g.npy").mean() == pytest.approx(0.2)


def test_a_name_stays_text_in_a_table() -> None:
    Path("a.csv").write_text('depth_m,"=1+1"\n1,2\n')
    run("log", "a.csv", "--out", "b.csv")
    assert not re.search(r'(^|,)"?=', Path("b.csv").read_text())


def with_lasio(path: Path) -> list[np.ndarray]:
    """The columns of numbers. lasio reads LAS 3.0 and commas only once they are made plain."""
    text = path.read_text(errors="replace")
    if path.parent.name == "3.0" or path.name.startswith("wellington"):
        sections = [
            part.splitlines()[1:]
            for part in re.split(r"^~", text, flags=re.M)
            if re.match(r"(?i)a|(log|drilling)?_?data", part)
        ]
        rows = [
            line
            for line in max(sections, key=lambda lines: sum(map(bool, lines)))
            if line.strip() and line[0] != "#"
        ]
        delimiter = "," if "," in rows[0] else "\t" if "\t" in rows[0] else " "
        fields = csv.reader(
            (row.strip(" ") for row in rows), delimiter=delimiter, skipinitialspace=True
        )
        plain = [
            " ".join(re.sub(r"[^-+.\w]", "x", field.strip()) or "-999.25" for field in row)
            for row in fields
        ]
        curves = "".join(f"C{column}. :\n" for column in range(len(plain[0].split())))
        log = lasio.read(f"~V\nVERS. 2.0 :\nWRAP. NO :\n~C\n{curves}~A\n" + "\n".join(plain))
    else:
        log = lasio.read(path, ignore_header_errors=True, null_policy=["NULL", "IND"])
    return [curve.data.astype(float) for curve in log.curves if curve.data.dtype.kind in "fi"]


def means_by_depth(depths: np.ndarray, column: np.ndarray) -> np.ndarray:
    known = ~np.isnan(column) & ~np.isin(column, (-999.25, -999, -9999))
    _, row = np.unique(depths, return_inverse=True)
    with np.errstate(invalid="ignore"):
        return np.bincount(row, np.where(known, column, 0)) / np.bincount(row, known)


@needs_data
@pytest.mark.parametrize("path", sorted(LOGS.rglob("*.[lL][aA][sS]")), ids=lambda path: path.name)
def test_a_real_file_gives_what_lasio_gives_or_the_cause(path: Path) -> None:
    done = attempt("log", path)
    refused = any(path.stem in names for names in REFUSED.values())
    assert done.returncode == (2 if refused else 0), done.stderr
    if done.returncode == 2:
        assert re.search(r"line \d|no line", done.stderr)
        return
    ours = json.loads(done.stdout)
    columns = with_lasio(path)
    depths = next(
        column
        for column in columns
        for unit in (1, 0.3048, 0.00254)
        if np.unique(column) * unit == pytest.approx(ours["depth_m"])
    )
    curves = [np.array(curve["values"], float) for curve in ours["curves"]]
    for column in columns:
        if column is not depths and not np.isnan(column).all():
            expected = means_by_depth(depths, column)
            assert any(np.allclose(curve, expected, equal_nan=True) for curve in curves)
