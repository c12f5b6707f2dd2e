"""Runs the manual's commands as they are written, on the files that each page speaks of."""

import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from runs import DATA, arenite, scan_file

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page: str, language: str) -> list[str]:
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / f"{page}.md").read_text(), re.DOTALL)


def published_berea(folder: Path) -> Path:
    with zipfile.ZipFile(DATA / "data" / "volumes" / "berea_original.zip") as archive:
        return Path(archive.extract("berea.tif", folder))


def commands(folder: Path) -> None:
    published_berea(folder).rename(folder / "scan.tif")
    (folder / "sweep.json").write_text(blocks("commands", "json")[0])
    arenite("grid", "--cells", "2,2,2", "--porosity", 0.2, "--out", folder / "Layers.npy")
    arenite("project", folder / "week.arenite", "--add-grid", folder / "Layers.npy")
    arenite("project", folder / "week.arenite", "--rename", "Layers.npy", "--name", "Layers")
    arenite("project", folder / "week.arenite", "--add-model", "starter")


def example(folder: Path) -> None:
    published_berea(folder)
    shutil.copytree(DATA / "data" / "wells" / "volve_15_9-19A", folder, dirs_exist_ok=True)
    (folder / "study.json").write_text(blocks("example", "json")[0])


def microporosity(folder: Path) -> None:
    shutil.copy(scan_file("estaillades_250_three_labels"), folder / "scan.tif")


def segmentation(folder: Path) -> None:
    for name in ("scan.tif", "Plug.tif"):
        shutil.copy(scan_file("bentheimer_grey_128"), folder / name)
    reading = [folder / "Plug.tif", "--voxel-um", 3, "--threshold", "auto"]
    arenite("project", folder / "week.arenite", "--add-scan", *reading)
    arenite("project", folder / "week.arenite", "--rename", "Plug.tif", "--name", "Plug")


def wells(_: Path) -> None:
    """Its first command writes what the others read."""


def manual(folder: Path) -> None:
    path = f"{Path(sys.argv[1]).parent}:{os.environ['PATH']}"
    for prepare in (commands, example, microporosity, segmentation, wells):
        page, start = prepare.__name__, time.perf_counter()
        (folder / page).mkdir()
        prepare(folder / page)
        script = ["bash", "-exc", "".join(blocks(page, "sh"))]
        subprocess.run(script, cwd=folder / page, env=os.environ | {"PATH": path}, check=True)
        print(f"docs/{page}.md: {time.perf_counter() - start:.0f} s", flush=True)
