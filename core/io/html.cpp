#include "io/html.h"
#include "io/plot_scale.h"

#include "base/text.h"
#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <set>
#include <tuple>

namespace arenite {

namespace {

// The plotting area, in a picture of 400 × 290.
constexpr double left = 62;
constexpr double right = 376;
constexpr double top = 10;
constexpr double bottom = 245;

/// What lies beyond an axis is drawn at its end.
double place_on(const PlotScale& scale, double value, double from, double to) {
    return std::lerp(from, to, std::fmin(std::fmax(scale.place(value), 0), 1));
}

std::string draw_axes(const Figure& plot, const PlotScale& across, const PlotScale& up) {
    std::string svg;
    for (const double tick : across.ticks(6)) {
        svg += text(
            R"(<path d="M{0:.1f} {1}V{2}" stroke="#ddd"/><text x="{0:.1f}" y="{3}" text-anchor="middle">{4:g}</text>)",
            place_on(across, tick, left, right), top, bottom, bottom + 16, tick);
    }
    for (const double tick : up.ticks(7)) {
        svg += text(
            R"(<path d="M{1} {0:.1f}H{2}" stroke="#ddd"/><text x="{3}" y="{0:.1f}" dy="4" text-anchor="end">{4:g}</text>)",
            place_on(up, tick, bottom, top), left, right, left - 5, tick);
    }
    return svg +
           text(
               R"svg(<text x="{}" y="282" text-anchor="middle">{}</text><text transform="translate(12 {}) rotate(-90)" text-anchor="middle">{}</text>)svg",
               (left + right) / 2, escape_html(plot.x_title), (top + bottom) / 2,
               escape_html(plot.y_title));
}

std::string hex(Colour colour) {
    return text("#{:06x}", static_cast<std::uint32_t>(colour));
}

bool is_marker(Stroke stroke) {
    return stroke == Stroke::dots || stroke == Stroke::rings;
}

std::string draw_curve(const Curve& curve, const PlotScale& across, const PlotScale& up) {
    const bool dots = is_marker(curve.stroke);
    const auto place = [&](std::size_t point, const std::vector<double>& values) {
        return text("{:.1f} {:.1f}", place_on(across, curve.x[point], left, right),
                    place_on(up, values[point], bottom, top));
    };
    const std::size_t points = std::min(curve.x.size(), curve.y.size());
    std::string path;
    std::string band;
    for (std::size_t first = 0, end = 0; first < points; first = end + 1) {
        for (end = first; end < points && std::isfinite(curve.x[end] + curve.y[end]); ++end) {
            // A stroke of no length with round ends is a dot.
            path += text("{}{}{}", dots || end == first ? "M" : "L", place(end, curve.y),
                         dots ? "h0" : "");
        }
        for (std::size_t corner = 0; corner < 2 * (end - first) && !curve.low.empty(); ++corner) {
            band += (corner == 0 ? "M" : "L") +
                    (first + corner < end ? place(first + corner, curve.low)
                                          : place(2 * end - first - corner - 1, curve.high));
        }
    }
    return (band.empty()
                ? ""
                : text(R"(<path d="{}" fill="{}" opacity="0.25"/>)", band, hex(curve.colour))) +
           text(
               R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}" stroke-linecap="round" stroke-dasharray="{}"/>)",
               path, hex(curve.colour),
               dots                                ? 4
               : curve.stroke == Stroke::thin_line ? 1
                                                   : 2,
               curve.stroke == Stroke::dashed ? "5 5" : "none");
}

} // namespace

std::string escape_html(std::string_view words) {
    std::string escaped;
    for (const char letter : words) {
        const bool special = std::string_view("&<>\"'").contains(letter);
        escaped += special ? text("&#{};", int{letter}) : std::string(1, letter);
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
        row += text("<{0}>{1}</{0}>", tag, escape_html(cell));
    }
    return row + "</tr>\n";
}

std::string html_figure(const Figure& figure) {
    const PlotScale across = x_scale(figure);
    const PlotScale up = y_scale(figure);
    std::string svg = draw_axes(figure, across, up);
    std::string legend = figure.title.empty() ? "" : "<b>" + escape_html(figure.title) + "</b><br>";
    std::set<std::string> named{""};
    for (const Curve& curve : figure.curves) {
        svg += draw_curve(curve, across, up);
        if (curve.in_legend && named.insert(curve.name).second) {
            legend += text(R"(<span style="color:{}">{}</span>&nbsp;{} &ensp;)", hex(curve.colour),
                           is_marker(curve.stroke)          ? "●"
                           : curve.stroke == Stroke::dashed ? "╍"
                                                            : "▬",
                           escape_html(curve.name));
        }
    }
    return text(
        R"(<figure><svg viewBox="0 0 400 290" font-size="12">{}</svg><figcaption>{}</figcaption></figure>)",
        svg, legend);
}

std::string html_figures(const std::vector<Figure>& figures) {
    std::string html;
    for (const Figure& figure : figures) {
        html += figure.curves.empty() ? "" : html_figure(figure);
    }
    return html + '\n';
}

} // namespace arenite
