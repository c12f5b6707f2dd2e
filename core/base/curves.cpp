#include "base/curves.h"

#include "base/fields.h"
#include "base/units.h"

#include <cmath>

namespace arenite {

void fields(Fields& field, TwoPointCurves& curves) {
    for (const Axis axis : {Axis::x, Axis::y, Axis::z}) {
        field.needed(name(axis), curves.along[axis]);
    }
    field.needed("radial", curves.radial);
}

void fields(Fields& field, FlowCurves& curves) {
    field.needed("sw", curves.sw);
    field.needed("pc_Pa", curves.pc_Pa);
    field.needed("krw", curves.krw);
    field.needed("krg", curves.krg);
    const std::size_t rows = curves.sw.size();
    if (curves.pc_Pa.size() != rows || curves.krw.size() != rows || curves.krg.size() != rows) {
        throw InputError("the columns of a k_r table differ in length");
    }
}

void fields(Fields& field, MercuryCurve& curve) {
    field.needed("pressure_Pa", curve.pressure_Pa);
    field.needed("wetting_saturation", curve.wetting_saturation);
}

void fields(Fields& field, RockSummary& summary) {
    field.needed("voxel_um", summary.voxel_m, units::micrometre);
    field.needed("porosity", summary.porosity);
    field.if_any("microporous_share", summary.microporous_share);
    field.if_any("solid_surface_per_m", summary.solid_surface_per_m);
    field.needed("specific_surface_per_m", summary.specific_surface_per_m);
    field.needed("euler_per_m3", summary.euler_per_m3);
    field.needed("s2", summary.s2);
    field.needed("axis", summary.flow_axis);
    field.needed("k_mD", summary.permeability_m2, units::millidarcy);
    field.needed("controlling_radius_voxels", summary.controlling_radius_voxels);
    field.needed("drainage", summary.drainage);
    field.needed("imbibition", summary.imbibition);
    revision_field(field, summary.curves_revision);
}

void revision_field(Fields& field, int& revision) {
    if (field.reading()) {
        revision = 1;
    }
    field("flow_revision", revision);
}

double interpolate(const std::vector<double>& x, const std::vector<double>& y, double at) {
    const Index next = std::ranges::upper_bound(x, at) - x.begin();
    return next == 0 ? y.front()
           : next == std::ssize(x)
               ? y.back()
               : std::lerp(y[next - 1], y[next], (at - x[next - 1]) / (x[next] - x[next - 1]));
}

double drainage_value(const FlowCurves& curves, std::vector<double> FlowCurves::* column,
                      double sw) {
    const std::vector<double>& values = curves.*column;
    for (std::size_t row = 1; row < curves.sw.size(); ++row) {
        if (curves.sw[row] <= sw && curves.sw[row] < curves.sw[row - 1]) {
            return std::lerp(values[row - 1], values[row],
                             (curves.sw[row - 1] - sw) / (curves.sw[row - 1] - curves.sw[row]));
        }
    }
    return values.empty() ? 0 : values.back();
}

FlowCurves by_falling_sw(FlowCurves curves) {
    if (!curves.sw.empty() && curves.sw.front() < curves.sw.back()) {
        for (const auto column : flow_columns) {
            std::ranges::reverse(curves.*column);
        }
    }
    return curves;
}

std::vector<double> radial_lags_um(const RockSummary& summary) {
    std::vector<double> lags(summary.s2.radial.size());
    for (std::size_t lag = 0; lag < lags.size(); ++lag) {
        lags[lag] = static_cast<double>(lag) * summary.voxel_m / units::micrometre;
    }
    return lags;
}

double quantile(std::span<const double> sorted, double probability) {
    const double place = probability * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     place - static_cast<double>(below));
}

} // namespace arenite
