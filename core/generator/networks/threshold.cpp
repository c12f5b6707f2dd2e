#include "generator/networks/threshold.h"
#include "generator/networks/far_logits.h"
#include "generator/networks/selection.h"
#include "generator/networks/slabs.h"

#include <numbers>
#include <ranges>

namespace arenite {
namespace {

constexpr Index cell_size = cell_voxels * cell_voxels * cell_voxels;

/// Some cells of one layer along z, with a row of logits for each.
struct CellRun {
    /// The offset of the first in the grid.
    Index first;
    Tensor logits;

    [[nodiscard]] auto cells() const { return std::views::iota(first, first + logits.size(0)); }
};

/// A CPU takes one cell at a time, which then stays in its cache.
std::vector<CellRun> runs_of(Index layer, const Tensor& logits) {
    const Tensor rows = space_to_depth(logits.unsqueeze(-1), cell_voxels).reshape({-1, cell_size});
    std::vector<CellRun> runs;
    for (Index first = layer * rows.size(0);
         const Tensor& some : rows.split(rows.is_cpu() ? 1 : 128)) {
        runs.push_back({first, some});
        first += some.size(0);
    }
    return runs;
}

/// One along most of a cell's side, and falling to zero over the eight voxels next to another cell.
void add_bump_profile(Index cell, Index cells, std::vector<float>& profiles) {
    for (Index at = 0; at < cell_voxels; ++at) {
        const double to_face =
            static_cast<double>(std::min(cell > 0 ? at : cell_voxels,
                                         cell + 1 < cells ? cell_voxels - 1 - at : cell_voxels)) +
            0.5;
        profiles.push_back(
            static_cast<float>(std::sin(std::min(to_face / 8, 1.0) * std::numbers::pi / 2)));
    }
}

/// Stretches the values at the centres of cells and their neighbours, [cell, 3, 3, 3], to the
/// cells' voxels.
Tensor interpolated(const Tensor& knots) {
    const Tensor from_centre =
        (torch::arange(cell_voxels, knots.options()) + 0.5) / cell_voxels - 0.5;
    const Tensor weights =
        torch::stack({(-from_centre).relu(), 1 - from_centre.abs(), from_centre.relu()}, 1);
    const Tensor planes = weights.matmul(knots.matmul(weights.t())).flatten(2);
    return weights.expand({knots.size(0), -1, -1}).bmm(planes).flatten(1);
}

class ThresholdField {
public:
    /// It lies near `base`.
    ThresholdField(PorosityGrid grid, float base)
        : grid_(std::move(grid)), base_(base), levels_(grid_.shape()), as_drawn_(grid_.shape()) {}

    void want(Index cell, double share) { grid_[cell] = share; }

    void fit(const CellRun& run) {
        const Tensor values = values_of(run);
        const std::vector<Index> drawn = count_above(values, 0);
        const Selection alone(values, wanted_in(run));
        for (const Index cell : run.cells()) {
            as_drawn_[cell] = static_cast<double>(drawn[cell - run.first]) / cell_size;
            // A cell that asks for much more or less than was drawn must not drag its neighbours
            // along.
            levels_[cell] =
                std::clamp(alone.level(cell - run.first), -trusted_logit, trusted_logit);
        }
    }

    [[nodiscard]] const PorosityGrid& as_drawn() const { return as_drawn_; }

    /// The run's layer and those on either side of it must have been fitted. The voxels of `kept`,
    /// if it is defined, pass whatever their logits.
    [[nodiscard]] Tensor apply(const CellRun& run, const Tensor& kept = {}) const {
        const Tensor smooth = smooth_threshold(run);
        const auto fit_bump = [&](const Tensor& values) {
            // The height of the bump at which each voxel turns solid.
            const Tensor heights = over_bump(values - smooth, run);
            return Selection(kept.defined() ? heights.masked_fill_(
                                                  kept != 0, std::numeric_limits<float>::infinity())
                                            : heights,
                             wanted_in(run));
        };
        const Tensor values = values_of(run);
        const Selection bump = fit_bump(values);
        const Tensor lowest = smooth.amin(1).cpu();
        const Tensor highest = smooth.amax(1).cpu();
        std::vector<Index> far;
        std::vector<float> signs;
        for (Index row = 0; row < values.size(0); ++row) {
            const float height = bump.level(row);
            if (lowest[row].item<float>() + height < -trusted_logit ||
                highest[row].item<float>() + height > trusted_logit) {
                far.push_back(row);
                signs.push_back(std::copysign(1.0F, height));
            }
        }
        if (far.empty()) {
            return bump.mask();
        }
        const Tensor rows = at::tensor(far).to(values.device());
        const Tensor graded = grade_far_logits(as_cubes(values.index_select(0, rows)),
                                               at::tensor(signs).to(values.device()));
        return fit_bump(values.index_copy(0, rows, graded.flatten(1))).mask();
    }

private:
    static Tensor as_cubes(const Tensor& rows) {
        return rows.view({-1, cell_voxels, cell_voxels, cell_voxels});
    }

