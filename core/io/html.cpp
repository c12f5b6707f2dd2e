#include "io/html.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <optional>
#include <set>

namespace arenite {

namespace {

// The plotting area, in a picture of 400 × 290.
constexpr double left = 62;
constexpr double right = 376;
constexpr double top = 10;
constexpr double bottom = 245;

/// From zero to a round number, in steps of 1, 2 or 5 times a power of ten, or over whole decades.
struct Scale {
    double step = 1;
    int steps;
    /// The power of ten at which a logarithmic scale starts.
    std::optional<double> first_decade;

    explicit Scale(double highest) {
        const double rough = highest > 0 ? highest / 5 : 1;
        const double decade = std::pow(10, std::floor(std::log10(rough)));
        step = decade * (rough <= decade       ? 1
                         : rough <= 2 * decade ? 2
                         : rough <= 5 * decade ? 5
                                               : 10);
        steps = std::max(static_cast<int>(std::ceil(highest / step - 1e-9)), 1);
    }
    Scale(double lowest, double highest) {
        constexpr double max_decades = 5;
        const double last = std::ceil(std::log10(highest));
        const double first =
            std::clamp(std::floor(std::log10(lowest)), last - max_decades, last - 1);
        first_decade = first;
        steps = static_cast<int>(last - first);
    }

    [[nodiscard]] double tick(int index) const {
        return first_decade ? std::pow(10, *first_decade + index) : index * step;
    }
    /// On a logarithmic scale, values below the start lie on it.
    [[nodiscard]] double place(double value, double from, double to) const {
        return std::lerp(
            from, to,
            first_decade ? std::max(std::log10(std::max(value, 0.0)) - *first_decade, 0.0) / steps
                         : value / (step * steps));
    }
};

std::string draw_axes(const Plot& plot, const Scale& across, const Scale& up) {
    std::string svg;
    for (int tick = 0; tick <= across.steps; ++tick) {
        svg += std::format(
            R"(<path d="M{0:.1f} {1}V{2}" stroke="#ddd"/><text x="{0:.1f}" y="{3}" text-anchor="middle">{4:g}</text>)",
            across.place(across.tick(tick), left, right), top, bottom, bottom + 16,
            across.tick(tick));
    }
    for (int tick = 0; tick <= up.steps; ++tick) {
        svg += std::format(
            R"(<path d="M{1} {0:.1f}H{2}" stroke="#ddd"/><text x="{3}" y="{0:.1f}" dy="4" text-anchor="end">{4:g}</text>)",
            up.place(up.tick(tick), bottom, top), left, right, left - 5, up.tick(tick));
    }
    return svg +
           std::format(
               R"svg(<text x="{}" y="282" text-anchor="middle">{}</text><text transform="translate(12 {}) rotate(-90)" text-anchor="middle">{}</text>)svg",
               (left + right) / 2, escape_html(plot.x_title), (top + bottom) / 2,
               escape_html(plot.y_title));
}

std::string draw_series(const Series& series, const Scale& across, const Scale& up) {
    const bool dots = series.mark == Mark::dots;
    std::string path;
    for (std::size_t point = 0; point < series.x.size(); ++point) {
        // A stroke of no length with round ends is a dot.
        path += std::format("{}{:.1f} {:.1f}{}", dots || point == 0 ? "M" : "L",
                            across.place(series.x[point], left, right),
                            up.place(series.y[point], bottom, top), dots ? "h0" : "");
    }
    return std::format(
        R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}" stroke-linecap="round" stroke-dasharray="{}" opacity="0.8"/>)",
        path, series.colour,
        dots                             ? 4
        : series.mark == Mark::thin_line ? 1
                                         : 2,
        series.mark == Mark::dashed_line ? "5 5" : "none");
}

} // namespace

std::string escape_html(std::string_view words) {
    std::string escaped;
    for (const char letter : words) {
        const bool special = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
        escaped += special ? std::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return escaped;
}

std::string html_head(std::string_view title) {
    return R"(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>)" +
           escape_html(title) + R"(</title>
<style>
body { font: 15px/1.45 sans-serif; color: #000; background: #fff; max-width: 1260px; margin: 2em auto; }
figure { display: inline-block; vertical-align: top; width: 400px; margin: 8px; }
figcaption { font-size: 13px; text-align: center; }
table { border-collapse: collapse; }
td, th { padding: 3px 14px; border-bottom: 1px solid #ddd; text-align: right; }
tr > :first-child { text-align: left; }
</style>
)";
}

std::string html_row(const std::vector<std::string>& cells, std::string_view tag) {
    std::string row = "<tr>";
    for (const std::string& cell : cells) {
        row += std::format("<{0}>{1}</{0}>", tag, escape_html(cell));
    }
    return row + "</tr>\n";
}

std::string html_figure(const Plot& plot) {
    double widest = 0;
    double highest = 0;
    double lowest = std::numeric_limits<double>::infinity();
    for (const Series& series : plot.series) {
        for (std::size_t point = 0; point < series.x.size(); ++point) {
            widest = std::max(widest, series.x[point]);
            highest = std::max(highest, series.y[point]);
            lowest = series.y[point] > 0 ? std::min(lowest, series.y[point]) : lowest;
        }
    }
    const Scale across(widest);
    const Scale up = plot.logarithmic && highest > 0
                         ? Scale(lowest, highest)
                         : Scale(plot.y_limit > 0 ? plot.y_limit : highest);
    std::string svg = draw_axes(plot, across, up);
    std::string legend;
    std::set<std::string> named;
    for (const Series& series : plot.series) {
        svg += draw_series(series, across, up);
        if (named.insert(series.name).second) {
            legend +=
                std::format(R"(<span style="color:{}">{}</span>&nbsp;{} &ensp;)", series.colour,
                            series.mark == Mark::dots ? "●" : "▬", escape_html(series.name));
        }
    }
    return std::format(
        R"(<figure><svg viewBox="0 0 400 290" font-size="12">{}</svg><figcaption>{}</figcaption></figure>)",
        svg, legend);
}

} // namespace arenite
