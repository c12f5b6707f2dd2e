#include "io/html.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <set>

namespace arenite {

namespace {

// The plotting area, in a picture of 400 × 290.
constexpr double left = 62;
constexpr double right = 376;
constexpr double top = 10;
constexpr double bottom = 245;

/// From zero to a round number, in steps of 1, 2 or 5 times a power of ten.
struct Scale {
    double step;
    int steps;

    explicit Scale(double highest) {
        const double rough = highest > 0 ? highest / 5 : 1;
        const double decade = std::pow(10, std::floor(std::log10(rough)));
        step = decade * (rough <= decade       ? 1
                         : rough <= 2 * decade ? 2
                         : rough <= 5 * decade ? 5
                                               : 10);
        steps = std::max(static_cast<int>(std::ceil(highest / step - 1e-9)), 1);
    }
    [[nodiscard]] double place(double value, double from, double to) const {
        return std::lerp(from, to, value / (step * steps));
    }
};

std::string draw_axes(const Plot& plot, const Scale& across, const Scale& up) {
    std::string svg;
    for (int tick = 0; tick <= across.steps; ++tick) {
        svg += std::format(
            R"(<path d="M{0:.1f} {1}V{2}" stroke="#ddd"/><text x="{0:.1f}" y="{3}" text-anchor="middle">{4:g}</text>)",
            across.place(tick * across.step, left, right), top, bottom, bottom + 16,
            tick * across.step);
    }
    for (int tick = 0; tick <= up.steps; ++tick) {
        svg += std::format(
            R"(<path d="M{1} {0:.1f}H{2}" stroke="#ddd"/><text x="{3}" y="{0:.1f}" dy="4" text-anchor="end">{4:g}</text>)",
            up.place(tick * up.step, bottom, top), left, right, left - 5, tick * up.step);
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

std::string html_figure(const Plot& plot) {
    double widest = 0;
    double highest = 0;
    for (const Series& series : plot.series) {
        for (std::size_t point = 0; point < series.x.size(); ++point) {
            widest = std::max(widest, series.x[point]);
            highest = std::max(highest, series.y[point]);
        }
    }
    const Scale across(widest);
    const Scale up(plot.y_limit > 0 ? plot.y_limit : highest);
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
