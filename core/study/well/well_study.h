#pragma once

#include "base/job.h"
#include "flow/flow_settings.h"
#include "generator/model.h"
#include "io/tables/saturation_tables.h"
#include "well/conditioning.h"

#include <map>

namespace arenite {

struct Zone {
    std::string name;
    /// Depths of the shifted log. The top belongs to the zone, and the base does not.
    double top_m = 0;
    double base_m = 0;
    /// A key of Study::models.
    std::string model = "starter";
};

/// All that the user chooses.
struct StudySettings {
    Conditioning conditioning = {};
    std::vector<Zone> zones = {};
    Index levels = 5;
    Index realisations = 5;
    Shape cells{4, 4, 4};
    std::uint64_t seed = 0;
    bool draft = false;
    Fluids fluids = {};
    TableOptions tables = {};
    /// As a share of all pore volume, in place of what the ties or the correlation give.
    std::optional<double> bound_water = std::nullopt;

    /// For each realisation. Bound water belongs to the beds, and is counted when they are joined.
    [[nodiscard]] FlowSettings flow() const {
        return {.fluids = fluids, .bound_water = {.share = 0}, .for_table = true};
    }
};

/// All but the zones and the ties.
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
