#pragma once

#include "study/well/net_rock.h"

namespace arenite {

/// Turns net samples of one zone into Pc and k_r. Each is its model's rock at its own porosity and
/// pore size, with its bound water, and with the Pc of the zone's laboratory curves if it has any.
class ZoneCurves {
public:
    /// The arguments must outlive it. There is at least one sample.
    ZoneCurves(const StudyPlan& plan, const Zone& zone, const ModelRock& rock,
               const std::vector<NetSample>& samples);

    /// Drainage and imbibition of some of the samples as level beds at one Pc. Without `max_pc_Pa`,
    /// drainage goes on until most of the pore volume is near its irreducible saturation.
    [[nodiscard]] SaturationRegion upscaled(const std::vector<NetSample>& part,
                                            std::optional<double> max_pc_Pa) const;

    /// Each laboratory Pc curve, beside that of the model's rock with the sample's k.
    [[nodiscard]] std::vector<PcComparison> comparisons() const;

private:
    struct TiedSample {
        const LabCurve* curve;
        MercuryCurve pc;
        NetSample rock;
    };
    struct Layer;

    [[nodiscard]] std::vector<Layer> layers_of(const std::vector<NetSample>& part) const;
    /// The whole drainage and imbibition, before the tie to the laboratory.
    [[nodiscard]] std::array<FlowCurves, 2> own_curves(std::size_t level,
                                                       const NetSample& sample) const;

    const Fluids& fluids_;
    const ModelRock& rock_;
    std::vector<TiedSample> tied_;
};

/// Up to `count` groups of like pore size, from the coarsest on.
std::vector<std::vector<NetSample>> split_by_pore_size(const std::vector<NetSample>& samples,
                                                       Index count);

} // namespace arenite
