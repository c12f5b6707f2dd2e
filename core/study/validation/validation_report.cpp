#include "study/validation/validation_report.h"

#include "io/html.h"

#include "base/text.h"
#include "study/rock/comparison_figures.h"
#include <cmath>
#include <numeric>
#include <set>

namespace arenite {

namespace {

std::vector<double> surfaces_of(const CellMeasures& measures) {
    return measures.specific_surface_per_m;
}

/// A cell's k spans decades, and may be zero.
std::vector<double> log_k_of(const CellMeasures& measures) {
    std::vector<double> values = measures.k_mD;
    for (double& value : values) {
        value = std::log10(1 + value);
    }
    return values;
}

using Column = std::vector<double> (*)(const CellMeasures&);

double mean_of(const std::vector<double>& values) {
    return values.empty()
               ? 0
               : std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

Figure against_equality(const char* x_title, const char* y_title, const std::vector<double>& x,
                        const std::vector<double>& y) {
    const std::vector<double> ends{0, std::ranges::max(x)};
    return {{},
            x_title,
            y_title,
            {{"Equal", ends, ends, Colour::grey, Stroke::thin_line},
             {"Cells", x, y, Colour::water, Stroke::dots}}};
}

/// Each value counts for 1 / their number.
Curve histogram(const char* name, const std::vector<double>& values, double highest,
                Colour colour) {
    constexpr std::size_t bins = 16;
    const double width = highest > 0 ? highest / bins : 1;
    std::array<double, bins> shares{};
    for (const double value : values) {
        shares[std::min(static_cast<std::size_t>(value / width), bins - 1)] +=
            1 / static_cast<double>(values.size());
    }
    Curve steps{name, {}, {}, colour};
    for (std::size_t corner = 0; corner < 2 * bins; ++corner) {
        const std::size_t edge = (corner + 1) / 2;
        steps.x.push_back(static_cast<double>(edge) * width);
        steps.y.push_back(shares[corner / 2]);
    }
    return steps;
}

Figure cell_histograms(const Validation& validation, const char* title, Column column) {
    std::vector<double> made;
    for (const Realisation& each : validation.realisations) {
        std::ranges::copy(column(each.cells), std::back_inserter(made));
    }
    const std::vector<double> real = column(validation.scan_cells);
    const double highest = 1.2 * std::ranges::max(real);
    return {{},
            title,
            "Share of cells",
            {histogram("Scan", real, highest, Colour::grey),
             histogram("Generated", made, highest, Colour::water)}};
}

/// The figure of the Check page, over what it gives for the scan's halves and the baseline.
Figure with_baselines(const Validation& validation,
                      const std::function<Figure(const Comparison&)>& figure_of) {
    Comparison rocks{.real = ComparedRock{validation.scan}};
    for (const Realisation& each : validation.realisations) {
        rocks.generated.push_back({each.summary});
    }
    Figure figure = figure_of(rocks);
    const auto add = [&](const char* name, const RockSummary& rock, Colour colour) {
        for (Curve& curve : figure_of({.real = ComparedRock{rock}}).curves) {
            figure.curves.insert(figure.curves.begin(),
                                 {name, curve.x, curve.y, colour, Stroke::thin_line});
        }
    };
    for (const RockSummary& half : validation.other_samples) {
        add("Halves of the scan", half, Colour::green);
    }
    add("Gaussian field", validation.gaussian_field, Colour::purple);
    std::set<std::string> named;
    for (Curve& curve : figure.curves) {
        curve.in_legend = curve.in_legend && named.insert(curve.name).second;
    }
    return figure;
}

std::vector<Figure> rock_figures(const Validation& validation) {
    return {
        with_baselines(validation, s2_figure),
        with_baselines(validation,
                       [](const Comparison& rocks) { return pc_figure(rocks, Process::drainage); }),
        with_baselines(validation, [](const Comparison& rocks) {
            return kr_figure(rocks, Process::drainage);
        })};
}

std::string introduction(const Validation& validation) {
    return text("<h1>Generated rock against {}</h1>\n<p>{} rocks were generated from "
                "nothing but the scan's grid of {} "
                "cells, of which {} lie outside the model's range. Flow is along {}. "
                "{}</p>\n<p><b>{}</b></p>\n<p>Model {}. {}</p>\n",
                escape_html(validation.scan_name), validation.realisations.size(), validation.cells,
                validation.extrapolated_cells, name(validation.scan.flow_axis),
                validation.trained_on_scan
                    ? "The model was trained on this scan, which flatters it."
                    : "The model was not trained on exactly this volume; it is a fair test "
                      "if no part of it was learned.",
                escape_html(validation.verdict.describe()), validation.provenance.model,
                escape_html(validation.provenance.credits.value_or("")));
}

std::string tokenizer_part(const Validation& validation) {
    const CellMeasures& real = validation.scan_cells;
    const CellMeasures& decoded = validation.round_trip_cells;
    return text("<h2>The tokenizer's round trip</h2>\n<p>The scan's pores and their decoded "
                "tokens overlap by {:.3f} (intersection over union).</p>\n",
                validation.round_trip_iou) +
           html_figure(against_equality("Porosity in the scan", "Porosity decoded", real.porosity,
                                        decoded.porosity)) +
           html_figure(against_equality("log₁₀(1 + k / mD) in the scan", "The same, decoded",
                                        log_k_of(real), log_k_of(decoded)));
}

std::string cell_part(const Validation& validation, const PorosityGrid& grid,
                      const std::vector<PorosityGrid>& as_drawn) {
    std::vector<double> wanted;
    std::vector<double> drawn;
    for (const PorosityGrid& cells : as_drawn) {
        std::ranges::copy(grid.values(), std::back_inserter(wanted));
        std::ranges::copy(cells.values(), std::back_inserter(drawn));
    }
    std::vector<double> before;
    std::vector<double> after;
    for (const Realisation& each : validation.realisations) {
        before.push_back(each.misfit_as_drawn);
        after.push_back(each.misfit);
    }
    return text("\n<h2>Generated cells</h2>\n<p>A cell's porosity is off by {:.4f} on average as "
                "drawn, and by {:.4f} once the threshold is fitted. The last bin of a histogram "
                "takes all that lies beyond it.</p>\n",
                mean_of(before), mean_of(after)) +
           html_figure(against_equality("Porosity wanted", "Porosity as drawn", wanted, drawn)) +
           html_figure(cell_histograms(validation, "Specific surface, 1/m", surfaces_of)) +
           html_figure(cell_histograms(validation, "log₁₀(1 + k / mD)", log_k_of));
}

std::string rock_part(const Validation& validation) {
    std::string html = "\n<h2>The whole rock</h2>\n<table><tr><th><th>Scan<th>Generated: mean ± "
                       "deviation<th>Gaussian field\n";
    for (const ValidationMeasure& measure : validation_measures()) {
        if (!validation.rows.contains(measure.key)) {
            continue;
        }
        const ValidationRow& row = validation.rows.at(measure.key);
        html += text("<tr><td>{}<td>{:.5g}<td>{:.5g} ± {:.3g}<td>{:.5g}\n", measure.title, row.scan,
                     row.generated_mean, row.generated_deviation, row.gaussian_field);
    }
    html += "</table>\n<p>The scan is dashed, and a band spans the generated rocks. Pc and k_r are "
            "of drainage.</p>\n";
    return html + html_figures(rock_figures(validation));
}

std::string artefact_part(const Validation& validation) {
    std::vector<double> blocks;
    std::vector<double> cells;
    for (const Realisation& each : validation.realisations) {
        blocks.push_back(each.block_seams);
        cells.push_back(each.cell_seams);
    }
    const auto describe = [](const std::vector<double>& matches) {
        return matches.empty() ? "no figure, for lack of patches with both pore and solid"
                               : text("{:.2f} on average and {:.2f} at most", mean_of(matches),
                                      std::ranges::max(matches));
    };
    return text("\n<h2>Seams and copies</h2>\n<p>Pore walls are {:.3f} times as dense on "
                "the faces of blocks, and {:.3f} "
                "times on those of cells, as elsewhere.</p>\n<p>The closest match in the "
                "scan to a generated patch of "
                "32³ voxels overlaps it by {}. For the Gaussian field, which cannot copy, "
                "it is {}. A copy scores about "
                "0.8 or more.{}</p>\n",
                mean_of(blocks), mean_of(cells), describe(validation.generated_matches),
                describe(validation.gaussian_matches),
                validation.trained_on_scan
                    ? ""
                    : " To test for copies of the training rock, validate against that.");
}

} // namespace

std::string validation_report(const Validation& validation, const PorosityGrid& grid,
                              const std::vector<PorosityGrid>& as_drawn) {
    return html_head("Arenite validation") + introduction(validation) + rock_part(validation) +
           cell_part(validation, grid, as_drawn) + tokenizer_part(validation) +
           artefact_part(validation) + "</html>\n";
}

std::vector<Figure> figures_of(const Validation& validation) {
    std::vector<Figure> figures = rock_figures(validation);
    if (!validation.scan_cells.k_mD.empty() &&
        !validation.scan_cells.specific_surface_per_m.empty()) {
        figures.push_back(cell_histograms(validation, "Specific surface, 1/m", surfaces_of));
        figures.push_back(cell_histograms(validation, "log₁₀(1 + k / mD)", log_k_of));
    }
    return figures;
}

} // namespace arenite
