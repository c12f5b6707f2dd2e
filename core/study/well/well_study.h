#pragma once

#include "base/job.h"
#include "flow/flow_settings.h"
#include "generator/model.h"
#include "io/tables/saturation_tables.h"
#include "study/well/lab_curve.h"
#include "well/conditioning.h"

#include <map>

namespace arenite {

inline constexpr std::size_t max_zones = 100;

struct Zone {
    std::string name;
    /// Depths of the shifted log. The top belongs to the zone, and the base does not.
    double top_m = 0;
    double base_m = 0;
    /// A key of Study::models.
    std::string model = "starter";
    Index rock_types = 1;

    [[nodiscard]] bool has(double depth_m) const { return depth_m >= top_m && depth_m < base_m; }
    [[nodiscard]] bool has(const LabCurve& curve) const {
        return has(curve.depth_m.value_or(top_m));
    }
};

/// All that the user chooses.
struct StudySettings {
    Conditioning conditioning = {};
    std::vector<Zone> zones = {};
    Index levels = 5;
    Index realisations = 5;
    Shape cells{4, 4, 4};
    std::uint64_t seed = 0;
    /// No draft may enter a result, so this only draws a warning.
    bool draft = false;
    Fluids fluids = {};
    TableOptions tables = {};
    /// As a share of all pore volume, in place of what core or the correlation gives.
    std::optional<double> bound_water = std::nullopt;
    /// With commas between them.
    std::string guide_curves = {};
    std::vector<LabCurve> lab_curves = {};

    /// Bound water and the largest Pc belong to the beds, and the tension only scales Pc, so a
    /// realisation has none of the user's.
    [[nodiscard]] FlowSettings realisation_flow() const;
    [[nodiscard]] std::vector<KrPoint> lab_kr(const Zone& zone) const;
};

/// All but the zones, the ties, the plugs and the laboratory curves.
Parameters parameters(StudySettings& settings);
Parameters parameters(Zone& zone);
Parameters parameters(Tie& tie);

void fields(Fields& field, Zone& zone);
void fields(Fields& field, Tie& tie);
void fields(Fields& field, StudySettings& settings);
/// A study's own file may give a tie as a scan, so it reads the ties itself.
void fields_but_ties(Fields& field, StudySettings& settings);

struct Study {
    StudySettings settings;
    std::string log_name;
    WellLog log;
    std::map<std::string, std::shared_ptr<const Model>> models = {};
    Warnings warnings = {};
    /// The files that it was read from.
    std::vector<Path> sources = {};
};

} // namespace arenite
