#include "well/grid_edits.h"

#include "base/errors.h"
#include "base/text.h"

#include <cmath>
#include <numbers>

namespace arenite {

namespace {

double value_in(std::string_view field, const CellProperty& property) {
    const bool percent = field.ends_with('%');
    std::string digits(trimmed(field.substr(0, field.size() - (percent ? 1 : 0))));
    std::ranges::replace(digits, ',', '.');
    const double value = to_number(digits).value_or(-1) / (percent ? 100 : 1);
    if (!property.allows(value)) {
        throw InputError("\"{}\" is no {}. Give {}{}.", field.substr(0, 40),
                         lower_case(property.label), property.meaning,
                         property.highest == 1 ? ", or a value that ends in %" : "");
    }
    return value;
}

} // namespace

Grid changed(Grid grid, const Box& box, const CellProperty& property,
             const std::function<double(Point, const Array3<double>&)>& value_at) {
    const Array3<double> before = grid.*property.values;
    for_each_point(box, [&](Point at) {
        if (grid.locked[at] == 0) {
            (grid.*property.values)[at] = property.nearest_allowed(value_at(at, before));
        }
    });
    return grid;
}

void paint(Array3<double>& painted, const Grid& before, const Dab& dab,
           const CellProperty& property) {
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
                const double value = std::lerp(
                    (before.*property.values)[at], dab.value,
                    dab.soft && !property.whole ? (1 + std::cos(std::numbers::pi * reach)) / 2 : 1);
                painted[at] = std::abs(value - dab.value) < std::abs(painted[at] - dab.value)
                                  ? value
                                  : painted[at];
            }
        });
}

Grid filled(Grid grid, const Box& box, double value, const CellProperty& property) {
    return changed(std::move(grid), box, property,
                   [&](Point, const Array3<double>&) { return value; });
}

Grid raised(Grid grid, const Box& box, double change, const CellProperty& property) {
    return changed(std::move(grid), box, property,
                   [&](Point at, const Array3<double>& before) { return before[at] + change; });
}

Grid smoothed(Grid grid, const Box& box, const CellProperty& property) {
    return changed(std::move(grid), box, property, [](Point at, const Array3<double>& before) {
        double sum = 0;
        for (const Point step : {Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}}) {
            sum += before[nearest_within(at + step, before.shape())] +
                   before[nearest_within(at - step, before.shape())];
        }
        return (before[at] + sum / 6) / 2;
    });
}

Grid graded(Grid grid, const Box& box, Axis axis, double first, double last,
            const CellProperty& property) {
    const auto steps = static_cast<double>(box.shape()[axis] - 1);
    return changed(std::move(grid), box, property, [&](Point at, const Array3<double>&) {
        return std::lerp(first, last,
                         steps > 0 ? static_cast<double>(at[axis] - box.begin[axis]) / steps : 0.5);
    });
}

Grid layered(Grid grid, const Box& box, Axis axis, Index thickness, double first, double second,
             const CellProperty& property) {
    return changed(std::move(grid), box, property, [&](Point at, const Array3<double>&) {
        return (at[axis] - box.begin[axis]) / thickness % 2 == 0 ? first : second;
    });
}

Grid overlaid(Grid grid, Point corner, const Array3<double>& part, const CellProperty& property) {
    return changed(std::move(grid), {corner, corner + part.shape()}, property,
                   [&](Point at, const Array3<double>&) { return part[at - corner]; });
}

Grid with_locks(Grid grid, const Box& box, bool locked) {
    for_each_point(box, [&](Point at) { grid.locked[at] = locked ? 1 : 0; });
    return grid;
}

Array3<double> parse_cells(std::string_view table, const CellProperty& property) {
    const std::vector<std::string_view> lines = split_on_any(table, "\r\n");
    if (lines.empty()) {
        throw InputError("There are no values to paste.");
    }
    const Index columns = std::ranges::count(lines.front(), '\t') + 1;
    Array3<double> cells = uniform_grid({1, std::ssize(lines), columns}, 0);
    for (Index next = 0; const std::string_view line : lines) {
        const std::vector<std::string_view> fields = split(line, '\t');
        if (std::ssize(fields) != columns) {
            throw InputError("Row {} has {} values, and the first has {}.", next / columns + 1,
                             fields.size(), columns);
        }
        for (const std::string_view field : fields) {
            cells[next++] = value_in(field, property);
        }
    }
    return cells;
}

} // namespace arenite
