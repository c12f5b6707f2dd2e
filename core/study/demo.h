#pragma once

#include "generator/generate.h"
#include "study/well_study.h"

namespace arenite {

/// 4 × 4 × 4 cells in level layers, 1.5 standard deviations above and below the model's mean.
PorosityGrid demo_grid(const Model& model);

/// 40 m of made-up porosity and gamma ray: two sands around the model's mean, between shales.
WellLog demo_log(const Model& model);

/// A small study of that log with the starter model.
StudySettings demo_study();

struct DemoResult {
    RockSummary summary;
    /// The mean error of cell porosity.
    double misfit = 0;
};

/// Generates the demo grid's rock, measures it, and writes grid.npy, rock.tif, s2.csv,
/// kr.csv, summary.json, synthetic.las and study.json into `folder`, which is made if need be.
DemoResult write_demo(const Model& model, const Path& folder, const GenerationOptions& options,
                      const Job& job = {});

} // namespace arenite
