"""Formats and header fields, as other programs write them."""

import gzip
import zlib
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

import h5py
import netCDF4
import nibabel
import nrrd
import numpy as np
import pydicom
import pytest
import scipy.io
import tifffile
from cli import SHARED, needs_data, read, refusal, run
from PIL import Image
from scipy.ndimage import gaussian_filter
from vtkmodules.util import numpy_support
from vtkmodules.vtkCommonDataModel import vtkImageData
from vtkmodules.vtkIOXML import vtkXMLImageDataWriter

FIELD = gaussian_filter(np.random.default_rng(1).normal(size=(24, 30, 36)), 1.5)
ROCK = (np.quantile(FIELD, 0.75) < FIELD).astype("u1")
GREY = np.where(ROCK, 12000, 39000) + np.random.default_rng(2).integers(0, 900, ROCK.shape)
META = "NDims = 3\nDimSize = 36 30 24\nElementType = MET_UCHAR\n"
NRRD = "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 36 30 24\nencoding: raw\n"


def refused(*arguments: object) -> str:
    return refusal("convert", arguments[0], "out.npy", *arguments[1:])


def tiff(name: str, volume: np.ndarray = ROCK, **options: object) -> None:
    tifffile.imwrite(name, volume, photometric="minisblack", **options)


def hdf5(name: str, volume: np.ndarray, userblock: int = 0, **options: object) -> None:
    with h5py.File(name, "w", userblock_size=userblock) as file:
        file.create_dataset("rock", data=volume, **options)


def anu(name: str, volume: np.ndarray, first: int = 0, kind: str = "NETCDF3_CLASSIC") -> None:
    variable = "segmented" if volume.itemsize == 1 else "tomo"
    with netCDF4.Dataset(name, "w", format=kind) as file:
        file.setncatts({"zdim_total": 24, "zdim_range": [first, first + len(volume) - 1]})
        file.setncatts({"voxel_size_xyz": [0.005] * 3, "voxel_unit": "mm"})
        axes = [f"{variable}_{axis}dim" for axis in "zyx"]
        for axis, side in zip(axes, volume.shape, strict=True):
            file.createDimension(axis, side)
        signed = f"i{volume.itemsize}"
        file.createVariable(variable, signed, axes)[:] = volume.view(signed)


def anu_blocks(name: str) -> None:
    Path(name).mkdir()
    for block, kind in enumerate(("NETCDF3_CLASSIC", "NETCDF4", "NETCDF3_64BIT_OFFSET")):
        anu(f"{name}/block{block:08}.nc", ROCK[8 * block : 8 * block + 8], 8 * block, kind)


def amira(name: str, packing: str = "", data: bytes = ROCK.tobytes()) -> None:
    head = (
        "# Avizo BINARY-LITTLE-ENDIAN 2.1\n\ndefine Lattice 36 30 24\n\nParameters {\n"
        '  Units { Coordinates "um" }\n  Content "36x30x24 byte, uniform coordinates",\n'
        '  BoundingBox 0 175 0 145 0 115,\n  CoordType "uniform"\n}\n\n'
        f"Lattice {{ byte Labels }} @1{packing}\n\n# Data section follows\n@1\n"
    )
    Path(name).write_bytes(head.encode() + data + b"\n")


def run_lengths() -> bytes:
    runs = [list(same) for row in ROCK.reshape(-1, 36) for _, same in groupby(row)]
    return b"".join(bytes([128 + len(r), *r] if len(r) < 3 else [len(r), r[0]]) for r in runs)


def vgi(name: str) -> None:
    ROCK.astype("f4").tofile("a.vol")
    Path(name).write_text(
        "{volume1}\n[representation]\nsize = 36 30 24\ndatatype = float\nbitsperelement = 32\n"
        "[file1]\nSkipHeader = 0\nFileFormat = raw\nName = a.vol\n{volumeprimitive1}\n"
        "[geometry]\nresolution = 0.005 0.005 0.005\nunit = mm\n[description]\nname = Plug\n"
    )


def nifti(name: str, volume: np.ndarray = ROCK, order: str = "<") -> None:
    header = nibabel.Nifti1Header(endianness=order)
    picture = nibabel.Nifti1Image(volume.T, np.diag([-5.0, 5, 5, 1]), header, dtype="i2")
    picture.header.set_xyzt_units("micron")
    nibabel.save(picture, name)


