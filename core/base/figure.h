#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arenite {

/// As 0xRRGGBB. They stay apart for colour-blind readers, on a light ground and on a dark one.
enum class Colour : std::uint32_t {
    water = 0x1b86c8,
    gas = 0xe06610,
    green = 0x009e73,
    grey = 0x858b94,
    purple = 0xcc79a7,
    gold = 0xc9a400,
    sky = 0x56b4e9,
    brown = 0xa0623c
};

enum class Stroke : std::uint8_t { line, thin_line, dashed, dots, rings, bars };

struct Curve {
    /// With no name it is left out of the legend.
    std::string name;
    /// A line breaks at a gap.
    std::vector<double> x;
    std::vector<double> y;
    Colour colour = Colour::water;
    Stroke stroke = Stroke::line;
    /// The edges of a band around it, if it has one: in y, or along a well in x.
    std::vector<double> low = {};
    std::vector<double> high = {};
    /// Tells curves of one name apart, under the pointer and in a table.
    std::string series = {};
    bool in_legend = true;

    [[nodiscard]] std::string full_name() const {
        return series.empty() ? name : name + ", " + series;
    }
};

/// One of several that are told apart by colour, and past eight of them by stroke.
inline Curve numbered_curve(std::size_t number, std::string name, std::vector<double> x,
                            std::vector<double> y) {
    constexpr std::array colours{Colour::water, Colour::gas,  Colour::green, Colour::purple,
                                 Colour::gold,  Colour::grey, Colour::sky,   Colour::brown};
    constexpr std::array strokes{Stroke::line, Stroke::dashed, Stroke::thin_line};
    return {std::move(name), std::move(x), std::move(y), colours.at(number % colours.size()),
            strokes.at(number / colours.size() % strokes.size())};
}

/// A stretch of the x axis, or along a well of the depth axis. With no width it is a line.
struct Span {
    double from = 0;
    double to = 0;
    std::string name = {};
};

/// What a plot shows. The window and the reports each draw it in their own way.
struct Figure {
    std::string title = {};
    std::string x_title = {};
    std::string y_title = {};
    std::vector<Curve> curves = {};
    std::vector<Span> spans = {};
    /// These three are of the axis of values, which is y, or along a well x.
    bool logarithmic = false;
    bool from_zero = true;
    std::optional<std::pair<double, double>> range = std::nullopt;
    /// Along a well, the top and the base.
    std::pair<double, double> depths{0, 1};
};

} // namespace arenite
