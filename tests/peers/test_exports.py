import csv
import json
import shutil
from pathlib import Path

import h5py
import numpy as np
import pytest
import tifffile
from cli import read, refusal, run
from vtkmodules.util import numpy_support
from vtkmodules.vtkIOImage import vtkMetaImageReader
from vtkmodules.vtkIOXML import vtkXMLImageDataReader

MARKED = np.zeros((3, 70, 13), "u1")
MARKED[2, 5, 9] = 1
SOURCE = ("in.npy", "--pore", 1, "--voxel-um", 2.5)


def export(name: str) -> str:
    np.save("in.npy", MARKED)
    run("convert", SOURCE[0], name, *SOURCE[1:])
    pores, result = read(name)
    assert np.array_equal(pores, MARKED)
    assert result["voxel_um"] == 2.5
    return name


def test_tifffile_reads_the_voxels_and_imagejs_voxel_size() -> None:
    with tifffile.TiffFile(export("a.tif")) as file:
        assert np.array_equal(file.asarray(), MARKED)
        assert (file.imagej_metadata["unit"], file.imagej_metadata["spacing"]) == ("micron", 2.5)
        assert file.pages[0].resolution == pytest.approx((0.4, 0.4))


def test_h5py_reads_the_voxels_and_their_size() -> None:
    with h5py.File(export("a.h5")) as file:
        assert np.array_equal(file["pores"], MARKED)
        assert file["pores"].attrs["voxel_um"] == 2.5


@pytest.mark.parametrize(
    ("name", "reader", "pore"),
    [("a.vti", vtkXMLImageDataReader, 1), ("a b.mhd", vtkMetaImageReader, 0)],
)
def test_vtk_finds_the_marked_voxel_in_its_place(name: str, reader: type, pore: int) -> None:
    file = reader()
    file.SetFileName(export(name))
    file.Update()
    image = file.GetOutput()
    values = numpy_support.vtk_to_numpy(image.GetPointData().GetScalars())
    (place,) = np.flatnonzero(values == pore)
    assert image.GetDimensions() == (13, 70, 3)
    assert np.subtract(image.GetPoint(place), image.GetOrigin()) == pytest.approx((22.5, 12.5, 5))


def test_vtk_reads_the_provenance() -> None:
    file = vtkXMLImageDataReader()
    file.SetFileName(export("a.vti"))
    file.Update()
    provenance = file.GetOutput().GetFieldData().GetAbstractArray("provenance").GetValue(0)
    assert json.loads(provenance)["source_pore_labels"] == [1]


def test_a_header_does_not_replace_a_raw_scan_of_its_name() -> None:
    np.save("in.npy", MARKED)
    Path("a.raw").write_text("a scan")
    assert "a.raw" in refusal("convert", SOURCE[0], "a.mhd", *SOURCE[1:])
    assert Path("a.raw").read_text() == "a scan"


def test_an_output_does_not_replace_the_data_that_a_header_names() -> None:
    samples = bytes(range(24))
    Path("a.raw").write_bytes(samples)
    Path("a.nhdr").write_text(
        "NRRD0004\ntype: uint8\ndimension: 3\nsizes: 4 3 2\nencoding: raw\ndata file: a.raw\n"
    )
    Path("a.mhd").write_text("DimSize = 4 3 2\nElementType = MET_UCHAR\nElementDataFile = a.raw\n")
    assert "replace an input" in refusal("convert", "a.nhdr", "a.mhd", "--threshold", 9)
    assert Path("a.raw").read_bytes() == samples
    np.save("in.npy", MARKED)
    again = ["--add-scan", *SOURCE, "--export", "in.npy", "--out", "in.npy"]
    assert "replace an input" in refusal("project", "a.arenite", *again)


def test_a_grid_is_the_same_as_csv_and_as_npy() -> None:
    for name in ("a.csv", "a.npy"):
        run("grid", "--cells", "2,3,4", "--porosity", 0.2, "--seed", 5, "--out", name)
    grid = np.load("a.npy")
    rows = list(csv.reader(Path("a.csv").read_text().splitlines()))[1:]
    assert len(rows) == grid.size
    assert grid.std() > 0.01
    for z, y, x, porosity in rows:
        assert float(porosity) == pytest.approx(grid[int(z), int(y), int(x)])


def test_h5py_reads_a_project_which_opens_elsewhere() -> None:
    np.save("in.npy", MARKED)
    Path("log.csv").write_text("depth (m),PHI (%)\n1,20\n2,\n")
    run("project", "a.arenite", "--add-scan", *SOURCE, "--name", "é <a>")
    run("project", "a.arenite", "--add-log", "log.csv")
    Path("moved").mkdir()
    shutil.move("a.arenite", "moved/b.arenite")
    Path("in.npy").unlink()
    with h5py.File("moved/b.arenite") as file:
        (scan,) = file["scans"].values()
        (log,) = file["logs"].values()
        pores = np.unpackbits(scan["packed_pores"], axis=2, count=scan.attrs["width_voxels"])
        assert np.array_equal(pores, MARKED)
        assert scan.attrs["name"] == "é <a>"
        assert json.loads(scan.attrs["record"])["source"] == "in.npy"
        assert np.array_equal(log["values"], [[20, np.nan]], equal_nan=True)
    run("project", "moved/b.arenite", "--export", "é <a>", "--out", "out.npy")
    assert np.array_equal(np.load("out.npy"), MARKED)
