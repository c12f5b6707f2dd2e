#pragma once

#include "operations/import_scan.h"
#include "study/sweep/sweep.h"

namespace arenite::operations {

/// What a sweep works on: one rock, or a model and a grid.
struct SweepInput {
    NamedRock sample = {};
    std::shared_ptr<const Model> model = nullptr;
    Grid grid = {};
    std::string device = "auto";
};

/// Keeps each case in `folder` as it ends, and computes only those that are not there. A case that
/// fails is recorded in the result, and tried again by the next run. Throws InputError, before any
/// work, for a sweep that is not valid, and if every case fails.
SweepResult run_sweep(const SweepInput& input, Sweep sweep, const Path& folder,
                      const Job& job = {});

/// The keys of a sweep's file that say what it works on.
struct SweepSources {
    Path volume = {};
    Path grid = {};
    Path model = "starter";
    ImportOptions reading = {};
};

/// Without the options for reading the volume.
Parameters parameters(SweepSources& sources);

struct OpenedSweep {
    SweepInput input;
    Sweep sweep;
    /// The files that it was read from.
    std::vector<Path> sources;
    Warnings warnings = {};
};

/// From a JSON file, or from a sweep's result in a project. Throws InputError.
OpenedSweep open_sweep(const Path& path, const Job& job = {});

} // namespace arenite::operations
