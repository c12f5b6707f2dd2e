#pragma once

#include "study/well/well_study.h"

namespace arenite {

/// A plug's water saturation, with the log's porosity and k at its depth.
struct CoreSaturation {
    double porosity = 0;
    double k_mD = 0;
    double sw = 0;
};

/// The pores of a zone that a scan does not resolve, and whose brine never moves. Their share is
/// from the first of these that the study has: the user's, scans, core saturations, laboratory Pc
/// curves, and the Timur-Coates correlation.
class UnresolvedPores {
public:
    /// `resolved_pc_range` is that of the zone's ModelRock.
    UnresolvedPores(const StudySettings& settings, const Zone& zone,
                    const PorosityCalibration& scans, double resolved_pc_range);

    /// Scales the correlation to the plugs that lie at irreducible saturation. Returns false, and
    /// changes nothing, if they are too few.
    bool tie_to(const std::vector<CoreSaturation>& plugs);

    /// Of all pore volume, in rock of this total porosity and k.
    [[nodiscard]] double share(double porosity, double k_mD) const;
    /// A phrase that says where the share comes from.
    [[nodiscard]] const std::string& origin() const { return origin_; }

private:
    std::optional<double> fixed_;
    std::optional<double> from_pc_;
    std::optional<PorosityCalibration> scans_;
    /// Multiplies the correlation's ratio of bound to free pore volume.
    double factor_ = 1;
    std::string origin_ = timur_coates_origin;
};

} // namespace arenite
