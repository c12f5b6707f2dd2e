#pragma once

#include "generator/device.h"
#include "study/well/study_plan.h"

namespace arenite {

/// What one task found. The curves are for flow along x, and empty if it does not percolate so.
struct Outcome {
    double kh_mD = 0;
    double kv_mD = 0;
    double controlling_radius_voxels = 0;
    FlowCurves drainage = {};
    FlowCurves imbibition = {};
    /// Why there is no result, if there is none.
    std::string failure = {};
};

/// Every `parts`-th task, from the task `part` on.
struct Share {
    Index part = 0;
    Index parts = 1;
};

/// Runs the tasks of `share` that have no result in `folder` yet, and saves each as it ends.
/// Returns how many it ran. A task that fails is recorded so, and tried again by the next run.
Index run_tasks(const StudyPlan& plan, const Path& folder, Share share, Device device,
                const Job& job = {});

/// One for each task. Throws InputError, which names them, if some have not been run.
std::vector<Outcome> load_outcomes(const StudyPlan& plan, const Path& folder);

} // namespace arenite
