#pragma once

#include "generator/generate.h"

namespace arenite {

/// 4 × 4 × 4 cells in level layers, 1.5 standard deviations above and below the model's mean.
PorosityGrid demo_grid(const Model& model);

struct DemoResult {
    RockSummary summary;
    /// The mean error of cell porosity.
    double misfit = 0;
};

/// Generates the demo grid's rock, measures it, and writes grid.npy, rock.tif, s2.csv,
/// kr.csv and summary.json into `folder`, which is made if need be.
DemoResult write_demo(const Model& model, const Path& folder, const GenerationOptions& options,
                      const Job& job = {});

} // namespace arenite
