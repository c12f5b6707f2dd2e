#pragma once

#include "study/well/model_rock.h"
#include "study/well/unresolved_pores.h"

namespace arenite {

/// The rock at one sample of the log.
struct NetSample {
    std::size_t place = 0;
    double thickness_m = 0;
    /// Total porosity, and the share of it that holds bound water.
    double porosity = 0;
    double bound_water = 0;
    Bands<double> kh_mD = {};

    [[nodiscard]] double resolved_porosity() const { return porosity * (1 - bound_water); }
    /// Leverett's √(k / φ) in √mD, which is in proportion to the size of the pores.
    [[nodiscard]] double leverett_length() const {
        return std::sqrt(kh_mD[1] / resolved_porosity());
    }
};

struct NetZone {
    std::vector<NetSample> samples;
    UnresolvedPores unresolved;
    /// k_v / k_h within a bed.
    double anisotropy = 1;
    /// Those that have a horizontal k, at shifted depths.
    std::vector<Plug> plugs = {};
};

struct NetRock {
    /// One for each zone of the plan.
    std::vector<NetZone> zones;
    CoreResult core;
};

/// Gives each net sample its porosity, bound water and k: the model's, or with core the plugs'.
NetRock net_rock(const StudyPlan& plan, const std::vector<ModelRock>& rocks);

} // namespace arenite
