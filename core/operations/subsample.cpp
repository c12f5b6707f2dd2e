#include "operations/subsample.h"

#include "flow/flow_settings.h"
#include "flow/network/representative_volume.h"

namespace arenite::operations {

Subsamples subsample(const NamedRock& sample, Axis axis, const Job& job) {
    require_known_microporosity(sample.rock, {});
    Subsamples result;
    result.provenance.source = sample.name;
    for (const SubsampleResult& box :
         representative_volume(sample.rock, axis, job.part(0, 1, "Measuring subsamples"))) {
        result.shapes.push_back(box.shape);
        result.porosity.push_back(box.porosity);
        result.permeability_m2.push_back(box.permeability_m2);
    }
    return result;
}

} // namespace arenite::operations
