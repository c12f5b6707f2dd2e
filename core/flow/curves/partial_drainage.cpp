#include "flow/curves/partial_drainage.h"

#include "flow/curves/two_phase.h"

namespace arenite {

void end_drainage_at(double pc_Pa, FlowCurves& drainage, FlowCurves& imbibition) {
    if (drainage.sw.empty() || imbibition.sw.empty() || drainage.pc_Pa.back() <= pc_Pa) {
        return;
    }
    const FlowCurves whole = drainage;
    const EndPoints ends = end_points(whole, imbibition);
    const Index kept = std::ranges::upper_bound(whole.pc_Pa, pc_Pa) - whole.pc_Pa.begin();
    for (const auto column : flow_columns) {
        (drainage.*column).resize(kept);
        (drainage.*column).push_back(interpolate(whole.pc_Pa, whole.*column, pc_Pa));
    }
    drainage.pc_Pa.back() = pc_Pa;
    const double initial = 1 - drainage.sw.back();
    const std::optional<double> land = ends.land_c();
    // Gas that has never flowed stays.
    const double residual = std::max(land ? initial / (1 + std::max(*land, 0.0) * initial) : 0,
                                     std::min(initial, ends.critical));
    const double mobile = ends.largest - ends.residual;
    for (std::size_t row = 0; row < imbibition.sw.size(); ++row) {
        const double before = imbibition.sw[row];
        const double left =
            mobile > 0 ? std::clamp((1 - before - ends.residual) / mobile, 0.0, 1.0) : 0;
        const double sw = 1 - std::lerp(residual, initial, left);
        // Each column keeps its ratio to drainage's. That of brine fades as less gas has entered.
        const auto ratio = [&](std::vector<double> FlowCurves::* column) {
            const double drained = drainage_value(whole, column, before);
            return drained > 0 ? (imbibition.*column)[row] / drained : 1;
        };
        const auto drained = [&](std::vector<double> FlowCurves::* column) {
            return drainage_value(drainage, column, sw);
        };
        const double krw =
            std::min(drained(&FlowCurves::krw) *
                         std::pow(std::min(ratio(&FlowCurves::krw), 2.0), initial / ends.largest),
                     1.0);
        const double krg = drained(&FlowCurves::krg) * ratio(&FlowCurves::krg);
        const double pc = row > 0 ? drained(&FlowCurves::pc_Pa) * ratio(&FlowCurves::pc_Pa) : pc_Pa;
        imbibition.sw[row] = sw;
        imbibition.krw[row] =
            row > 0 ? std::max(krw, imbibition.krw[row - 1]) : drainage.krw.back();
        imbibition.krg[row] =
            row > 0 ? std::min(krg, imbibition.krg[row - 1]) : drainage.krg.back();
        imbibition.pc_Pa[row] = row > 0 ? std::min(pc, imbibition.pc_Pa[row - 1]) : pc;
    }
}

} // namespace arenite
