#pragma once

#include "well/porosity_curve.h"

namespace arenite {

/// The porosity that a scan resolves, or that a plug has, at a depth of the shifted log.
struct Tie {
    double depth_m = 0;
    double porosity = 0;
};

struct Conditioning {
    PorosityChoice porosity = {};
    /// Added to the log's depths.
    double depth_shift_m = 0;
    /// Rock is shale where this curve, of gamma ray or shale volume, exceeds the cut-off.
    std::string shale_curve = {};
    std::optional<double> shale_cutoff = std::nullopt;
    std::vector<Tie> ties = {};
};

/// All but the ties.
Parameters parameters(Conditioning& conditioning);

/// From the log's porosity to that which CT resolves.
struct PorosityCalibration {
    double slope = 1;
    double intercept = 0;
    /// The log's porosity and the tie's, for each tie.
    std::vector<double> log_porosity = {};
    std::vector<double> tie_porosity = {};

    [[nodiscard]] double resolved(double porosity) const {
        return std::clamp(slope * porosity + intercept, 0.0, 1.0);
    }
    /// A sentence with the fit and how many points it has.
    [[nodiscard]] std::string describe() const;
};

enum class SampleStatus : std::uint8_t { reservoir, missing, flagged, shale };

struct ConditionedLog {
    /// At shifted depths.
    PorosityLog log;
    std::vector<SampleStatus> status = {};
    /// What each sample stands for: halfway to its neighbours, but not across missing rows.
    std::vector<double> thickness_m = {};
    PorosityCalibration calibration = {};

    /// The resolved porosity at a depth. Throws InputError that says why if there is none.
    [[nodiscard]] double porosity_at(double depth_m) const;
    /// The means of `layers` equal parts of an interval. Throws InputError if one has no reservoir.
    [[nodiscard]] std::vector<double> porosity_trend(double top_m, double base_m,
                                                     Index layers) const;
};

/// Throws InputError for a curve that is absent, and if there are ties but none in reservoir rock.
ConditionedLog condition(const WellLog& log, const Conditioning& conditioning);

/// A first guess at a shale cut-off: halfway between the curve's P10 and P90.
double midway_cutoff(const LogCurve& curve);

/// Each depth of a table of plugs that has a porosity.
std::vector<Tie> ties_from(const PorosityLog& plugs);

} // namespace arenite
