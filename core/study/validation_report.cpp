#include "study/validation_report.h"

#include "io/html.h"

#include <cmath>
#include <format>
#include <numeric>

namespace arenite {

namespace {

constexpr const char* scan_colour = "#000";
constexpr const char* other_colour = "#999";
constexpr const char* made_colour = "#0072b2";
constexpr const char* baseline_colour = "#d55e00";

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

std::string against_equality(const char* x_title, const char* y_title, const std::vector<double>& x,
                             const std::vector<double>& y) {
    const std::vector<double> ends{0, std::ranges::max(x)};
    return html_figure({x_title,
                        y_title,
                        {{"Equal", ends, ends, other_colour, Mark::thin_line},
                         {"Cells", x, y, made_colour, Mark::dots}}});
}

/// Each value counts for 1 / their number.
Series histogram(const char* name, const std::vector<double>& values, double highest,
                 const char* colour) {
    constexpr std::size_t bins = 16;
    const double width = highest > 0 ? highest / bins : 1;
    std::array<double, bins> shares{};
    for (const double value : values) {
        shares[std::min(static_cast<std::size_t>(value / width), bins - 1)] +=
            1 / static_cast<double>(values.size());
    }
    Series steps{name, {}, {}, colour};
    for (std::size_t corner = 0; corner < 2 * bins; ++corner) {
        const std::size_t edge = (corner + 1) / 2;
        steps.x.push_back(static_cast<double>(edge) * width);
        steps.y.push_back(shares[corner / 2]);
    }
    return steps;
}

std::string cell_histograms(const Validation& validation, const char* title, Column column) {
    std::vector<double> made;
    for (const Realisation& each : validation.realisations) {
        std::ranges::copy(column(each.cells), std::back_inserter(made));
    }
    const std::vector<double> real = column(validation.scan_cells);
    const double highest = 1.2 * std::ranges::max(real);
    return html_figure({title,
                        "Share of cells",
                        {histogram("Scan", real, highest, scan_colour),
                         histogram("Generated", made, highest, made_colour)}});
}

/// `curve_of` gives a summary's x and y.
template <typename Curve>
std::string ensemble_figure(const Validation& validation, Plot plot, const Curve& curve_of) {
    const auto add = [&](const char* name, const RockSummary& rock, const char* colour, Mark mark) {
        auto [x, y] = curve_of(rock);
        plot.series.push_back({name, std::move(x), std::move(y), colour, mark});
    };
    for (const RockSummary& half : validation.other_samples) {
        add("Halves of the scan", half, other_colour, Mark::thin_line);
    }
    for (const Realisation& each : validation.realisations) {
        add("Generated", each.summary, made_colour, Mark::thin_line);
    }
    add("Gaussian field", validation.gaussian_field, baseline_colour, Mark::dashed_line);
    add("Scan", validation.scan, scan_colour, Mark::line);
    return html_figure(plot);
}

std::string introduction(const Validation& validation) {
    return std::format("<h1>Generated rock against {}</h1>\n<p>{} rocks were generated from "
                       "nothing but the scan's grid of {} "
                       "cells, of which {} lie outside the model's range. Flow is along {}. "
                       "{}</p>\n<p>Model {}. {}</p>\n",
                       escape_html(validation.scan_name), validation.realisations.size(),
                       text(validation.grid.shape()), validation.extrapolated_cells,
                       name(validation.scan.flow_axis),
                       validation.trained_on_scan
                           ? "The model was trained on this scan, which flatters it."
                           : "The model was not trained on exactly this volume; it is a fair test "
                             "if no part of it was learned.",
                       validation.model_fingerprint, escape_html(validation.model_credits));
}

std::string tokenizer_part(const Validation& validation) {
    const CellMeasures& real = validation.scan_cells;
    const CellMeasures& decoded = validation.round_trip_cells;
    return std::format("<h2>The tokenizer's round trip</h2>\n<p>The scan's pores and their decoded "
                       "tokens overlap by {:.3f} (intersection over union).</p>\n",
                       validation.round_trip_iou) +
           against_equality("Porosity in the scan", "Porosity decoded", real.porosity,
                            decoded.porosity) +
           against_equality("log₁₀(1 + k / mD) in the scan", "The same, decoded", log_k_of(real),
                            log_k_of(decoded));
}

std::string cell_part(const Validation& validation) {
    std::vector<double> wanted;
    std::vector<double> drawn;
    std::vector<double> before;
    std::vector<double> after;
    for (const Realisation& each : validation.realisations) {
        std::ranges::copy(validation.grid.values(), std::back_inserter(wanted));
        std::ranges::copy(each.as_drawn.values(), std::back_inserter(drawn));
        before.push_back(mean_misfit(validation.grid, each.as_drawn));
        after.push_back(each.misfit);
    }
    return std::format(
               "\n<h2>Generated cells</h2>\n<p>A cell's porosity is off by {:.4f} on average as "
               "drawn, and by {:.4f} once the threshold is fitted. The last bin of a histogram "
               "takes all that lies beyond it.</p>\n",
               mean_of(before), mean_of(after)) +
           against_equality("Porosity wanted", "Porosity as drawn", wanted, drawn) +
           cell_histograms(validation, "Specific surface, 1/m", surfaces_of) +
           cell_histograms(validation, "log₁₀(1 + k / mD)", log_k_of);
}

std::string rock_part(const Validation& validation) {
    std::string html = "\n<h2>The whole rock</h2>\n<table><tr><th><th>Scan<th>Generated: mean ± "
                       "deviation<th>Gaussian field\n";
    for (const Comparison& row : compare(validation)) {
        html +=
            std::format("<tr><td>{}<td>{:.5g}<td>{:.5g} ± {:.3g}<td>{:.5g}\n", row.title, row.scan,
                        row.generated_mean, row.generated_deviation, row.gaussian_field);
    }
    const auto drainage = [](std::vector<double> FlowCurves::* column) {
        return [column](const RockSummary& rock) {
            return std::pair(rock.drainage.sw, rock.drainage.*column);
        };
    };
    const auto radial = [](const RockSummary& rock) {
        return std::pair(radial_lags_um(rock), rock.s2.radial);
    };
    const double pc_limit = 3 * drainage_value(validation.scan.drainage, &FlowCurves::pc_Pa, 0.5);
    return html + "</table>\n" + ensemble_figure(validation, {"Lag, µm", "Radial S2", {}}, radial) +
           ensemble_figure(validation, {"Sw", "Drainage Pc, Pa", {}, pc_limit},
                           drainage(&FlowCurves::pc_Pa)) +
           ensemble_figure(validation, {"Sw", "Drainage krw", {}}, drainage(&FlowCurves::krw)) +
           ensemble_figure(validation, {"Sw", "Drainage krg", {}}, drainage(&FlowCurves::krg));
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
                               : std::format("{:.2f} on average and {:.2f} at most",
                                             mean_of(matches), std::ranges::max(matches));
    };
    return std::format("\n<h2>Seams and copies</h2>\n<p>Pore walls are {:.3f} times as dense on "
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

std::string comparison_table(const Validation& validation) {
    std::string table =
        std::format("{:36}{:>10}{:>22}{:>16}\n", "", "Scan", "Generated", "Gaussian field");
    for (const Comparison& row : compare(validation)) {
        table +=
            std::format("{:36}{:10.5g}{:>22}{:16.5g}\n", row.title, row.scan,
                        std::format("{:.5g} ± {:.3g}", row.generated_mean, row.generated_deviation),
                        row.gaussian_field);
    }
    return table;
}

std::string validation_report(const Validation& validation) {
    return html_head("Arenite validation") + introduction(validation) + rock_part(validation) +
           cell_part(validation) + tokenizer_part(validation) + artefact_part(validation) +
           "</html>\n";
}

} // namespace arenite
