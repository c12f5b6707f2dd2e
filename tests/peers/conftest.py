"""Tests of arenite-cli against files that other programs write and read."""

from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def in_scratch(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
