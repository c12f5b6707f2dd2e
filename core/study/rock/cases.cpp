#include "study/rock/cases.h"
#include "base/fields.h"
#include "base/units.h"
#include "io/html.h"
#include "study/rock/lab_figures.h"
#include <fmt/ranges.h>

namespace arenite {
namespace {

RockSummary unknown_rock() {
    RockSummary summary;
    summary.porosity = summary.specific_surface_per_m = summary.euler_per_m3 =
        summary.permeability_m2 = gap;
    return summary;
}

std::string cell_of(const Column& column, std::size_t row) {
    return row < column.words.size() ? single_line(column.words[row])
                                     : number_for_reading(column.numbers.at(row), 4);
}

} // namespace

Case case_of(std::string name, const RockCheck& check) {
    Case made = case_of(std::move(name), static_cast<const FlowResult&>(check));
    made.rock.summary = check.summary;
    return made;
}

Case case_of(std::string name, const FlowResult& flow) {
    ComparedRock rock{unknown_rock()};
    rock.summary.flow_axis = flow.asked.axis;
    rock.summary.permeability_m2 = flow.permeability_m2;
    rock.summary.drainage = flow.drainage;
    rock.summary.imbibition = flow.imbibition;
    rock.formation_factor = flow.formation_factor;
    rock.trapping = flow.trapping;
    return {std::move(name),
            flow.asked.settings.method == FlowMethod::network ? "network" : "voxels",
            std::move(rock), flow.entry_pc_Pa};
}

Case case_of(std::string name, const StokesResult& stokes) {
    ComparedRock rock{unknown_rock()};
    rock.summary.flow_axis = stokes.axis;
    rock.summary.permeability_m2 = stokes.flow.permeability_m2;
    return {std::move(name), "stokes", std::move(rock)};
}

Case failed_case(std::string name, std::string failure) {
    return {std::move(name), {}, {unknown_rock()}, {}, std::move(failure)};
}

void fields(Fields& field, Case& each) {
    field.needed("name", each.name);
    field.needed("method", each.method);
    fields(field, each.rock.summary);
    field("formation_factor", each.rock.formation_factor);
    field("entry_pc_Pa", each.entry_pc_Pa);
    field("trapping", each.rock.trapping);
    field.if_any("failure", each.failure);
}

std::vector<Column> case_table(const std::vector<Case>& cases, bool for_reading) {
    std::vector<Column> columns;
    const auto add = [&](const char* key, const char* title) {
        columns.push_back({for_reading ? title : key});
    };
    add("case", "Case");
    add("axis", "Axis");
    add("method", "Method");
    for (std::size_t place = 0; place < headline_keys.size(); ++place) {
        add(headline_keys.at(place), headline_titles.at(place));
    }
    add("entry_pc_Pa", "Entry Pc, Pa");
    for (const Case& each : cases) {
        std::vector<double> numbers = headline_values(each.rock);
        numbers.push_back(each.entry_pc_Pa.value_or(gap));
        add_row(
            columns,
            {each.name, each.failure.empty() ? name(each.rock.summary.flow_axis) : "", each.method},
            numbers);
    }
    if (std::ranges::any_of(cases, [](const Case& each) { return !each.failure.empty(); })) {
        add("failure", "Failure");
        std::ranges::transform(cases, std::back_inserter(columns.back().words), &Case::failure);
    }
    return columns;
}

std::string describe(const std::vector<Case>& cases) {
    std::vector<std::string> lines(cases.size() + 1);
    for (const Column& column : case_table(cases, true)) {
        std::vector<std::string> cells{column.title};
        while (cells.size() < lines.size()) {
            cells.push_back(cell_of(column, cells.size() - 1));
        }
        const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
        for (std::size_t line = 0; line < lines.size(); ++line) {
            lines[line] += text("{:{}}", cells[line], width + 2);
        }
    }
    return fmt::to_string(fmt::join(lines, "\n"));
}

std::vector<Figure> case_figures(const std::vector<Case>& cases, Process process,
                                 bool logarithmic_kr) {
    Figure k{"Permeability", "Case", "k, mD"};
    Figure kr{"kᵣ of CO₂ and of brine", "Brine saturation", "Relative permeability"};
    kr.logarithmic = logarithmic_kr;
    kr.range = {logarithmic_kr ? 1e-4 : 0, 1};
    Figure pc{"Pc", "Brine saturation", "Pc, kPa"};
    pc.logarithmic = true;
    Figure trapping{"Trapping", "Initial CO₂ saturation", "Residual CO₂ saturation"};
    Figure s2{"S₂", "Lag, µm", "Radial S₂"};
    for (std::size_t number = 0; const Case& each : cases) {
        const auto add = [&](Figure& figure, const std::vector<double>& x,
                             const std::vector<double>& y, const char* series = "") {
            if (!x.empty()) {
                Curve& curve = figure.curves.emplace_back(numbered_curve(number, each.name, x, y));
                curve.series = series;
                curve.in_legend = curve.series != "brine";
            }
        };
        const RockSummary& rock = each.rock.summary;
        const FlowCurves& curves = each.rock.curves(process);
        add(k, {static_cast<double>(number + 1)}, {rock.permeability_m2 / units::millidarcy});
        k.curves.back().stroke = Stroke::rings;
        add(kr, curves.sw, curves.krg, "CO₂");
        add(kr, curves.sw, curves.krw, "brine");
        add(pc, curves.sw, in_kilopascals(curves.pc_Pa));
        add(trapping, each.rock.trapping.initial, each.rock.trapping.residual);
        add(s2, radial_lags_um(rock), rock.s2.radial);
        ++number;
    }
    // The ends are kept off the frame.
    k.curves.push_back(
        {{}, {0, static_cast<double>(cases.size() + 1)}, {0, 0}, Colour::grey, Stroke::thin_line});
    std::vector figures{k, kr, pc, trapping, s2};
    std::erase_if(figures, [](const Figure& figure) { return figure.curves.empty(); });
    return figures;
}

std::string case_report(const std::vector<Case>& cases, const std::vector<Figure>& others) {
    const std::vector<Column> columns = case_table(cases, true);
    std::vector<std::string> cells(columns.size());
    std::ranges::transform(columns, cells.begin(), &Column::title);
    std::string html =
        html_head("Arenite cases") + "<h1>Cases</h1>\n<table>" + html_row(cells, "th");
    for (std::size_t row = 0; row < cases.size(); ++row) {
        std::ranges::transform(columns, cells.begin(),
                               [&](const Column& column) { return cell_of(column, row); });
        html += html_row(cells);
    }
    html += "</table>\n<p>Pc and k_r are of drainage.</p>\n";
    return html + html_figures(others) + html_figures(case_figures(cases, Process::drainage)) +
           "</html>\n";
}

} // namespace arenite
