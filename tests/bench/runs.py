"""Runs arenite-cli and the peers as child processes, and measures them."""

import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

DATA = Path(os.environ["ARENITE_TEST_DATA"])
BEREA = "berea_400"
RELEASE = "6ce2f98"


@dataclass
class Run:
    result: dict[str, Any]
    wall_s: float
    cpu_s: float
    peak_mib: float

    def __str__(self) -> str:
        return f"{self.cpu_s:.1f} CPU s, {self.wall_s:.1f} s wall, {self.peak_mib:.0f} MiB"


def measured(command: list[object], cores: int | None = None) -> Run:
    allowed = sorted(os.sched_getaffinity(0))[:cores]
    start = time.perf_counter()
    with tempfile.TemporaryFile("w+") as errors:
        child = subprocess.Popen(
            [str(word) for word in command],
            stdout=subprocess.PIPE,
            stderr=errors,
            preexec_fn=lambda: os.sched_setaffinity(0, allowed),
        )
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            errors.seek(0)
            sys.exit(f"{command} ended with status {status}:\n{errors.read()}")
    return Run(
        json.loads(output.splitlines()[-1]),
        time.perf_counter() - start,
        usage.ru_utime + usage.ru_stime,
        usage.ru_maxrss / 1024,
    )


def arenite(*arguments: object, cores: int | None = None) -> Run:
    return measured([sys.argv[1], *arguments, "--json"], cores)


def release(*arguments: object) -> Run:
    """Runs the last release's command, which is built in build/release the first time."""
    root = Path(__file__).parents[2]
    source = root / "build" / "release"
    program = source / "build" / "default" / "bin" / "arenite-cli"
    if not program.exists():
        source.mkdir(exist_ok=True)
        archive = subprocess.check_output(["git", "-C", root, "archive", RELEASE])
        subprocess.run(["tar", "-x", "-C", source], input=archive, check=True)
        # With its own libraries, which a variable of this environment must not hide.
        ours = ("CONDA", "PIXI", "CMAKE", "CC", "CXX", "CFLAGS", "CPPFLAGS", "LDFLAGS")
        bare = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
        bare["PATH"] = ":".join(
            part for part in bare["PATH"].split(":") if ".pixi/envs" not in part
        )
        build = ["./dev", "build", "arenite-cli"]
        subprocess.run(build, cwd=source, env=bare, check=True, stdout=sys.stderr)
    return measured([program, *arguments, "--json"])


def peer(*arguments: object) -> Run:
    return measured([sys.executable, Path(__file__).with_name("peers.py"), *arguments])


def reference(rock: str) -> dict[str, Any]:
    return json.loads((DATA / "reference" / f"{rock}.json").read_text())


def scan_file(rock: str) -> Path:
    return DATA / "data" / "volumes" / f"{rock}.tif"


def scan(rock: str, crop: str | None = None) -> list[object]:
    """The arguments that read a scan of the test data."""
    options = ["--pore", 1, "--voxel-um", reference(rock)["voxel_um"]]
    return [scan_file(rock), *options, *(["--crop", crop] if crop else [])]
