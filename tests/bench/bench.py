"""Runs sections of the bench: bench.py ARENITE_CLI [SECTION...]."""

import sys
import tempfile
from pathlib import Path

from accuracy import grain_size, mean_porosity_only, other_rocks, permeability, starter
from manual import manual
from microporous import estaillades, estaillades_generated
from operations import operations
from runs import BEREA, DATA, scan_file
from speed import (
    generation,
    generation_against_release,
    large,
    length,
    network,
    parsers,
    presets,
    s2,
    scale,
    segmentation,
    stokes,
    stokes_against_release,
    threads,
    training,
    window,
)
from two_phase import against_release, floods, samples, trapping, voxels
from wells import core

BY_DEFAULT = (generation, presets, training, s2, network, threads, window)
SLOW = (
    operations,
    manual,
    generation_against_release,
    length,
    large,
    parsers,
    scale,
    segmentation,
    stokes,
    stokes_against_release,
    permeability,
    floods,
    samples,
    voxels,
    trapping,
    against_release,
    starter,
    grain_size,
    other_rocks,
    estaillades,
    estaillades_generated,
    mean_porosity_only,
    core,
)
SECTIONS = {section.__name__: section for section in (*BY_DEFAULT, *SLOW)}

if __name__ == "__main__":
    names = sys.argv[2:] or [section.__name__ for section in BY_DEFAULT]
    if not set(names) <= set(SECTIONS):
        sys.exit(f"The sections are: {' '.join(SECTIONS)}")
    if not scan_file(BEREA).exists():
        sys.exit(f"The bench needs the scans in {DATA}. Set ARENITE_TEST_DATA; see docs/code.md.")
    for name in names:
        print(f"\n== {name}", flush=True)
        with tempfile.TemporaryDirectory() as scratch:
            SECTIONS[name](Path(scratch))
