#pragma once

#include "operations/generate.h"

namespace arenite::operations {

struct DemoResult : Result {
    RockSummary summary;
    /// The mean error of cell porosity.
    double misfit = 0;
};

void fields(Fields& field, DemoResult& demo);

/// Generates the demo grid's rock, checks it, and writes grid.npy, rock.tif, s2.csv, kr.csv,
/// summary.json, synthetic.las and study.json into `folder`, which is made if need be.
DemoResult write_demo(const Model& model, const GenerateParameters& generation, const Path& folder,
                      const Job& job = {});

} // namespace arenite::operations
