#include "operations/check.h"

#include "base/fields.h"
#include "base/grid.h"
#include "operations/flow.h"
#include "study/rock/summary.h"

namespace arenite::operations {

RockCheck check(const NamedRock& sample, const FlowParameters& asked, const Job& job) {
    const FlowParameters ready = prepared(asked);
    require_known_microporosity(sample.rock, ready.settings);
    const PoreMask& pores = sample.rock.pores();
    const SampleSize size = require_thick_enough(sample.rock.labels());
    const auto [summary, network, flow] =
        measure_rock(sample.rock, ready.axis, ready.settings, job.part(0, 0.95));
    RockCheck result{voxel_result(sample, size, ready, network, flow),
                     pores.shape(),
                     summary,
                     {},
                     picture_of(network, flow),
                     porosity_profile(sample.rock)};
    if (count(pores.shape() / cell_voxels) > 0) {
        const PorosityGrid cells = cell_porosity(sample.rock);
        result.cell_porosity.assign(cells.values().begin(), cells.values().end());
    }
    return result;
}

std::string settings_text(const FlowParameters& asked) {
    return to_json(asked);
}

FlowParameters settings_from(const std::string& kept) {
    try {
        auto asked = from_json<FlowParameters>(kept);
        asked.revision = flow_revision;
        return asked;
    } catch (const InputError&) {
        return {};
    }
}

} // namespace arenite::operations