def dicom(name: str, packed: bool = False) -> None:
    Path(name).mkdir()
    for number, z in enumerate(np.random.default_rng(1).permutation(len(ROCK))):
        picture = pydicom.Dataset()
        picture.SOPClassUID, picture.SeriesInstanceUID = pydicom.uid.CTImageStorage, "1.2.3"
        picture.ImagePositionPatient = [0, 0, round(0.005 * int(z), 6)]
        picture.ImageOrientationPatient = [1, 0, 0, 0, 1, 0]
        picture.PixelSpacing = [0.005, 0.005]
        picture.RescaleSlope, picture.RescaleIntercept = 0.5, -500
        picture.set_pixel_data(1000 + 2 * ROCK[z].astype("u2"), "MONOCHROME2", 12)
        if packed:
            picture.compress(pydicom.uid.RLELossless)
        else:
            picture.file_meta.TransferSyntaxUID = pydicom.uid.ImplicitVRLittleEndian
        picture.save_as(f"{name}/IM{number}", enforce_file_format=True)


def slices(name: str, pattern: str, step: int = 1, log: str = "") -> None:
    Path(name).mkdir()
    for z, picture in enumerate(ROCK):
        Image.fromarray(picture).save(Path(name, pattern.format(40 + step * z)))
    Path(name, "plug_rec.log").write_text(log)


def header(name: str, lines: str, data: bytes = ROCK.tobytes()) -> None:
    Path(name).write_text(lines)
    Path("a.raw").write_bytes(data)


MICRONS = {f"PhysicalSize{axis}": 5 for axis in "XYZ"}
BRUKER = "[Acquisition]\nCamera Pixel Size (um)=9\n[Reconstruction]\nPixel Size (um)=5.0\n"
# Each with whether it states a voxel size, which is 5 µm.
READ: dict[str, tuple[bool, Callable[[str], object]]] = {
    "a.ome.tif": (True, lambda name: tiff(name, metadata={"axes": "ZYX"} | MICRONS)),
    "zunit.tif": (
        True,
        lambda name: tiff(
            name,
            imagej=True,
            resolution=(0.2, 0.2),
            metadata={"axes": "ZYX", "unit": "micron", "zunit": "nm", "spacing": 5000},
        ),
    ),
    "screen.tif": (
        False,
        lambda name: tiff(name, imagej=True, resolution=(96 / 2.54,) * 2, metadata={"unit": "cm"}),
    ),
    "mm.tif": (
        False,
        lambda name: tiff(name, imagej=True, resolution=(1, 1), metadata={"unit": "mm"}),
    ),
    "channel.h5": (False, lambda name: hdf5(name, ROCK[None, ..., None])),
    "lzf.h5": (False, lambda name: hdf5(name, ROCK, compression="lzf", shuffle=True)),
    "v73.mat": (False, lambda name: hdf5(name, ROCK, 512)),
    "v5.mat": (False, lambda name: scipy.io.savemat(name, {"bin": ROCK.T > 0, "note": "a"})),
    "v7.mat": (False, lambda name: scipy.io.savemat(name, {"a": ROCK.T / 1}, do_compression=True)),
    "classic.nc": (True, lambda name: anu(name, ROCK)),
    "blocks_nc": (True, anu_blocks),
    "plain.am": (True, amira),
    "rle.am": (True, lambda name: amira(name, "(HxByteRLE,1)", run_lengths())),
    "zip.am": (True, lambda name: amira(name, "(HxZip,1)", zlib.compress(ROCK.tobytes()))),
    "a.vgi": (True, vgi),
    "a.nii": (True, lambda name: nifti(name, order=">")),
    "a.nii.gz": (True, nifti),
    "dicom": (True, dicom),
    "rle_dicom": (True, lambda name: dicom(name, True)),
    "suffix": (False, lambda name: slices(name, "core2_z{:03}_c001.tif")),
    "steps": (False, lambda name: slices(name, "rec{:04}.bmp", 2)),
    "scanner": (True, lambda name: slices(name, "rec{:08}.bmp", log=BRUKER)),
    "skip.nhdr": (
        False,
        lambda name: header(
            name, NRRD + "type:=sand\nline skip: 2\ndata file: a.raw\n", b"a\nb\n" + ROCK.tobytes()
        ),
    ),
    "msb.mhd": (
        True,
        lambda name: header(
            name,
            META.replace("UCHAR", "USHORT")
            + "BinaryDataByteOrderMSB = 1\nElementSize = 5 5 5\nUnit = 1e-6\n"
            + "ElementDataFile = a.raw\n",
            ROCK.astype(">u2").tobytes(),
        ),
    ),
}