    [[nodiscard]] Tensor values_of(const CellRun& run) const {
        return base_ == 0 ? run.logits : run.logits - base_;
    }

    [[nodiscard]] std::vector<Index> wanted_in(const CellRun& run) const {
        std::vector<Index> voxels;
        for (const Index cell : run.cells()) {
            voxels.push_back(std::llround(grid_[cell] * cell_size));
        }
        return voxels;
    }

    /// The first part of the threshold at each voxel.
    [[nodiscard]] Tensor smooth_threshold(const CellRun& run) const {
        std::vector<float> knots;
        for (const Index cell : run.cells()) {
            for_each_point(Box{{-1, -1, -1}, {2, 2, 2}}, [&](Point step) {
                knots.push_back(
                    levels_[nearest_within(point_at(cell, grid_.shape()) + step, grid_.shape())]);
            });
        }
        return interpolated(at::tensor(knots).view({-1, 3, 3, 3}).to(run.logits.device()));
    }

    /// Divides the rows by the bump, in place.
    [[nodiscard]] Tensor over_bump(Tensor rows, const CellRun& run) const {
        Zyx<Tensor> bump;
        for (const Axis axis : all_axes) {
            std::vector<float> profiles;
            for (const Index cell : run.cells()) {
                add_bump_profile(point_at(cell, grid_.shape())[axis], grid_.shape()[axis],
                                 profiles);
            }
            bump[axis] =
                along(axis, at::tensor(profiles).view({-1, cell_voxels}).to(rows.device()));
        }
        as_cubes(rows).div_(bump.y * bump.x).div_(bump.z);
        return rows;
    }

    PorosityGrid grid_;
    float base_;
    Array3<float> levels_;
    PorosityGrid as_drawn_;
};

/// The shares of pore, and of pore and microporous rock together, that give a cell its porosity,
/// from the numbers of such voxels that were drawn.
std::array<double, 2> shares_wanted(double drawn_pores, double drawn_open, double wanted,
                                    double micro_porosity) {
    constexpr double all = cell_size;
    const double total = wanted * all;
    const double drawn = std::lerp(drawn_pores, drawn_open, micro_porosity);
    const double fewest = std::ceil((total - micro_porosity * all) / (1 - micro_porosity));
    const double pores =
        std::min(std::max(std::round(drawn_pores * total / std::max(drawn, 1.0)), fewest),
                 std::floor(total));
    return {pores / all, std::min(pores + std::round((total - pores) / micro_porosity), all) / all};
}

} // namespace

PorosityGrid threshold_layers(const PorosityGrid& grid, SlabSink& sink,
                              const std::function<Tensor(Index)>& logits_of,
                              const std::optional<MicroporousBand>& band) {
    const Shape cells = grid.shape();
    ThresholdField pores(grid, 0);
    ThresholdField open(grid, band ? band->solid_logit : 0);
    std::vector<CellRun> previous;
    const auto append_previous = [&] {
        std::vector<Tensor> rows;
        for (const CellRun& run : previous) {
            const Tensor pore = pores.apply(run);
            rows.push_back(band ? label_of(Phase::microporous) * open.apply(run, pore) - pore
                                : pore);
        }
        const Tensor labels =
            depth_to_space(torch::cat(rows).view({1, 1, cells.y, cells.x, -1}), cell_voxels)
                .contiguous()
                .cpu();
        sink.append({labels.data_ptr<std::uint8_t>(), static_cast<std::size_t>(labels.numel())});
    };
    for (Index layer = 0; layer < cells.z; ++layer) {
        std::vector<CellRun> runs = runs_of(layer, logits_of(layer));
        for (const CellRun& run : runs) {
            if (band) {
                const std::vector<Index> drawn_pores = count_above(run.logits, 0);
                const std::vector<Index> drawn_open = count_above(run.logits, band->solid_logit);
                for (const Index cell : run.cells()) {
                    const auto [pore, either] =
                        shares_wanted(static_cast<double>(drawn_pores[cell - run.first]),
                                      static_cast<double>(drawn_open[cell - run.first]), grid[cell],
                                      band->porosity);
                    pores.want(cell, pore);
                    open.want(cell, either);
                }
                open.fit(run);
            }
            pores.fit(run);
        }
        if (layer > 0) {
            append_previous();
        }
        previous = std::move(runs);
    }
    append_previous();
    PorosityGrid as_drawn = pores.as_drawn();
    for (Index cell = 0; band && cell < as_drawn.size(); ++cell) {
        as_drawn[cell] = std::lerp(as_drawn[cell], open.as_drawn()[cell], band->porosity);
    }
    return as_drawn;
}

void threshold_field(const PorosityGrid& grid, SlabSink& sink,
                     const std::function<Array3<float>(Index)>& field_of) {
    threshold_layers(grid, sink, [&](Index layer) { return to_tensor(field_of(layer)); });
}

} // namespace arenite
