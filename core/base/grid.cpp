#include "base/grid.h"

#include "base/fingerprint.h"
#include "base/limits.h"
#include "base/npy.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace arenite {

namespace {

void require_valid_shape(Shape cells) {
    const auto voxels = [](Index side) {
        return std::clamp<Index>(side, 0, std::numeric_limits<Index>::max() / cell_voxels) *
               cell_voxels;
    };
    require_within_limits({voxels(cells.z), voxels(cells.y), voxels(cells.x)}, "the grid's rock");
}

} // namespace

bool CellProperty::allows(double value) const {
    return value == nearest_allowed(value);
}

double CellProperty::nearest_allowed(double value) const {
    return std::clamp(whole ? std::round(value) : value, lowest, highest);
}

bool CellProperty::is_set(const Grid& grid) const {
    return std::ranges::count((grid.*values).values(), usual) < count(grid.shape());
}

Grid::Grid(PorosityGrid cells)
    : porosity(std::move(cells)), grain_size(shape(), grain_size_property.usual),
      rock_type(shape(), rock_type_property.usual), locked(shape()) {}

std::string Grid::fingerprint() const {
    Fingerprint all;
    for (const CellProperty& property : cell_properties) {
        all.add(property.is_set(*this) ? (this->*property.values).values()
                                       : std::span<const double>());
    }
    return all.hex();
}

Grid Grid::crop(const Box& box) const {
    Grid part;
    for (const CellProperty& property : cell_properties) {
        part.*property.values = (this->*property.values).crop(box);
    }
    part.locked = locked.crop(box);
    part.cell_side = cell_side;
    return part;
}

void require_cell_side(Index voxels, std::string_view of_what) {
    if (voxels != cell_voxels) {
        throw InputError("The cells of {} are {} voxels wide, and this Arenite takes only {}.",
                         of_what, voxels, cell_voxels);
    }
}

Index count_pores(const PoreMask& pores, const Box& box) {
    Index total = 0;
    for (Index z = box.begin.z; z < box.end.z; ++z) {
        for (Index y = box.begin.y; y < box.end.y; ++y) {
            total += std::accumulate(pores.row(z, y) + box.begin.x, pores.row(z, y) + box.end.x, 0);
        }
    }
    return total;
}

double porosity(const PoreMask& pores) {
    return static_cast<double>(count_pores(pores, {{}, pores.shape()})) /
           static_cast<double>(pores.size());
}

PorosityGrid cell_porosity(const PoreMask& pores, Index stride) {
    constexpr Shape cell{cell_voxels, cell_voxels, cell_voxels};
    if (count(pores.shape() / cell_voxels) == 0) {
        throw InputError("A volume of {} voxels holds no whole cell of {}.", pores.shape(), cell);
    }
    PorosityGrid grid((pores.shape() - cell) / stride + Point{1, 1, 1});
    for_each_point(grid.shape(), [&](Point at) {
        const Point corner = at * stride;
        grid[at] = static_cast<double>(count_pores(pores, {corner, corner + cell})) /
                   static_cast<double>(count(cell));
    });
    return grid;
}

double share_of(Phase phase, const Array3<std::uint8_t>& labels) {
    Index total = 0;
    // A row's count fits an int, of which vector instructions take more at once.
    for_each_row(labels.shape(), [&](Index z, Index y) {
        const std::uint8_t* row = labels.row(z, y);
        total += std::accumulate(row, row + labels.shape().x, 0,
                                 [label = label_of(phase)](int sum, std::uint8_t voxel) {
                                     return sum + (voxel == label ? 1 : 0);
                                 });
    });
    return static_cast<double>(total) / static_cast<double>(labels.size());
}

double microporous_share(const Rock& rock) {
    return rock.has_two_phases() ? 0 : share_of(Phase::microporous, rock.labels());
}

double total_porosity(const Rock& rock) {
    return porosity(rock.pores()) + rock.micro().porosity.value_or(0) * microporous_share(rock);
}

void require_total_porosity(const Rock& rock) {
    if (!rock.has_two_phases() && !rock.micro().porosity) {
        throw InputError("A cell's porosity counts that of the microporous phase. Give it with {} "
                         "when the scan is read.",
                         Key{"micro_porosity"});
    }
}

PorosityGrid cell_porosity(const Rock& rock, Index stride) {
    PorosityGrid grid = cell_porosity(rock.pores(), stride);
    if (!rock.has_two_phases()) {
        const PorosityGrid shares = cell_porosity(rock.mask_of(Phase::microporous), stride);
        for (Index cell = 0; cell < grid.size(); ++cell) {
            grid[cell] += rock.micro().porosity.value_or(0) * shares[cell];
        }
    }
    return grid;
}

