#include "study/well/unresolved_pores.h"

#include "base/units.h"

namespace arenite {

namespace {

double bound_to_free(double share) {
    return share / (1 - share);
}

double correlated_share(double porosity, double k_mD) {
    return timur_coates_share(porosity, k_mD * units::millidarcy);
}

} // namespace

UnresolvedPores::UnresolvedPores(const StudySettings& settings, const Zone& zone,
                                 const PorosityCalibration& scans, double resolved_pc_range)
    : fixed_(settings.bound_water) {
    if (fixed_) {
        origin_ = "as given";
        return;
    }
    if (!scans.from.empty()) {
        scans_ = scans;
        origin_ = "the porosity that the scans do not resolve";
        return;
    }
    // A sample is the model's rock at another pore size, so its resolved pores end at the same
    // multiple of its median Pc.
    std::vector<std::string> names;
    double sum = 0;
    for (const LabCurve& curve : settings.lab_curves) {
        if (curve.pc && zone.has(curve)) {
            const double median = LabPc(*curve.pc, mercury_adhesion).at(0.5);
            sum += interpolate(curve.pc->pressure_Pa, curve.pc->wetting_saturation,
                               resolved_pc_range * median);
            names.push_back(curve.name);
        }
    }
    if (!names.empty()) {
        from_pc_ = std::clamp(sum / static_cast<double>(names.size()), 0.0, largest_bound_share);
        origin_ = "from the Pc of " + listed(names, 3);
    }
}

bool UnresolvedPores::tie_to(const std::vector<CoreSaturation>& plugs) {
    // With more brine than this a plug is from the transition zone or below it.
    constexpr double wettest = 0.6;
    std::vector<double> factors;
    for (const CoreSaturation& plug : plugs) {
        if (plug.sw < wettest) {
            factors.push_back(bound_to_free(plug.sw) /
                              bound_to_free(correlated_share(plug.porosity, plug.k_mD)));
        }
    }
    // A few dry plugs among many wet ones have lost their brine on the way to the laboratory.
    if (fixed_ || scans_ || factors.size() < 3 || 3 * factors.size() < plugs.size()) {
        return false;
    }
    std::ranges::sort(factors);
    factor_ = quantile(factors, 0.5);
    from_pc_.reset();
    origin_ = text("from the water saturations of {} plugs, which scale the Timur-Coates "
                   "correlation by {:.2f}",
                   factors.size(), factor_);
    return true;
}

double UnresolvedPores::share(double porosity, double k_mD) const {
    const double ratio = factor_ * bound_to_free(correlated_share(porosity, k_mD));
    return std::clamp(fixed_.value_or(scans_ ? 1 - scans_->at(porosity) / porosity
                                             : from_pc_.value_or(ratio / (1 + ratio))),
                      0.0, largest_bound_share);
}

} // namespace arenite
