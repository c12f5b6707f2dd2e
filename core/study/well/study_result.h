#pragma once

#include "base/result.h"
#include "flow/curves/curve_fits.h"
#include "study/well/thickness.h"
#include "study/well/well_study.h"
#include "well/core_permeability.h"
#include "well/depth_match.h"

namespace arenite {

/// The model's rock at one CT-resolved porosity, at its own pore size and without bound water. Its
/// bands are the scatter between realisations.
struct LevelResult {
    double porosity = 0;
    bool extrapolated = false;
    /// The share of the zone's net thickness that this level stands for.
    double weight = 0;
    Index failed = 0;
    /// Why the last of those did.
    std::string failure = {};
    /// The median of the realisations that percolate.
    std::optional<double> controlling_radius_voxels = std::nullopt;
    /// One for each realisation that did not fail. Zero if it does not percolate.
    std::vector<double> realisations_kh_mD = {};
    std::vector<double> realisations_kv_mD = {};
    /// From the model's trend.
    Bands<double> kh_mD = {};
    Bands<double> kv_mD = {};
    /// Empty if no realisation percolates along x.
    Bands<FlowCurves> drainage = {};
    Bands<FlowCurves> imbibition = {};

    [[nodiscard]] Index sealed() const { return std::ranges::count(realisations_kh_mD, 0.0); }
    [[nodiscard]] bool has_curves() const { return !drainage[1].sw.empty(); }
    [[nodiscard]] bool under_resolved() const;
};

/// A zone or a rock type, which has a table.
struct RegionResult {
    /// Its Sw counts the bound water.
    SaturationRegion upscaled = {};
    Index satnum = 0;
    /// Of a rock type, only the net thickness.
    Thicknesses metres = {};
    double extrapolated_m = 0;
    /// Over the net thickness: total porosity, and k as an arithmetic and a harmonic mean of each
    /// of the log's three curves.
    double porosity = 0;
    Bands<double> kh_mD = {};
    Bands<double> kv_mD = {};
    /// As a share of all pore volume. A study of the first revision has none.
    std::optional<double> bound_water = std::nullopt;
    /// Whether its table ignores the user's largest Pc, at which gas would not cross it.
    bool past_largest_pc = false;
};

/// A laboratory's Pc for the study's fluids, and that of the model's rock with the sample's k.
struct PcComparison {
    std::string name;
    std::vector<double> sw;
    std::vector<double> pc_Pa;
    std::vector<double> model_sw;
    std::vector<double> model_pc_Pa;
    /// See LabPc::misfit().
    double misfit = gap;
};

struct ZoneResult : RegionResult {
    /// The fingerprints of its model, and of all that decides its levels.
    std::string model = {};
    std::string realisations = {};
    std::string bound_water_origin = {};
    /// Of the model's rock. See PermeabilityTrend.
    std::vector<double> ln_kh_coefficients = {};
    std::vector<double> ln_kv_coefficients = {};
    /// The k of its realisations, as multiples of their median.
    Bands<double> realisation_scatter = {1, 1, 1};
    Index plugs = 0;
    std::optional<double> plug_mean_kh_mD = std::nullopt;
    std::vector<PcComparison> lab_pc = {};
    /// To the measured k_r, if there is any.
    double drainage_kr_misfit = gap;
    double imbibition_kr_misfit = gap;
    std::optional<CurveFit> drainage_fit = std::nullopt;
    std::optional<CurveFit> imbibition_fit = std::nullopt;
    /// From the coarsest on. Empty unless it is split.
    std::vector<RegionResult> rock_types = {};
    std::vector<LevelResult> levels = {};
};

struct CoreResult {
    /// Those in reservoir rock with a horizontal k, and those of them with a vertical one too.
    Index plugs = 0;
    Index vertical_plugs = 0;
    std::optional<CrossValidation> error = std::nullopt;
    std::optional<DepthMatch> depth_match = std::nullopt;
};

struct StudyResult : Result {
    std::string log_name;
    StudySettings settings;
    /// What the study has assumed, after its warnings.
    std::vector<std::string> notes;
    /// A study of 0.1.0 has none, and its bands are only the scatter between realisations.
    std::optional<CoreResult> core;
    /// One for each zone of the settings.
    std::vector<ZoneResult> zones;
    /// k has gaps outside the zones' net rock.
    WellLog permeability;
    /// The tables, the log and the report, by their names.
    std::map<std::string, std::string> files;

    /// The zones and then their rock types, by SATNUM.
    [[nodiscard]] std::vector<const RegionResult*> regions() const;
};

void fields(Fields& field, LevelResult& level);
void fields(Fields& field, RegionResult& region);
void fields(Fields& field, PcComparison& lab);
void fields(Fields& field, ZoneResult& zone);
void fields(Fields& field, CoreResult& core);
/// Those of results.json, which has neither the permeability log nor the files.
void fields(Fields& field, StudyResult& study);
/// Its thicknesses, porosity and k, in a sentence.
std::string describe(const RegionResult& region);
std::string describe(const CrossValidation& error);
/// A line for each zone and rock type.
std::string describe(const StudyResult& study);

} // namespace arenite
