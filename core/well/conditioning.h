#pragma once

#include "well/plugs.h"
#include "well/porosity_calibration.h"
#include "well/porosity_curve.h"

namespace arenite {

/// A porosity that was measured at a depth of the shifted log.
struct Tie {
    double depth_m = 0;
    double porosity = 0;
    /// Whether it is only what a scan resolves, and not the total.
    bool resolved = false;
};

struct Conditioning {
    PorosityChoice porosity = {};
    /// Added to the log's depths.
    double depth_shift_m = 0;
    /// Rock is shale where this curve, of gamma ray or shale volume, exceeds the cut-off.
    std::string shale_curve = {};
    std::optional<double> shale_cutoff = std::nullopt;
    std::vector<Tie> ties = {};
    /// By depth.
    std::vector<Plug> plugs = {};
    /// Added to the plugs' depths.
    double plug_shift_m = 0;
};

/// All but the ties and the plugs.
Parameters parameters(Conditioning& conditioning);

enum class SampleStatus : std::uint8_t { reservoir, missing, flagged, shale };

struct ConditionedLog {
    /// At shifted depths.
    PorosityLog log;
    std::vector<SampleStatus> status = {};
    /// What each sample stands for: halfway to its neighbours, but not across missing rows.
    std::vector<double> thickness_m = {};
    double usual_step_m = 0;
    /// From the log's porosity to the plugs', and from that to what scans resolve.
    PorosityCalibration total = {};
    PorosityCalibration resolved = {};

    /// The sample that stands for a depth, if one does.
    [[nodiscard]] std::optional<std::size_t> sample_at(double depth_m) const;
    /// A curve of the log at any depth: between the two samples around it if they are alike, or
    /// else at the nearest. A gap where there is none.
    [[nodiscard]] double value_near(const std::vector<double>& values, double depth_m) const;
    /// The log's own porosity at any depth, or a gap where it has none or a bad one.
    [[nodiscard]] double log_porosity_near(double depth_m) const;
    [[nodiscard]] double total_porosity(std::size_t sample) const {
        return total.at(log.porosity[sample]);
    }
    /// Sentences with the calibrations and how many ties they have.
    [[nodiscard]] std::string describe_calibration() const;

    /// The porosity for a grid at a depth: what scans resolve, or without them the total. Throws
    /// InputError that says why if there is none.
    [[nodiscard]] double porosity_at(double depth_m) const;
    /// The means of `layers` equal parts of an interval. Throws InputError if one has no reservoir.
    [[nodiscard]] std::vector<double> porosity_trend(double top_m, double base_m,
                                                     Index layers) const;
};

/// Throws InputError for a curve that is absent, and if there are ties but none in reservoir rock.
ConditionedLog condition(const WellLog& log, const Conditioning& conditioning);

/// A first guess at a shale cut-off: halfway between the curve's P10 and P90.
double midway_cutoff(const LogCurve& curve);

} // namespace arenite
