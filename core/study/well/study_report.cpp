#include "study/well/study_report.h"

#include "io/html.h"
#include "study/rock/rock_tables.h"
#include "study/well/study_figures.h"

namespace arenite {

namespace {

std::string band_text(const Bands<double>& bands) {
    return text("{:.4g} ({:.4g} to {:.4g})", bands[1], bands[0], bands[2]);
}

std::string zones_table(const StudyResult& result) {
    std::string rows = html_row({"Zone", "Depth, m", "Net, m", "Porosity",
                                 "kh, mD: P50 (P10 to P90)", "kv, mD", "Extrapolated levels"},
                                "th");
    for (std::size_t index = 0; const ZoneResult& zone : result.zones) {
        const Zone& asked = result.settings.zones.at(index++);
        rows += html_row(
            {asked.name, text("{:g} to {:g}", asked.top_m, asked.base_m),
             text("{:.2f}", zone.net_m), text("{:.3f}", zone.porosity), band_text(zone.kh_mD),
             band_text(zone.kv_mD),
             text("{} of {}", std::ranges::count_if(zone.levels, &LevelResult::extrapolated),
                  zone.levels.size())});
    }
    return "<table>" + rows + "</table>";
}

std::string fit_rows(const char* process, const std::optional<CurveFit>& fit) {
    const auto row = [&](const char* fluid, const PhaseFit& phase) {
        return html_row({text("{}, {}", process, fluid), text("{:.3g}", phase.end),
                         text("{:.2f}", phase.corey),
                         text("{:.2f}, {:.2f}, {:.2f}", phase.l, phase.e, phase.t)});
    };
    return fit ? row("brine", fit->water) + row("CO₂", fit->gas) : "";
}

std::string zone_part(const ZoneResult& zone, const Model& model) {
    std::string html = text("<h2>{}</h2><p>{}</p>{}", escape_html(zone.upscaled.name),
                            escape_html(model.credits), html_figure(trend_figure(zone)));
    if (zone.drainage_fit) {
        html += html_figure(zone_kr_figure(zone, Process::drainage)) +
                html_figure(zone_kr_figure(zone, Process::imbibition)) + "<table>" +
                html_row({"Fit", "End point", "Corey exponent", "L, E, T"}, "th") +
                fit_rows("Drainage", zone.drainage_fit) +
                fit_rows("Imbibition", zone.imbibition_fit) + "</table>";
    }
    html += "<h3>Each level: P50, between P10 and P90</h3>";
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
    page += "<li>" + escape_html(describe_flow_settings(plan.settings.flow())) + "</ul>";
    if (!plan.log.calibration.log_porosity.empty()) {
        page += html_figure(calibration_figure(plan.log.calibration));
    }
    for (std::size_t index = 0; const ZoneResult& zone : result.zones) {
        page += zone_part(zone, *plan.zones[index++].model);
    }
    return page + "</html>\n";
}

} // namespace arenite
