#pragma once

#include "base/slab_sink.h"
#include "flow/network/network.h"
#include "study/rock/flow_result.h"

namespace arenite::operations {

struct FluidStage {
    Process process = Process::drainage;
    /// With none, the end of the process.
    std::optional<double> gas_saturation = std::nullopt;
};

Parameters parameters(FluidStage& stage);
Parameter process_parameter(Process& process);

/// A volume in which grain is 0, brine 1 and gas 3, and the file that it is for.
class FluidVolume {
public:
    /// Throws InputError if the process never comes near the stage, or if the format cannot hold
    /// three labels.
    FluidVolume(const Rock& rock, const FlowParameters& asked, FluidStage stage, const Path& file,
                const Job& job);

    /// The nearest to the stage's that the voxels allow.
    [[nodiscard]] double gas_saturation() const { return gas_saturation_; }
    void write(const Job& job) const;
    /// The rock's network, which the fluids were placed by.
    [[nodiscard]] PoreNetwork take_network() { return std::move(network_); }

private:
    std::unique_ptr<SlabSink> sink_;
    PoreNetwork network_;
    Array3<std::uint8_t> labels_;
    double voxel_m_;
    double gas_saturation_ = 0;
};

} // namespace arenite::operations
