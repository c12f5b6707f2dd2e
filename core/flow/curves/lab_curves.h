#pragma once

#include "base/kr_point.h"
#include "base/parameters.h"

namespace arenite {

/// The fluids of a laboratory's test of capillary pressure.
struct LabFluids {
    enum class Pair : std::uint8_t { mercury, air_brine, oil_brine };

    Pair pair = Pair::mercury;
    /// σ cos θ in N/m, in place of the pair's.
    std::optional<double> adhesion = std::nullopt;
};

Parameters parameters(LabFluids& fluids);
Parameter lab_process_parameter(Process& process);

/// σ cos θ of mercury against air: 485 mN/m at 140°.
inline constexpr double mercury_adhesion = 0.485 * 0.766044443118978;

/// With the pressures that mercury would have needed.
MercuryCurve as_mercury(MercuryCurve measured, const LabFluids& fluids);

/// Throws InputError unless it has two rows or more, in order.
void require_valid(const MercuryCurve& curve);

/// A measured curve as the drainage Pc of other fluids, or of the same rock at another pore size.
class LabPc {
public:
    /// `adhesion` is those fluids' σ cos θ, in N/m, over the pore size relative to the sample's.
    LabPc(const MercuryCurve& curve, double adhesion);

    /// Level past the curve's ends.
    [[nodiscard]] double at(double saturation) const;
    /// The largest difference of a drainage Pc from this one, as a share of this, from Sw 0.1 to
    /// 0.9 where both reach. A gap if they share no saturation.
    [[nodiscard]] double misfit(const FlowCurves& drainage) const;
    /// Gives drainage this Pc, and scales that of imbibition as drainage's at the same Sw.
    void tie(FlowCurves& drainage, FlowCurves& imbibition) const;

    /// By rising Sw.
    std::vector<double> sw;
    std::vector<double> pc_Pa;
};

/// The mean difference of a curve's k_r from the points of its process. A gap if there are none.
double kr_misfit(const FlowCurves& curves, const std::vector<KrPoint>& points, Process process);

} // namespace arenite
