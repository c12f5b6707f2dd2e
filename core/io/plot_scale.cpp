#include "io/plot_scale.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace arenite {

namespace {

/// The least of 1, 2 and 5 times a power of ten that is at least this.
double round_step(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double rest = least / decade * (1 - 1e-9);
    return decade * (rest <= 1 ? 1 : rest <= 2 ? 2 : rest <= 5 ? 5 : 10);
}

PlotScale holding(const Figure& figure, std::vector<double> Curve::* along, bool of_values) {
    const bool logarithmic = of_values && figure.logarithmic;
    if (of_values && figure.range) {
        if (const PlotScale given{figure.range->first, figure.range->second, logarithmic};
            given.is_usable()) {
            return given;
        }
    }
    double lowest =
        of_values && figure.from_zero && !logarithmic ? 0 : std::numeric_limits<double>::infinity();
    double highest = -lowest;
    for (const Curve& curve : figure.curves) {
        const std::vector<double>& own = curve.*along;
        for (std::size_t point = 0; point < std::min(curve.x.size(), curve.y.size()); ++point) {
            for (const std::vector<double>* values :
                 {&own, of_values ? &curve.low : &own, of_values ? &curve.high : &own}) {
                if (point < values->size() &&
                    std::isfinite(curve.x[point] + curve.y[point] + (*values)[point]) &&
                    (!logarithmic || (*values)[point] > 0)) {
                    lowest = std::min(lowest, (*values)[point]);
                    highest = std::max(highest, (*values)[point]);
                }
            }
        }
    }
    if (lowest > highest) {
        return logarithmic ? PlotScale{1, 1000, true} : PlotScale();
    }
    if (logarithmic) {
        constexpr double most_decades = 12;
        const double last = std::ceil(std::log10(highest) - 1e-9);
        return {std::pow(10, std::clamp(std::floor(std::log10(lowest) + 1e-9), last - most_decades,
                                        last - 1)),
                std::pow(10, last), true};
    }
    if (!PlotScale{lowest, highest}.is_usable()) {
        return lowest == 0
                   ? PlotScale()
                   : PlotScale{lowest - std::abs(lowest) / 2, lowest + std::abs(lowest) / 2};
    }
    const double step = round_step((highest - lowest) / 5);
    return {step * std::floor(lowest / step + 1e-6), step * std::ceil(highest / step - 1e-6)};
}

} // namespace

double PlotScale::place(double value) const {
    return logarithmic ? std::log(value / from) / std::log(to / from)
                       : (value - from) / (to - from);
}

double PlotScale::value(double place) const {
    return logarithmic ? from * std::pow(to / from, place) : std::lerp(from, to, place);
}

bool PlotScale::is_usable() const {
    const auto [least, most] = std::minmax(from, to);
    return std::abs(from) < 1e30 && std::abs(to) < 1e30 &&
           most - least > std::max(1e-7 * std::abs(most), 1e-30) && (!logarithmic || least > 1e-30);
}

std::vector<double> PlotScale::ticks(int steps) const {
    const auto [least, most] = std::minmax(from, to);
    const auto multiples = [](double first, double last, double step) {
        std::vector<double> found;
        for (auto count = std::llround(std::ceil(first / step - 1e-6));
             static_cast<double>(count) <= last / step + 1e-6; ++count) {
            found.push_back(static_cast<double>(count) * step);
        }
        return found;
    };
    steps = std::max(steps, 1);
    if (!logarithmic || most / least < 5) {
        return multiples(least, most, round_step((most - least) / steps));
    }
    const double decades = std::log10(most / least);
    std::vector<double> found;
    for (const double power : multiples(std::floor(std::log10(least)), std::log10(most),
                                        std::max(std::ceil(decades / steps - 1e-6), 1.0))) {
        for (const double factor : {1, 2, 5}) {
            if (const double tick = factor * std::pow(10, power);
                (factor == 1 || decades < std::max(steps / 3.0, 1.01)) &&
                tick >= least * (1 - 1e-6) && tick <= most * (1 + 1e-6)) {
                found.push_back(tick);
            }
        }
    }
    return found;
}

PlotScale x_scale(const Figure& figure, bool along_well) {
    return holding(figure, &Curve::x, along_well);
}

PlotScale y_scale(const Figure& figure, bool along_well) {
    const PlotScale depths{figure.depths.second, figure.depths.first};
    return !along_well          ? holding(figure, &Curve::y, true)
           : depths.is_usable() ? depths
                                : PlotScale{depths.from + 1, depths.from - 1};
}

} // namespace arenite