@pytest.mark.parametrize("name", READ)
def test_a_file_gives_its_voxels_and_only_a_size_that_it_states(name: str) -> None:
    states_size, write = READ[name]
    write(name)
    pores, result = read(name, "--pore", 1)
    assert np.array_equal(pores, ROCK)
    assert result["voxel_um"] == (pytest.approx(5) if states_size else None)
    part = read(name, "--pore", 1, "--crop", "5:19,3:7,9:34")[0]
    assert np.array_equal(part, ROCK[5:19, 3:7, 9:34])


@pytest.mark.parametrize("name", [name for name in READ if Path(name).suffix not in ("", ".tif")])
def test_a_file_that_is_cut_off_is_refused(name: str) -> None:
    READ[name][1](name)
    data = next(Path(each) for each in ("a.raw", "a.vol", name) if Path(each).exists())
    data.write_bytes(data.read_bytes()[: data.stat().st_size * 2 // 3])
    assert "cut off" in refused(name, "--pore", 1)


def test_a_missing_block_or_dicom_slice_is_named() -> None:
    anu_blocks("a")
    assert "Open its folder" in refused("a/block00000001.nc", "--pore", 1)
    Path("a/block00000001.nc").unlink()
    assert "starts at slice 8" in refused("a", "--pore", 1)
    dicom("b")
    Path("b/IM3").unlink()
    assert "missing" in refused("b", "--pore", 1)


@pytest.mark.parametrize(
    ("name", "metadata"),
    [("a.ome.tif", {"axes": "CZYX"}), ("a.ome.tif", {"axes": "TZYX"}), ("a.tif", {})],
)
def test_channels_and_times_are_never_stacked(name: str, metadata: dict[str, str]) -> None:
    tiff(name, np.stack([ROCK, ROCK]), metadata=metadata)
    assert "several" in refused(name, "--pore", 1)
    hdf5("a.h5", np.stack([ROCK, ROCK]))
    assert "several channels" in refused("a.h5", "--pore", 1)
    nifti("a.nii", np.stack([ROCK, ROCK]))
    assert "channels" in refused("a.nii", "--pore", 1)


def test_thick_slices_are_no_cubes() -> None:
    tiff("a.ome.tif", metadata={"axes": "ZYX"} | MICRONS | {"PhysicalSizeZ": 10})
    assert "10, 5 and 5" in refused("a.ome.tif", "--pore", 1)
    slices("a", "rec{:04}.bmp", 2, BRUKER)
    assert "10, 5 and 5" in refused("a", "--pore", 1)


def test_a_spacing_with_no_unit_is_asked_for() -> None:
    nrrd.write("a.nrrd", ROCK, {"spacings": [0.5] * 3}, index_order="C")
    assert "--spacing-unit" in refusal("measure", "a.nrrd", "--pore", 1)
    assert read("a.nrrd", "--pore", 1, "--spacing-unit", "mm")[1]["voxel_um"] == 500
    nrrd.write("a.nrrd", ROCK, {"spacings": [1, 1, 2]}, index_order="C")
    assert "not cubes" in refused("a.nrrd", "--pore", 1, "--voxel-um", 3)


def test_the_header_says_which_axis_is_vertical() -> None:
    turn = np.array([[0, 0, 1], [1, 0, 0], [0, 1, 0]])  # the stored x is z, and the stored y is x
    nrrd.write("a.nrrd", ROCK, {"space dimension": 3, "space directions": turn}, index_order="C")
    header("a.mhd", META + "TransformMatrix = 0 0 1 1 0 0 0 1 0\nElementDataFile = a.raw\n")
    affine = np.eye(4)
    affine[:3, :3] = turn.T
    nibabel.save(nibabel.Nifti1Image(ROCK.T, affine), "a.nii")
    image = vtkImageData()
    image.SetDimensions(ROCK.shape[::-1])
    image.SetDirectionMatrix(*turn.T.ravel())
    image.GetPointData().SetScalars(numpy_support.numpy_to_vtk(ROCK.ravel(), deep=True))
    out = vtkXMLImageDataWriter()
    out.SetFileName("a.vti")
    out.SetInputData(image)
    out.Write()
    for name in ("a.nrrd", "a.mhd", "a.nii", "a.vti"):
        pores = read(name, "--pore", 1, "--crop", "1:33,2:20,3:29")[0]
        assert np.array_equal(pores, ROCK.transpose(2, 0, 1)[1:33, 2:20, 3:29]), name


@pytest.mark.parametrize("kind", ["NETCDF3_CLASSIC", "NETCDF4"])
def test_netcdf_s_unsigned_and_masked_values(kind: str) -> None:
    grey = GREY.astype("u2")
    anu("a.nc", grey, kind=kind)
    assert np.array_equal(read("a.nc", "--threshold", "auto")[0], ROCK)
    grey[:, :, :9] = 65535
    anu("a.nc", grey, kind=kind)
    assert "--crop 0:24,0:30,9:36" in refused("a.nc", "--threshold", "auto")
    with netCDF4.Dataset("b.nc", "w", format=kind) as file:
        for axis, side in zip("xyz", ROCK.shape[::-1], strict=True):
            file.createDimension(axis, side)
            file.createVariable(axis, "f8", axis)[:] = 5 * np.arange(side)
            file[axis].units = "um"
        file.createVariable("ct", "i2", tuple("xyz"))[:] = GREY.T.astype("u2").view("i2")
        file["ct"].setncatts({"_Unsigned": "true", "scale_factor": 0.001})
    pores, result = read("b.nc", "--threshold", 25)
    assert np.array_equal(pores, ROCK) and result["voxel_um"] == pytest.approx(5)


def test_a_raw_file_in_the_wrong_layout_is_told_what_would_fit() -> None:
    GREY.astype("<u2").tofile("a.raw")
    raw = ("a.raw", "--threshold", "auto", "--dtype", "uint16", "--shape")
    assert np.array_equal(read(*raw, "24,30,36")[0], ROCK)
    for wrong in ("36,30,24", "24,36,30", "30,24,36"):
        assert "--shape 24,30,36" in refused(*raw, wrong)
    assert "Leave out --big-endian" in refused(*raw, "24,30,36", "--big-endian")
    Path("b.raw.gz").write_bytes(gzip.compress(GREY.astype(">f4").tobytes()))
    message = refused("b.raw.gz", "--threshold", 9, "--dtype", "float32", "--shape", "24,30,36")
    assert "Add --big-endian" in message


def test_no_header_field_is_passed_over() -> None:
    header("a.mhd", META + "ElementDataFile = a.raw\n\ncropD 0 0 0 16 16 16\n")
    assert "cropD" in refused("a.mhd", "--pore", 1)
    Path("below").mkdir()
    Path("below/a.raw").write_bytes(bytes(ROCK.size))
    Path("below/a.nhdr").write_text(NRRD + "data file: ../a.raw\n")
    assert "outside its folder" in refused("below/a.nhdr", "--pore", 1)
    with h5py.File("a.h5", "w") as file:
        file.create_dataset("a", ROCK.shape, "u1", chunks=(8, 8, 8), compression=4)[:16] = ROCK[:16]
    assert "never written" in refused("a.h5", "--pore", 1)
    np.save("a.npy", ROCK)
    run("convert", "a.npy", "b.mhd", "--pore", 1, "--voxel-um", 1000)
    assert "\nUnit = 1e-6\n" in Path("b.mhd").read_text()
    assert read("b.mhd")[1]["voxel_um"] == 1000


def test_what_is_not_read_is_named_with_a_way_out() -> None:
    slices("photos", "s{}.jpg")
    Path("a.zarr").mkdir()
    Path("a.zarr/.zarray").write_text("{}")
    Path("a.txm").write_bytes(b"\xd0\xcf\x11\xe0")
    np.savetxt("a.dat", ROCK.ravel(), "%d")
    for name, word in (("photos", "JPEG"), ("a.zarr", "Zarr"), ("a.txm", "Zeiss")):
        assert word in refused(name, "--pore", 1)
    assert "ASCII" in refused("a.dat", "--pore", 1, "--shape", "24,30,36", "--dtype", "uint16")
    Path("a.dlis").write_bytes(b"   1V1.00RECORD 8192\0\0\1")
    assert "DLIS" in refusal("log", "a.dlis")


@needs_data
def test_the_shared_cases_give_their_truth() -> None:
    folder = SHARED / "cases" / "headers"
    truth = np.load(folder / "truth.npy")
    labelled = "anu_blocks_nc anu_classic.nc imagej_zunit.tif keyvalue.nrrd lineskip.nhdr lzf.h5"
    for name in (*labelled.split(), "ome_size_only.ome.tif", "v73.mat"):
        assert np.array_equal(read(folder / name, "--pore", 1)[0], truth), name
    for name in ("anu_tomo.nc", "cf_unsigned.nc", "anu_tomo_masked.nc", "msb_1.mhd"):
        assert np.array_equal(read(folder / name, "--threshold", "auto")[0][:, 3:], truth[:, 3:])
    for name, porosity in (("headers/anu_tomo_bright_grains.nc", 0.218), ("files/pyrite.tif", 0.2)):
        found = read(folder.parent / name, "--threshold", "auto")[1]["porosity"]
        assert found == pytest.approx(porosity, abs=0.003)
