#include "generator/threshold.h"

#include "generator/device.h"
#include "generator/far_logits.h"

#include <atomic>
#include <cmath>
#include <future>
#include <numbers>

namespace arenite {

namespace {

constexpr Shape cell_shape{cell_voxels, cell_voxels, cell_voxels};

/// Visits the points of a box in any order, on as many threads as LibTorch has. (The cluster build
/// has no TBB, and LibTorch's own loop needs the OpenMP that it was built with.)
template <typename Visit>
void for_each_point_in_parallel(const Box& box, const Visit& visit) {
    const Index size = count(box.shape());
    std::atomic<Index> next = 0;
    const auto work = [&] {
        for (Index item = next++; item < size; item = next++) {
            visit(box.begin + point_at(item, box.shape()));
        }
    };
    std::vector<std::future<void>> others(std::min<Index>(cpu_threads(), size) - 1);
    std::ranges::generate(others, [&] { return std::async(std::launch::async, work); });
    work();
    std::ranges::for_each(others, &std::future<void>::get);
}

Index pores_wanted(double porosity) {
    return std::llround(porosity * static_cast<double>(count(cell_shape)));
}

Box box_in_layer(Point cell) {
    const Point corner = Point{0, cell.y, cell.x} * cell_voxels;
    return {corner, corner + cell_shape};
}

Box cells_of_layer(Index layer, Shape cells) {
    return {{layer, 0, 0}, {layer + 1, cells.y, cells.x}};
}

/// One along most of a cell's side, and falling to zero over the eight voxels next to another cell.
std::array<float, cell_voxels> bump_profile(Index cell, Index cells) {
    std::array<float, cell_voxels> profile{};
    for (Index at = 0; at < cell_voxels; ++at) {
        const double to_face =
            static_cast<double>(std::min(cell > 0 ? at : cell_voxels,
                                         cell + 1 < cells ? cell_voxels - 1 - at : cell_voxels)) +
            0.5;
        profile[at] =
            static_cast<float>(std::sin(std::min(to_face / 8, 1.0) * std::numbers::pi / 2));
    }
    return profile;
}

/// Stretches three values along `axis`, at the centres of a cell and its neighbours, to the
/// cell's voxels.
Array3<float> interpolate(const Array3<float>& knots, Axis axis) {
    Shape shape = knots.shape();
    shape[axis] = cell_voxels;
    Array3<float> values(shape);
    for_each_point(shape, [&](Point at) {
        const float from_centre = (static_cast<float>(at[axis]) + 0.5F) / cell_voxels - 0.5F;
        Point own = at;
        Point other = at;
        own[axis] = 1;
        other[axis] = from_centre < 0 ? 0 : 2;
        values[at] = knots[own] + std::abs(from_centre) * (knots[other] - knots[own]);
    });
    return values;
}

class ThresholdField {
public:
    /// It lies near `base`.
    ThresholdField(PorosityGrid grid, float base);

    void want(Point cell, double share) { grid_[cell] = share; }

    /// Takes the logits of one layer of cells along z.
    void fit(Index layer, const Array3<float>& logits);
    [[nodiscard]] const PorosityGrid& as_drawn() const { return as_drawn_; }

    /// The layer and those on either side of it must have been fitted.
    /// The voxels of `kept`, if there is one, pass whatever their logits.
    [[nodiscard]] PoreMask apply(Index layer, const Array3<float>& logits,
                                 const PoreMask* kept = nullptr) const;

private:
    [[nodiscard]] Array3<float> logits_in(Point cell, const Array3<float>& layer) const {
        Array3<float> values = layer.crop(box_in_layer(cell));
        std::ranges::for_each(values.values(), [base = base_](float& value) { value -= base; });
        return values;
    }
    /// The first part of the threshold at each voxel of a cell.
    [[nodiscard]] Array3<float> smooth_threshold(Point cell) const;

