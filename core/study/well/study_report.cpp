#include "study/well/study_report.h"

#include "io/html.h"
#include "study/rock/rock_tables.h"
#include "study/well/study_figures.h"

#include <set>

namespace arenite {

namespace {

std::string band_text(const Bands<double>& bands) {
    return text("{:.4g} ({:.4g} to {:.4g})", bands[1], bands[0], bands[2]);
}

std::string zones_table(const StudyResult& result) {
    std::string metres =
        html_row({"Zone", "Depth, m", "Net, m", "Shale, m", "Gaps, m", "Bad values, m",
                  "Out of range, m", "Plugs", "Their mean kh, mD"},
                 "th");
    for (std::size_t index = 0; const ZoneResult& zone : result.zones) {
        const Zone& asked = result.settings.zones.at(index++);
        std::vector cells{asked.name, text("{:g} to {:g}", asked.top_m, asked.base_m)};
        const auto [net, shale, gaps, bad, beyond] = zone.metres;
        for (const double thickness : {net, shale, gaps, bad, beyond}) {
            cells.push_back(text("{:.2f}", thickness));
        }
        cells.push_back(text("{}", zone.plugs));
        const std::optional<double> mean = zone.plug_mean_kh_mD;
        cells.push_back(mean ? text("{:.4g}", *mean) : "");
        metres += html_row(cells);
    }
    std::string regions =
        html_row({"Region", "SATNUM", "Net, m", "Porosity", "kh, mD: P50 (P10 to P90)", "kv, mD",
                  "Bound water", "Irreducible Sw"},
                 "th");
    for (const RegionResult* region : result.regions()) {
        regions += html_row({region->upscaled.name, text("{}", region->satnum),
                             text("{:.2f}", region->metres.net_m), text("{:.3f}", region->porosity),
                             band_text(region->kh_mD), band_text(region->kv_mD),
                             region->bound_water ? text("{:.3f}", *region->bound_water) : "",
                             text("{:.3f}", std::ranges::min(region->upscaled.drainage.sw))});
    }
    return "<table>" + metres + "</table><br><table>" + regions + "</table>";
}

std::string fit_rows(const char* process, const std::optional<CurveFit>& fit) {
    const auto row = [&](const char* fluid, const PhaseFit& phase) {
        return html_row({text("{}, {}", process, fluid), text("{:.3g}", phase.end),
                         text("{:.2f}", phase.corey),
                         text("{:.2f}, {:.2f}, {:.2f}", phase.l, phase.e, phase.t)});
    };
    return fit ? row("brine", fit->water) + row("CO₂", fit->gas) : "";
}

std::string zone_part(const StudyResult& result, std::size_t place) {
    const ZoneResult& zone = result.zones[place];
    return text("<h2>{}</h2>", escape_html(zone.upscaled.name)) +
           html_figure(permeability_porosity_figure(result, place)) +
           html_figure(zone_pc_figure(result, place)) + "<br>" +
           html_figure(zone_kr_figure(result, place, Process::drainage)) +
           html_figure(zone_kr_figure(result, place, Process::imbibition)) + "<table>" +
           html_row({"Fit", "End point", "Corey exponent", "L, E, T"}, "th") +
           fit_rows("Drainage", zone.drainage_fit) + fit_rows("Imbibition", zone.imbibition_fit) +
           "</table>";
}

std::string model_part(const ZoneResult& zone) {
    std::string html =
        text("<h2>The rock of the model {}</h2><p>{} The bands here are the scatter between its "
             "realisations, from P10 to P90, at its own pore size and without bound water.</p>{}",
             zone.model, escape_html(zone.upscaled.learned_rock), html_figure(trend_figure(zone)));
    for (const LevelResult& level : zone.levels) {
        html += level.drainage[1].sw.empty()
                    ? text("<p>At porosity {:.3f}, no realisation has curves.</p>", level.porosity)
                    : "<div>" + html_figure(level_kr_figure(level, Process::drainage)) +
                          html_figure(level_kr_figure(level, Process::imbibition)) +
                          html_figure(level_pc_figure(level)) + "</div>";
    }
    return html;
}

} // namespace

std::string study_report(const StudyPlan& plan, const StudyResult& result) {
    std::string page = html_head("Arenite study") + "<h1>Study of " + escape_html(plan.log_name) +
                       "</h1>" + zones_table(result) + "<ul>";
    for (const std::string& note : result.notes) {
        page += "<li>" + escape_html(note);
    }
    page += "<li>" + escape_html(describe_flow_settings({plan.settings.fluids})) + "</ul>";
    if (!plan.log.total.from.empty() || !plan.log.resolved.from.empty()) {
        page += html_figure(calibration_figure(plan.log));
    }
    for (std::size_t zone = 0; zone < result.zones.size(); ++zone) {
        page += zone_part(result, zone);
    }
    for (std::set<std::string> shown; const ZoneResult& zone : result.zones) {
        page += shown.insert(zone.model).second ? model_part(zone) : "";
    }
    return page + "</html>\n";
}

} // namespace arenite
