#include "study/well/study_files.h"

#include "base/installation.h"
#include "base/text.h"
#include "io/logs/log_files.h"
#include "io/tables/tables.h"
#include "study/rock/rock_tables.h"
#include "study/well/study_report.h"

namespace arenite {

namespace {

std::string levels_csv(const StudyResult& result) {
    std::vector<Column> columns{{"zone"},         {"extrapolated"}, {"porosity_fraction"},
                                {"realisations"}, {"failed"},       {"not_percolating"}};
    for (const char* direction : {"kh", "kv"}) {
        for (const char* band : band_names) {
            columns.push_back({text("{}_{}_mD", direction, band)});
        }
    }
    columns.push_back({"controlling_radius_voxels"});
    Column rocks{"learned_rock"};
    for (const ZoneResult& zone : result.zones) {
        for (const LevelResult& level : zone.levels) {
            rocks.words.push_back(zone.upscaled.learned_rock);
            std::vector<double> row{
                level.porosity,
                static_cast<double>(std::ssize(level.realisations_kh_mD) + level.failed),
                static_cast<double>(level.failed), static_cast<double>(level.sealed())};
            row.insert(row.end(), level.kh_mD.begin(), level.kh_mD.end());
            row.insert(row.end(), level.kv_mD.begin(), level.kv_mD.end());
            row.push_back(level.controlling_radius_voxels.value_or(gap));
            add_row(columns, {zone.upscaled.name, level.extrapolated ? "yes" : "no"}, row);
        }
    }
    columns.push_back(rocks);
    return csv_table(columns);
}

std::string curves_csv(const StudyResult& result) {
    std::vector<Column> columns{
        {"zone"}, {"extrapolated"}, {"process"}, {"band"}, {"porosity_fraction"},
        {"sw"},   {"pc_Pa"},        {"krw"},     {"krg"}};
    Column rocks{"learned_rock"};
    for (const ZoneResult& zone : result.zones) {
        // Once for each zone, as the table is long.
        rocks.words.resize(columns.front().words.size());
        rocks.words.push_back(zone.upscaled.learned_rock);
        for (const LevelResult& level : zone.levels) {
            for (std::size_t each = 0; each < 2 * band_names.size(); ++each) {
                const bool drains = each < band_names.size();
                const std::size_t band = each % band_names.size();
                const FlowCurves& curves = (drains ? level.drainage : level.imbibition)[band];
                for (std::size_t row = 0; row < curves.sw.size(); ++row) {
                    add_row(columns,
                            {zone.upscaled.name, level.extrapolated ? "yes" : "no",
                             drains ? "drainage" : "imbibition", band_names[band]},
                            {level.porosity, curves.sw[row], curves.pc_Pa[row], curves.krw[row],
                             curves.krg[row]});
                }
            }
        }
    }
    columns.push_back(rocks);
    return csv_table(columns);
}

std::string tables_text(const StudyPlan& plan, const StudyResult& result) {
    std::vector<std::string> comments{text("{}, from {} of {}, seed {}.", made_by(),
                                           plan.log.log.curve, plan.log_name, plan.settings.seed),
                                      describe_flow_settings({plan.settings.fluids})};
    std::vector<SaturationRegion> regions;
    for (const RegionResult* region : result.regions()) {
        const SaturationRegion& curves = regions.emplace_back(region->upscaled);
        const std::size_t zone = regions.size() - 1;
        const std::string where =
            zone < plan.zones.size()
                ? text(", {:g} to {:g} m, model {}", plan.zones[zone].zone.top_m,
                       plan.zones[zone].zone.base_m, result.zones[zone].model)
                : "";
        comments.push_back(
            text("SATNUM {}: {}{}. {}.", region->satnum, curves.name, where, describe(*region)));
        comments.push_back(describe_end_points(end_points(curves.drainage, curves.imbibition)));
    }
    comments.insert(comments.end(), result.notes.begin(), result.notes.end());
    return saturation_tables(regions, plan.settings.tables, comments);
}

} // namespace

const char* tables_name(const StudySettings& settings) {
    return settings.tables.keyword == "CSV" ? "tables.csv" : "tables.inc";
}

std::map<std::string, std::string> study_files(const StudyPlan& plan, const StudyResult& result) {
    std::string notes = made_by();
    for (const std::string& note : result.notes) {
        notes += '\n' + single_line(note);
    }
    return {{"permeability.las", las_text(result.permeability, notes)},
            {"levels.csv", levels_csv(result)},
            {"curves.csv", curves_csv(result)},
            {"report.html", study_report(plan, result)},
            {tables_name(plan.settings), tables_text(plan, result)}};
}

} // namespace arenite