    PorosityGrid grid_;
    float base_;
    Array3<float> levels_;
    PorosityGrid as_drawn_;
};

ThresholdField::ThresholdField(PorosityGrid grid, float base)
    : grid_(std::move(grid)), base_(base), levels_(grid_.shape()), as_drawn_(grid_.shape()) {}

void ThresholdField::fit(Index layer, const Array3<float>& logits) {
    for_each_point_in_parallel(cells_of_layer(layer, grid_.shape()), [&](Point cell) {
        Array3<float> values = logits_in(cell, logits);
        const Index drawn = std::ranges::count_if(values.values(), [](float v) { return v > 0; });
        as_drawn_[cell] = static_cast<double>(drawn) / static_cast<double>(values.size());
        // A cell that asks for much more or less than was drawn must not drag its neighbours along.
        levels_[cell] = std::clamp(nth_highest(std::move(values), pores_wanted(grid_[cell])),
                                   -trusted_logit, trusted_logit);
    });
}

Array3<float> ThresholdField::smooth_threshold(Point cell) const {
    Array3<float> knots({3, 3, 3});
    for_each_point(knots.shape(), [&](Point at) {
        knots[at] = levels_[nearest_within(cell + at - Point{1, 1, 1}, grid_.shape())];
    });
    return interpolate(interpolate(interpolate(knots, Axis::x), Axis::y), Axis::z);
}

PoreMask ThresholdField::apply(Index layer, const Array3<float>& logits,
                               const PoreMask* kept) const {
    PoreMask pores(logits.shape());
    for_each_point_in_parallel(cells_of_layer(layer, grid_.shape()), [&](Point cell) {
        const Point corner = box_in_layer(cell).begin;
        Zyx<std::array<float, cell_voxels>> bump;
        for (const Axis axis : all_axes) {
            bump[axis] = bump_profile(cell[axis], grid_.shape()[axis]);
        }
        const Array3<float> smooth = smooth_threshold(cell);
        const Index wanted = pores_wanted(grid_[cell]);
        Array3<float> values = logits_in(cell, logits);
        // The height of the bump at which each voxel turns solid.
        Array3<float> heights(cell_shape);
        const auto fit_height = [&] {
            for_each_point(cell_shape, [&](Point at) {
                heights[at] =
                    (values[at] - smooth[at]) / (bump.z[at.z] * bump.y[at.y] * bump.x[at.x]);
            });
            if (kept != nullptr) {
                for_each_point(cell_shape, [&](Point at) {
                    heights[at] = (*kept)[corner + at] != 0 ? std::numeric_limits<float>::infinity()
                                                            : heights[at];
                });
            }
            return nth_highest(heights, wanted);
        };
        float height = fit_height();
        if (std::ranges::any_of(smooth.values(), [&](float level) {
                return std::abs(level + height) > trusted_logit;
            })) {
            grade_far_logits(values, std::copysign(1.0F, height));
            height = fit_height();
        }
        Index ties =
            wanted - std::ranges::count_if(heights.values(), [&](float v) { return v > height; });
        for_each_point(cell_shape, [&](Point at) {
            const bool pore = heights[at] > height || (heights[at] == height && ties-- > 0);
            pores[corner + at] = pore ? 1 : 0;
        });
    });
    return pores;
}

/// The shares of pore, and of pore and microporous rock together, that give a cell its porosity.
std::array<double, 2> shares_wanted(const Array3<float>& logits, double wanted,
                                    const MicroporousBand& band) {
    const auto above = [&](float level) {
        return static_cast<double>(
            std::ranges::count_if(logits.values(), [=](float v) { return v > level; }));
    };
    const auto all = static_cast<double>(logits.size());
    const double total = wanted * all;
    const double drawn = std::lerp(above(0), above(band.solid_logit), band.porosity);
    const double fewest = std::ceil((total - band.porosity * all) / (1 - band.porosity));
    const double pores = std::min(
        std::max(std::round(above(0) * total / std::max(drawn, 1.0)), fewest), std::floor(total));
    return {pores / all, std::min(pores + std::round((total - pores) / band.porosity), all) / all};
}

} // namespace

float nth_highest(Array3<float> values, Index n) {
    if (n == 0) {
        return std::numeric_limits<float>::infinity();
    }
    std::ranges::nth_element(values.values(), values.values().begin() + n - 1, std::greater());
    return values[n - 1];
}

PorosityGrid threshold_layers(const PorosityGrid& grid, SlabSink& sink,
                              const std::function<Array3<float>(Index)>& logits_of,
                              const std::optional<MicroporousBand>& band) {
    ThresholdField pores(grid, 0);
    ThresholdField open(grid, band ? band->solid_logit : 0);
    Array3<float> previous;
    const auto append = [&](Index layer) {
        Array3<std::uint8_t> labels = pores.apply(layer, previous);
        if (band) {
            const PoreMask either = open.apply(layer, previous, &labels);
            std::ranges::transform(either.values(), labels.values(), labels.values().begin(),
                                   phase_label);
        }
        sink.append(labels.values());
    };
    for (Index layer = 0; layer < grid.shape().z; ++layer) {
        Array3<float> logits = logits_of(layer);
        if (band) {
            for_each_point_in_parallel(cells_of_layer(layer, grid.shape()), [&](Point cell) {
                const auto [pore, either] =
                    shares_wanted(logits.crop(box_in_layer(cell)), grid[cell], *band);
                pores.want(cell, pore);
                open.want(cell, either);
            });
            open.fit(layer, logits);
        }
        pores.fit(layer, logits);
        if (layer > 0) {
            append(layer - 1);
        }
        previous = std::move(logits);
    }
    append(grid.shape().z - 1);
    PorosityGrid as_drawn = pores.as_drawn();
    for (Index cell = 0; band && cell < as_drawn.size(); ++cell) {
        as_drawn[cell] = std::lerp(as_drawn[cell], open.as_drawn()[cell], band->porosity);
    }
    return as_drawn;
}

} // namespace arenite
