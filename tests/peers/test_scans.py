import struct
import zipfile
from collections.abc import Callable
from pathlib import Path

import h5py
import netCDF4
import nrrd
import numpy as np
import pytest
import tifffile
from cli import PORES, SHARED, needs_data, read, refusal, run
from PIL import Image
from vtkmodules.util import numpy_support
from vtkmodules.vtkCommonDataModel import vtkImageData
from vtkmodules.vtkIOImage import vtkMetaImageWriter
from vtkmodules.vtkIOXML import vtkXMLImageDataWriter

VOLUMES = SHARED / "data" / "volumes"


def with_vtk(writer: type, name: str, spacing: float = 1, compressed: bool = False) -> None:
    image = vtkImageData()
    image.SetDimensions(PORES.shape[::-1])
    image.SetSpacing(spacing, spacing, spacing)
    image.GetPointData().SetScalars(numpy_support.numpy_to_vtk(PORES.ravel(), deep=True))
    out = writer()
    if writer is vtkMetaImageWriter:
        out.SetCompression(compressed)
    out.SetFileName(name)
    out.SetInputData(image)
    out.Write()


def hdf5(name: str, **volumes: np.ndarray) -> None:
    with h5py.File(name, "w") as file:
        file["notes"] = [1, 2]
        for key, volume in volumes.items():
            file.create_dataset(f"scan/{key}", data=volume, compression="gzip")


def netcdf(name: str) -> None:
    with netCDF4.Dataset(name, "w") as file:
        for axis, side in zip("zyx", PORES.shape, strict=True):
            file.createDimension(axis, side)
        file.createVariable("segmented", "i1", tuple("zyx"))[:] = PORES


def slices(name: str, extension: str, volume: np.ndarray = PORES) -> None:
    Path(name).mkdir()
    Path(name, "Thumbs.db").write_bytes(b"x")
    for z, picture in enumerate(volume):
        file = f"s_{z}.{extension}"
        Image.fromarray(picture).save(Path(name, file.upper() if z == 11 else file))


def tiff(name: str, volume: np.ndarray = PORES, **options: object) -> None:
    tifffile.imwrite(name, volume, **({"photometric": "minisblack"} | options))


