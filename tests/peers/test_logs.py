import csv
import json
import re
from pathlib import Path

import lasio
import numpy as np
import pytest
from cli import SHARED, attempt, needs_data, refusal, run

LOGS = SHARED / "data" / "logs"
FORMATS_PAGE = (Path(__file__).parents[2] / "docs" / "formats.md").read_text()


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
    assert done.returncode == (2 if f"`{path.stem}`" in FORMATS_PAGE else 0), done.stderr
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
