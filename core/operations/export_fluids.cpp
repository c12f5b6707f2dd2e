#include "operations/export_fluids.h"

#include "base/fields.h"
#include "io/volumes/volume_files.h"
#include "study/rock/rock_flow.h"

namespace arenite::operations {

Parameter process_parameter(Process& process) {
    return Parameter(Parameter::Enumerated(process), "process", "Process",
                     "The displacement: CO₂ enters in drainage, and brine returns in imbibition.")
        .among({{"drainage", "Drainage"}, {"imbibition", "Imbibition"}});
}

Parameters parameters(FluidStage& stage) {
    return {process_parameter(stage.process),
            Parameter(&stage.gas_saturation, "sg", "CO₂ saturation",
                      "The gas saturation of the volume of fluids, as in the rock's curves.")
                .from(0, 1, 0.05)
                .otherwise("At the end")};
}

FluidVolume::FluidVolume(const Rock& rock, const FlowParameters& asked, FluidStage stage,
                         const Path& file, const Job& job)
    : voxel_m_(rock.voxel_m()) {
    if (extension_of(file) == ".mhd") {
        throw InputError("MetaImage is written for pnextract, with only pore and grain. Write the "
                         "fluids as TIFF, VTI, HDF5 or NumPy.");
    }
    require_in_range(stage);
    require_known_microporosity(rock, asked.settings);
    sink_ = volume_sink(file);
    auto [network, fluids] = rock_fluids(rock, asked.axis, asked.settings, stage.process, job);
    network_ = std::move(network);
    const double wanted = stage.gas_saturation.value_or(
        stage.process == Process::drainage ? fluids.most_gas() : fluids.least_gas());
    // The curves' own ends differ from the voxels' by less than this.
    constexpr double margin = 0.02;
    if (wanted < fluids.least_gas() - margin || wanted > fluids.most_gas() + margin) {
        throw InputError("The gas saturation of {:g} is outside this displacement, which runs "
                         "between {:.3f} and {:.3f}.",
                         wanted, fluids.least_gas(), fluids.most_gas());
    }
    labels_ = fluids.gas_at(wanted);
    std::ranges::transform(labels_.values(), rock.labels().values(), labels_.values().begin(),
                           [](std::uint8_t gas, std::uint8_t phase) { return phase + 2 * gas; });
    gas_saturation_ = fluids.nearest(wanted);
}

void FluidVolume::write(const Job& job) const {
    const std::string record = Fields::write([&](Fields& field) {
        field.derived("made_by", made_by());
        field.derived("labels", std::map<std::string, int>{
                                    {"grain", 0}, {"brine", 1}, {"microporous", 2}, {"gas", 3}});
        field.derived("sg", gas_saturation_);
    });
    write_volume(labels_, {labels_.shape(), voxel_m_, record}, *sink_, job);
}

} // namespace arenite::operations
