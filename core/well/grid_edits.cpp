#include "well/grid_edits.h"

#include "base/errors.h"
#include "base/text.h"

#include <cmath>
#include <numbers>

namespace arenite {

namespace {

template <typename Value>
Grid changed(Grid grid, const Box& box, const Value& value_at) {
    const PorosityGrid before = grid.porosity;
    for_each_point(box, [&](Point at) {
        if (grid.locked[at] == 0) {
            grid.porosity[at] = std::clamp(value_at(at, before), 0.0, 1.0);
        }
    });
    return grid;
}

double porosity_in(std::string_view field) {
    const bool percent = field.ends_with('%');
    std::string digits(trimmed(field.substr(0, field.size() - (percent ? 1 : 0))));
    std::ranges::replace(digits, ',', '.');
    const double value = to_number(digits).value_or(-1) / (percent ? 100 : 1);
    if (value < 0 || value > 1) {
        throw InputError(
            "\"{}\" is no porosity. Give a fraction from 0 to 1, or a value that ends in %.",
            field.substr(0, 40));
    }
    return value;
}

} // namespace

void paint(PorosityGrid& painted, const Grid& before, const Dab& dab) {
    Point under;
    for (const Axis axis : all_axes) {
        under[axis] = static_cast<Index>(std::floor(dab.centre[axis]));
    }
    for_each_point(
        grown({under, under + Point{1, 1, 1}}, std::lround(dab.radius) + 1, painted.shape()),
        [&](Point at) {
            double squared = 0;
            for (const Axis axis : all_axes) {
                squared +=
                    axis == dab.normal
                        ? 0
                        : std::pow(static_cast<double>(at[axis]) + 0.5 - dab.centre[axis], 2);
            }
            const double reach = at == under ? 0 : std::sqrt(squared) / dab.radius;
            if (at[dab.normal] == under[dab.normal] && reach <= 1 && before.locked[at] == 0) {
                const double value =
                    std::lerp(before.porosity[at], dab.porosity,
                              dab.soft ? (1 + std::cos(std::numbers::pi * reach)) / 2 : 1);
                painted[at] = std::abs(value - dab.porosity) < std::abs(painted[at] - dab.porosity)
                                  ? value
                                  : painted[at];
            }
        });
}

Grid filled(Grid grid, const Box& box, double porosity) {
    return changed(std::move(grid), box, [&](Point, const PorosityGrid&) { return porosity; });
}

Grid raised(Grid grid, const Box& box, double change) {
    return changed(std::move(grid), box,
                   [&](Point at, const PorosityGrid& before) { return before[at] + change; });
}

Grid smoothed(Grid grid, const Box& box) {
    return changed(std::move(grid), box, [](Point at, const PorosityGrid& before) {
        double sum = 0;
        for (const Point step : {Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}}) {
            sum += before[nearest_within(at + step, before.shape())] +
                   before[nearest_within(at - step, before.shape())];
        }
        return (before[at] + sum / 6) / 2;
    });
}

Grid graded(Grid grid, const Box& box, Axis axis, double first, double last) {
    const auto steps = static_cast<double>(box.shape()[axis] - 1);
    return changed(std::move(grid), box, [&](Point at, const PorosityGrid&) {
        return std::lerp(first, last,
                         steps > 0 ? static_cast<double>(at[axis] - box.begin[axis]) / steps : 0.5);
    });
}

Grid layered(Grid grid, const Box& box, Axis axis, Index thickness, double first, double second) {
    return changed(std::move(grid), box, [&](Point at, const PorosityGrid&) {
        return (at[axis] - box.begin[axis]) / thickness % 2 == 0 ? first : second;
    });
}

Grid overlaid(Grid grid, Point corner, const PorosityGrid& part) {
    return changed(std::move(grid), {corner, corner + part.shape()},
                   [&](Point at, const PorosityGrid&) { return part[at - corner]; });
}

Grid with_locks(Grid grid, const Box& box, bool locked) {
    for_each_point(box, [&](Point at) { grid.locked[at] = locked ? 1 : 0; });
    return grid;
}

Grid resized(const Grid& grid, Shape cells) {
    Grid result(uniform_grid(cells, 0));
    for (const CellProperty& property : cell_properties) {
        result.*property.values = resized(grid.*property.values, cells);
    }
    result.locked.paste(grid.locked.crop(grown({{}, grid.locked.shape()}, 0, cells)), {});
    return result;
}

PorosityGrid parse_cells(std::string_view table) {
    const std::vector<std::string_view> lines = split_on_any(table, "\r\n");
    if (lines.empty()) {
        throw InputError("There are no values to paste.");
    }
    const Index columns = std::ranges::count(lines.front(), '\t') + 1;
    PorosityGrid cells = uniform_grid({1, std::ssize(lines), columns}, 0);
    for (Index next = 0; const std::string_view line : lines) {
        const std::vector<std::string_view> fields = split(line, '\t');
        if (std::ssize(fields) != columns) {
            throw InputError("Row {} has {} values, and the first has {}.", next / columns + 1,
                             fields.size(), columns);
        }
        for (const std::string_view field : fields) {
            cells[next++] = porosity_in(field);
        }
    }
    return cells;
}

} // namespace arenite
