#include "study/well/study_files.h"

#include "base/installation.h"
#include "base/text.h"
#include "io/logs/log_files.h"
#include "io/tables/tables.h"
#include "study/rock/rock_tables.h"
#include "study/well/study_report.h"

#include "base/text.h"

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
    for (const ZoneResult& zone : result.zones) {
        for (const LevelResult& level : zone.levels) {
            std::vector<double> row{
                level.porosity,
                static_cast<double>(std::ssize(level.realisations_kh_mD) + level.failed),
                static_cast<double>(level.failed), static_cast<double>(level.sealed())};
            row.insert(row.end(), level.kh_mD.begin(), level.kh_mD.end());
            row.insert(row.end(), level.kv_mD.begin(), level.kv_mD.end());
            add_row(columns, {zone.upscaled.name, level.extrapolated ? "yes" : "no"}, row);
        }
    }
    return csv_table(columns);
}

std::string curves_csv(const StudyResult& result) {
    std::vector<Column> columns{
        {"zone"}, {"extrapolated"}, {"process"}, {"band"}, {"porosity_fraction"},
        {"sw"},   {"pc_Pa"},        {"krw"},     {"krg"}};
    for (const ZoneResult& zone : result.zones) {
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
    return csv_table(columns);
}

/// Empty if no zone drains.
std::string tables_text(const StudyPlan& plan, const StudyResult& result) {
    std::vector<std::string> comments{text("{}, from {} of {}, seed {}.", made_by(),
                                           plan.log.log.curve, plan.log_name, plan.settings.seed),
                                      describe_flow_settings(plan.settings.flow())};
    std::vector<SaturationRegion> regions;
    for (std::size_t index = 0; const ZoneResult& zone : result.zones) {
        const Zone& asked = plan.zones[index++].zone;
        if (zone.upscaled.drains()) {
            regions.push_back(zone.upscaled);
            comments.push_back(text("SATNUM {}: {}, {:g} to {:g} m, model {}. Net {:.2f} m, "
                                    "porosity {:.3f}, kh {:.4g} mD, kv {:.4g} mD.",
                                    regions.size(), zone.upscaled.name, asked.top_m, asked.base_m,
                                    zone.model, zone.net_m, zone.porosity, zone.kh_mD[1],
                                    zone.kv_mD[1]));
            comments.push_back(
                describe_end_points(end_points(zone.upscaled.drainage, zone.upscaled.imbibition)));
        }
    }
    comments.insert(comments.end(), result.notes.begin(), result.notes.end());
    return regions.empty() ? "" : saturation_tables(regions, plan.settings.tables, comments);
}

} // namespace

const char* tables_name(const StudySettings& settings) {
    return settings.tables.keyword == "CSV" ? "tables.csv" : "tables.inc";
}

std::map<std::string, std::string> study_files(const StudyPlan& plan, const StudyResult& result) {
    std::map<std::string, std::string> files{
        {"permeability.las",
         las_text(result.permeability, text("{}. {}", made_by(), plan.log.calibration.describe()))},
        {"levels.csv", levels_csv(result)},
        {"curves.csv", curves_csv(result)},
        {"report.html", study_report(plan, result)}};
    if (const std::string tables = tables_text(plan, result); !tables.empty()) {
        files[tables_name(plan.settings)] = tables;
    }
    return files;
}

} // namespace arenite
