#pragma once

#include "base/result.h"
#include "flow/curves/curve_fits.h"
#include "study/well/permeability_trend.h"
#include "study/well/well_study.h"

namespace arenite {

/// P10, P50 and P90.
template <typename T>
using Bands = std::array<T, band_probabilities.size()>;

struct LevelResult {
    double porosity = 0;
    bool extrapolated = false;
    /// The share of the zone's net thickness that this level stands for.
    double weight = 0;
    Index failed = 0;
    /// One for each realisation that did not fail. Zero if it does not percolate.
    std::vector<double> realisations_kh_mD = {};
    std::vector<double> realisations_kv_mD = {};
    /// From the zone's trend.
    Bands<double> kh_mD = {};
    Bands<double> kv_mD = {};
    /// Empty if no realisation percolates along x.
    Bands<FlowCurves> drainage = {};
    Bands<FlowCurves> imbibition = {};

    [[nodiscard]] Index sealed() const { return std::ranges::count(realisations_kh_mD, 0.0); }
};

struct ZoneResult {
    /// From the levels' median curves, under the zone's name. Its Sw counts the bound water.
    SaturationRegion upscaled = {};
    /// The fingerprint of its model.
    std::string model = {};
    double net_m = 0;
    double out_of_range_m = 0;
    /// Over the net thickness: the log's mean, and k as an arithmetic and a harmonic mean.
    double porosity = 0;
    Bands<double> kh_mD = {};
    Bands<double> kv_mD = {};
    /// See PermeabilityTrend.
    std::vector<double> ln_kh_coefficients = {};
    std::vector<double> ln_kv_coefficients = {};
    std::optional<CurveFit> drainage_fit = std::nullopt;
    std::optional<CurveFit> imbibition_fit = std::nullopt;
    /// As a share of all pore volume. A study of the first revision has none.
    std::optional<double> bound_water = std::nullopt;
    std::vector<LevelResult> levels = {};
};

struct StudyResult : Result {
    std::string log_name;
    StudySettings settings;
    /// What the study has assumed, after its warnings.
    std::vector<std::string> notes;
    /// One for each zone of the settings.
    std::vector<ZoneResult> zones;
    /// Gaps outside the zones, in shale, and outside the model's range.
    WellLog permeability;
    /// The tables, the log and the report, by their names.
    std::map<std::string, std::string> files;
};

void fields(Fields& field, LevelResult& level);
void fields(Fields& field, ZoneResult& zone);
/// Those of results.json, which has neither the permeability log nor the files.
void fields(Fields& field, StudyResult& study);
/// A line for each zone.
std::string describe(const StudyResult& study);

} // namespace arenite
