"""Runs arenite-cli, which ARENITE_CLI names."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import pytest

SHARED = Path(os.environ.get("ARENITE_TEST_DATA", "../shared")).resolve()
needs_data = pytest.mark.skipif(not (SHARED / "data").exists(), reason="no ARENITE_TEST_DATA")

PORES = (np.random.default_rng(1).random((12, 20, 35)) < 0.3).astype(np.uint8)


def attempt(*arguments: object) -> subprocess.CompletedProcess[str]:
    command = [os.environ["ARENITE_CLI"], *map(str, arguments), "--json"]
    return subprocess.run(command, capture_output=True, text=True, errors="replace")


def run(*arguments: object) -> dict[str, Any]:
    """The command's JSON, with what it wrote to stderr as "stderr"."""
    done = attempt(*arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) | {"stderr": done.stderr}


def refusal(*arguments: object) -> str:
    done = attempt(*arguments)
    assert (done.returncode, done.stdout) == (2, ""), done.stderr
    return done.stderr


def read(*arguments: object) -> tuple[np.ndarray, dict[str, Any]]:
    result = run("convert", arguments[0], "read.npy", *arguments[1:])
    return np.load("read.npy"), result
