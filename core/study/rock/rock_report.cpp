#include "study/rock/rock_report.h"
#include "base/units.h"
#include "io/html.h"
#include "study/rock/comparison_figures.h"

namespace arenite {
namespace {

/// A stroke for each run of a phase along a row, in voxels.
std::string runs_of(const Rock& rock, Axis normal, Axis right, Axis down, Phase phase) {
    const Shape shape = rock.shape();
    std::string path;
    for (Point at = moved({}, normal, shape[normal] / 2); at[down] < shape[down]; ++at[down]) {
        for (at[right] = 0; at[right] < shape[right]; ++at[right]) {
            const Index first = at[right];
            while (at[right] < shape[right] && rock[at] == phase) {
                ++at[right];
            }
            path +=
                at[right] > first ? text("M{} {}.5h{}", first, at[down], at[right] - first) : "";
        }
    }
    return path;
}

std::string slice_figure(const Rock& rock, Axis normal) {
    const Axis right = normal == Axis::x ? Axis::y : Axis::x;
    const Axis down = normal == Axis::z ? Axis::y : Axis::z;
    const Shape shape = rock.shape();
    const double voxel_mm = rock.voxel_m() * 1e3;
    return text(
        R"(<figure><svg viewBox="0 0 {0} {1}" style="max-height:600px" shape-rendering="crispEdges"><rect width="{0}" height="{1}" fill="#e9dfc9"/><path d="{2}" stroke="#1f6fb4"/><path d="{3}" stroke="#7fb59b"/></svg><figcaption>{4} = {5}. {6} runs {7:.3g} mm to the right, and {8} {9:.3g} mm down.</figcaption></figure>)",
        shape[right], shape[down], runs_of(rock, normal, right, down, Phase::pore),
        runs_of(rock, normal, right, down, Phase::microporous), name(normal), shape[normal] / 2,
        name(right), static_cast<double>(shape[right]) * voxel_mm, name(down),
        static_cast<double>(shape[down]) * voxel_mm);
}

} // namespace

std::string rock_report(const NamedRock& sample, const Provenance& origin, const RockCheck& check,
                        const Comparison& rocks) {
    const Rock& rock = sample.rock;
    std::string html = html_head("QC of " + sample.name) +
                       text("<h1>QC of {}</h1>\n<p>{} voxels of {:g} µm, with flow along {}. Pores "
                            "are blue{}.</p>\n",
                            escape_html(sample.name), rock.shape(), to_micrometres(rock.voxel_m()),
                            name(check.asked.axis),
                            rock.has_two_phases() ? "" : ", and microporous rock is green");
    for (const std::string& line : rocks.warnings.lines()) {
        html += "<p><b>Warning:</b> " + escape_html(line) + "</p>\n";
    }
    for (const Axis normal : all_axes) {
        html += slice_figure(rock, normal);
    }
    std::vector<std::string> titles{""};
    titles.insert(titles.end(), headline_titles.begin(), headline_titles.end());
    html += "\n<h2>Figures</h2>\n<table>" + html_row(titles, "th");
    for (const std::vector<std::string>& row : headline_rows(rocks)) {
        html += html_row(row);
    }
    html += "</table>\n<p>" + escape_html(rocks.why_unscored) + "</p>\n<h2>Pore space</h2>\n" +
            html_figures({s2_figure(rocks), sizes_figure(rocks), cell_porosity_figure(rocks)}) +
            html_figures(profile_figures(rocks));
    for (const Process process : {Process::drainage, Process::imbibition}) {
        html += text("<h2>{}</h2>\n", process == Process::drainage ? "Drainage" : "Imbibition") +
                html_figures({pc_figure(rocks, process), kr_figure(rocks, process),
                              process == Process::drainage ? permeability_figure(rocks)
                                                           : trapping_figure(rocks)});
    }
    html += "<h2>Settings and origin</h2>\n<table>";
    FlowParameters asked = check.asked;
    for (const Parameter& parameter : parameters(asked)) {
        const bool matters = parameter.heading != "Microporous phase" || !rock.has_two_phases();
        if (matters && parameter.applies() && !parameter.typed().empty()) {
            html += html_row({parameter.label, parameter.with_unit()});
        }
    }
    for (const auto& [title, value] : titled_rows(origin)) {
        html += html_row({title, value});
    }
    return html + "</table></html>\n";
}

} // namespace arenite