WRITERS: dict[str, Callable[[str], object]] = {
    "plain.tif": tiff,
    "big.tif": lambda name: tiff(name, PORES.astype(">u2"), bigtiff=True, byteorder=">"),
    "lzw.tif": lambda name: tiff(name, PORES.astype("f4"), compression="lzw"),
    "one bit.tif": lambda name: tiff(name, PORES.astype(bool)),
    "white.tif": lambda name: tiff(name, photometric="miniswhite"),
    "palette.tif": lambda name: tiff(
        name, photometric="palette", colormap=np.tile(np.arange(255, -1, -1, dtype="u2"), (3, 1))
    ),
    "large_imagej.tif": lambda name: tiff(
        name, PORES.astype(">u2"), imagej=True, truncate=True, byteorder=">"
    ),
    "bool.npy": lambda name: np.save(name, PORES.astype(bool)),
    "big.npy": lambda name: np.save(name, PORES.astype(">i8")),
    "fortran.npy": lambda name: np.save(name, np.asfortranarray(PORES)),
    "é \"=<a>'\n.npy": lambda name: np.save(name, PORES),
    "a.h5": lambda name: hdf5(name, pores=PORES.astype(">i4")),
    "a.nc": netcdf,
    "gzip.nrrd": lambda name: nrrd.write(name, PORES.astype("i2"), index_order="C"),
    "raw.nhdr": lambda name: nrrd.write(name, PORES, {"encoding": "raw"}, index_order="C"),
    "a.vti": lambda name: with_vtk(vtkXMLImageDataWriter, name),
    "a.mhd": lambda name: with_vtk(vtkMetaImageWriter, name),
    "packed.mha": lambda name: with_vtk(vtkMetaImageWriter, name, compressed=True),
    "tiffs": lambda name: slices(name, "tif"),
    "pngs": lambda name: slices(name, "png", PORES.astype("u2")),
    "bit_pngs": lambda name: slices(name, "png", PORES.astype(bool)),
    "bmps": lambda name: slices(name, "bmp"),
    "bit_bmps": lambda name: slices(name, "bmp", PORES.astype(bool)),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_voxels_and_no_voxel_size(name: str) -> None:
    WRITERS[name](name)
    pores, result = read(name, "--pore", 1)
    assert np.array_equal(pores, PORES)
    assert result["voxel_um"] is None
    assert np.array_equal(
        read(name, "--pore", 1, "--crop", "2:11,3:4,9:34")[0], PORES[2:11, 3:4, 9:34]
    )


def test_a_voxel_size_is_converted_or_asked_for() -> None:
    for unit, side in (("um", 4), ("mm", 0.004), ("inch", 4 / 25400)):
        tiff(
            "a.tif",
            imagej=True,
            resolution=(1 / side, 1 / side),
            metadata={"unit": unit, "spacing": side, "axes": "ZYX"},
        )
        assert read("a.tif", "--pore", 1)[1]["voxel_um"] == pytest.approx(4, rel=1e-5)
    for unit, side in (("um", 4), ("mm", 0.004)):
        with_vtk(vtkMetaImageWriter, "a.mhd", side)
        assert read("a.mhd", "--pore", 1)[1]["voxel_um"] is None
        assert read("a.mhd", "--pore", 1, "--spacing-unit", unit)[1]["voxel_um"] == pytest.approx(4)
    header = {
        "space dimension": 3,
        "space directions": np.eye(3) * 0.004,
        "space units": ["mm"] * 3,
    }
    nrrd.write("a.nrrd", PORES, header, index_order="C")
    assert read("a.nrrd", "--pore", 1)[1]["voxel_um"] == pytest.approx(4)
    tiff("a.tif", resolution=(72, 72), resolutionunit="inch")
    assert "--voxel-um" in refusal("flow", "a.tif", "--pore", 1)


def test_voxels_that_are_not_cubes_are_refused_or_resampled() -> None:
    tiff(
        "a.tif",
        imagej=True,
        resolution=(0.5, 0.5),
        metadata={"unit": "um", "spacing": 4, "axes": "ZYX"},
    )
    assert "not cubes" in refusal("measure", "a.tif", "--pore", 1)
    pores, result = read("a.tif", "--pore", 1, "--resample")
    assert np.array_equal(pores, PORES.repeat(2, axis=0))
    assert result["voxel_um"] == 2


def test_labels_are_never_guessed() -> None:
    labels = np.arange(1000).reshape(10, 10, 10) % 4
    np.save("a.npy", labels)
    assert "0 (25.0%), 1 (25.0%), 2 (25.0%), 3 (25.0%)" in refusal("convert", "a.npy", "b.npy")
    pores, result = read("a.npy", "--pore", "0,1,3")
    assert np.array_equal(pores, labels != 2)
    assert "75%" in result["stderr"]


def test_greyscale_is_named_and_denoising_mends_it() -> None:
    truth = np.indices((30, 30, 30))[2] < 10
    np.save("a.npy", np.where(truth, 80, 160) + np.random.default_rng(1).normal(0, 25, truth.shape))
    assert "--threshold" in refusal("measure", "a.npy", "--pore", 1, "--voxel-um", 1)
    noisy, result = read("a.npy", "--threshold", 120)
    lower, higher = result["threshold_sensitivity"]["porosity"]
    assert result["threshold"] == 120
    assert lower < noisy.mean() < higher
    assert (noisy == truth).mean() < 0.96
    assert (read("a.npy", "--threshold", "auto", "--denoise")[0] == truth).mean() > 0.985


def test_a_missing_or_odd_slice_is_named() -> None:
    slices("a", "png")
    Image.fromarray(PORES[0, :5]).save("a/s_7.png")
    assert "s_7.png" in refusal("convert", "a", "b.npy", "--pore", 1)
    Path("a/s_7.png").unlink()
    assert "s_6.png" in refusal("convert", "a", "b.npy", "--pore", 1)


def test_a_raw_file_must_fit_its_shape() -> None:
    Path("a.raw").write_bytes(b"head" + PORES.astype(">u2").tobytes())
    layout = ("--pore", 1, "--dtype", "uint16", "--big-endian", "--header-bytes", 4, "--shape")
    assert np.array_equal(read("a.raw", *layout, "12,20,35")[0], PORES)
    message = refusal("convert", "a.raw", "b.npy", *layout, "13,20,35")
    assert "16804" in message
    assert "18204" in message


def test_one_of_several_datasets_is_picked() -> None:
    hdf5("a.h5", first=1 - PORES, second=PORES)
    assert "scan/second" in refusal("convert", "a.h5", "b.npy", "--pore", 1)
    assert np.array_equal(read("a.h5", "--pore", 1, "--dataset", "scan/second")[0], PORES)


def test_a_header_that_claims_terabytes_is_refused() -> None:
    with open("a.npy", "wb") as file:
        np.lib.format.write_array_header_1_0(
            file, {"descr": "|u1", "fortran_order": False, "shape": (20000,) * 3}
        )
    with h5py.File("a.h5", "w") as file:
        file.create_dataset("a", (20000,) * 3, "u1", chunks=(8, 8, 8))
    tiff("a.tif", PORES[:1])
    with tifffile.TiffFile("a.tif") as stack:
        places = [
            stack.pages[0].tags[tag].valueoffset
            for tag in ("ImageWidth", "ImageLength", "RowsPerStrip")
        ]
    with open("a.tif", "r+b") as file:
        for place in places:
            file.seek(place)
            file.write(struct.pack("<I", 1_000_000))
    for name in ("a.npy", "a.h5", "a.tif"):
        assert "limit" in refusal("measure", name, "--pore", 1, "--voxel-um", 1)


def test_more_than_two_billion_voxels_are_counted_right() -> None:
    shape = (1030, 1024, 2048)
    with open("a.raw", "wb") as file:
        file.seek(np.prod(shape) - 1000)
        file.write(b"\1" * 1000)
    layout = ("--pore", 1, "--dtype", "uint8", "--shape", ",".join(map(str, shape)))
    assert read("a.raw", *layout, "--crop", "1029:1030,1023:1024,0:2048")[0].sum() == 1000
    result = run("convert", "a.raw", "a.h5", *layout)
    assert result["porosity"] * np.prod(shape) == pytest.approx(1000)
    with h5py.File("a.h5") as file:
        assert file["pores"][-1].sum() == 1000


def test_rock_with_no_path_or_no_grain_has_a_plain_answer() -> None:
    volume = np.zeros((20, 20, 20), "u1")
    rock = ("a.npy", "--pore", 1, "--voxel-um", 2)
    for _ in ("solid", "with an isolated pore"):
        np.save("a.npy", volume)
        result = run("flow", *rock)
        assert (result["percolates"], result["k_mD"]) == (False, 0)
        assert run("measure", *rock)["connected_porosity"]["z"] == 0
        volume[8:11, 8:11, 8:11] = 1
    volume[:, 2:6, 2:6] = 1
    np.save("a.npy", volume)
    one = run("flow", *rock)["k_mD"]
    volume[:, 14:18, 14:18] = 1
    np.save("a.npy", volume)
    assert run("flow", *rock)["k_mD"] == pytest.approx(2 * one, rel=1e-3)
    np.save("a.npy", np.ones_like(volume))
    assert run("flow", *rock)["k_mD"] > 10 * one


@needs_data
def test_berea_as_imagej_saved_it_gives_the_same_voxels() -> None:
    with zipfile.ZipFile(VOLUMES / "berea_original.zip") as archive:
        name = archive.extract(next(name for name in archive.namelist() if name.endswith(".tif")))
    assert "0 (19.6%), 255 (80.4%)" in refusal("convert", name, "b.npy")
    assert np.array_equal(read(name, "--pore", 0)[0], tifffile.imread(VOLUMES / "berea_400.tif"))


@needs_data
def test_grey_bentheimer_segments_to_its_labels() -> None:
    labels = tifffile.imread(VOLUMES / "bentheimer_512.tif")[:128, :128, :128]
    pores, _ = read(VOLUMES / "bentheimer_grey_128.tif", "--threshold", "auto")
    assert (pores == labels).mean() >= 0.995