void require_region(const Box& region, Shape cells) {
    if (region != grown(region, 0, cells) || std::ranges::any_of(all_axes, [&](Axis axis) {
            return region.end[axis] <= region.begin[axis];
        })) {
        throw InputError("The region {} must lie in the grid of {} cells, and hold a cell.",
                         describe(region), cells);
    }
}

void require_porosity(double value) {
    if (!porosity_property.allows(value)) {
        throw InputError("Porosity is a fraction from 0 to 1, not {:g}.", value);
    }
}

PorosityGrid uniform_grid(Shape cells, double porosity) {
    require_valid_shape(cells);
    require_porosity(porosity);
    return PorosityGrid(cells, porosity);
}

void require_valid(const Grid& grid) {
    require_valid_shape(grid.shape());
    for (const CellProperty& property : cell_properties) {
        for_each_point(grid.shape(), [&](Point at) {
            if (const double value = (grid.*property.values)[at]; !property.allows(value)) {
                throw InputError("The cell at z {}, y {}, x {} holds {:g}, but {} is {}.", at.z,
                                 at.y, at.x, value, lower_case(property.label), property.meaning);
            }
        });
    }
}

double mean_porosity(const PorosityGrid& grid) {
    return std::reduce(grid.values().begin(), grid.values().end()) /
           static_cast<double>(grid.size());
}

PorosityGrid resized(const PorosityGrid& grid, Shape cells) {
    PorosityGrid result = uniform_grid(cells, 0);
    for_each_point(cells, [&](Point at) { result[at] = grid[nearest_within(at, grid.shape())]; });
    return result;
}

Grid resized(const Grid& grid, Shape cells) {
    Grid result(uniform_grid(cells, 0));
    for (const CellProperty& property : cell_properties) {
        result.*property.values = resized(grid.*property.values, cells);
    }
    result.locked.paste(grid.locked.crop(grown({{}, grid.locked.shape()}, 0, cells)), {});
    return result;
}

double mean_misfit(const PorosityGrid& wanted, const PorosityGrid& achieved) {
    double total = 0;
    for (Index cell = 0; cell < wanted.size(); ++cell) {
        total += std::abs(wanted[cell] - achieved[cell]);
    }
    return total / static_cast<double>(wanted.size());
}

PorosityGrid read_npy_grid(const Path& path) {
    const Scan scan = read_npy(path);
    PorosityGrid grid = std::visit(
        [&]<typename T>(const Array3<T>& values) {
            if (!std::is_floating_point_v<T>) {
                throw InputError("{} holds integers. A grid holds porosities, as floats.", path);
            }
            require_valid_shape(values.shape());
            PorosityGrid converted(values.shape());
            std::ranges::transform(values.values(), converted.values().begin(),
                                   [](T value) { return static_cast<double>(value); });
            return converted;
        },
        scan.samples);
    require_valid(grid);
    return grid;
}

Zyx<std::vector<double>> porosity_profile(const Rock& rock) {
    const Shape shape = rock.shape();
    Zyx<std::vector<double>> profile{std::vector<double>(shape.z), std::vector<double>(shape.y),
                                     std::vector<double>(shape.x)};
    const auto add = [&](Phase phase, double weight) {
        std::vector<int> columns(shape.x);
        for (Index z = 0; z < shape.z; ++z) {
            std::ranges::fill(columns, 0);
            for (Index y = 0; y < shape.y; ++y) {
                const std::uint8_t* row = rock.labels().row(z, y);
                int in_row = 0;
                for (Index x = 0; x < shape.x; ++x) {
                    const int is_phase = row[x] == label_of(phase) ? 1 : 0;
                    columns[x] += is_phase;
                    in_row += is_phase;
                }
                profile.z[z] += weight * in_row / static_cast<double>(shape.y * shape.x);
                profile.y[y] += weight * in_row / static_cast<double>(shape.z * shape.x);
            }
            for (Index x = 0; x < shape.x; ++x) {
                profile.x[x] += weight * columns[x] / static_cast<double>(shape.z * shape.y);
            }
        }
    };
    add(Phase::pore, 1);
    if (!rock.has_two_phases()) {
        add(Phase::microporous, rock.micro().porosity.value_or(0));
    }
    return profile;
}

std::vector<double> layer_means(const PorosityGrid& grid, Axis axis) {
    std::vector<double> means(grid.shape()[axis]);
    for_each_point(grid.shape(), [&](Point at) {
        means[at[axis]] +=
            grid[at] * static_cast<double>(means.size()) / static_cast<double>(grid.size());
    });
    return means;
}

} // namespace arenite
