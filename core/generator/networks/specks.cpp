#include "generator/networks/specks.h"
#include "generator/networks/slabs.h"

namespace arenite {
namespace {

constexpr Index speck_voxels = 64;

/// Their offsets.
Tensor find_peaks(const Tensor& logits, double height) {
    // Thresholds stay near zero, so peaks far from it are kept or lost in any case.
    constexpr double threshold_range = 2;
    const Shape shape = extent_of(logits);
    std::vector<Tensor> found;
    for_each_slab(logits, [&](const Box& slab) {
        Tensor around = crop(logits, slab).clamp(-threshold_range, threshold_range + height);
        for (const Axis axis : all_axes) {
            for (const Index step : {-1, 1}) {
                const Box inner = with_neighbour(slab, axis, step, shape);
                crop(around, inner - slab.begin)
                    .clamp_min_(crop(logits, inner - moved({}, axis, -step)));
            }
        }
        found.push_back(around.le_(crop(logits, slab)).flatten().nonzero().flatten() +
                        offset_of(slab.begin, shape));
    });
    const Tensor peaks = torch::cat(found);
    return peaks.masked_select(logits.take(peaks) < threshold_range + height);
}

/// The offsets of voxels, and the heights to which they are cut.
struct Cuts {
    std::vector<Tensor> voxels;
    std::vector<Tensor> levels;
};

/// All floods take their highest voxel at once, and those that have ended drop out.
void flood(const Tensor& logits, const Tensor& peaks, double height, Cuts& cuts) {
    constexpr float taken = -std::numeric_limits<float>::infinity();
    const auto tensor_of = [&](Point point) {
        return at::tensor({point.z, point.y, point.x}).to(peaks.device());
    };
    const Tensor shape = tensor_of(extent_of(logits));
    const Tensor stride = tensor_of(strides(extent_of(logits)));
    const auto points_at = [&](const Tensor& offsets) {
        return offsets.unsqueeze(-1).div(stride, "floor") % shape;
    };
    const Tensor steps = torch::cat({torch::eye(3), -torch::eye(3)}).to(peaks.options());

    const Tensor centres = points_at(peaks);
    const Tensor tops = logits.take(peaks);
    const Tensor levels = tops.clone();
    // A row for each flood that goes on: its number, the voxels that it has seen, and their logits.
    Tensor floods = torch::arange(peaks.size(0), peaks.options());
    Tensor seen = peaks.unsqueeze(1);
    Tensor shore = tops.unsqueeze(1);
    // Each flood marks what it has seen in a cube around its peak.
    constexpr Index side = 2 * speck_reach + 3;
    const Tensor marks =
        torch::zeros({peaks.size(0), side, side, side}, peaks.options().dtype(torch::kBool));
    const Tensor mark_stride = tensor_of(strides({side, side, side}));
    const Tensor mark_origins =
        floods * (side * side * side) + ((speck_reach + 1 - centres) * mark_stride).sum(1);
    marks.view(-1).index_fill_(0, mark_origins + (centres * mark_stride).sum(1), true);
    std::vector<Tensor> owners;
    for (Index covered = 0; covered <= speck_voxels && floods.numel() > 0; ++covered) {
        const auto [value, slot] = shore.max(1);
        const Tensor top = tops.take(floods);
        levels.put_(floods, levels.take(floods).minimum(value).maximum(top - height));
        const Tensor voxel = seen.gather(1, slot.unsqueeze(1)).flatten();
        const Tensor point = points_at(voxel);
        const Tensor near = ((point - centres.index_select(0, floods)).abs() <= speck_reach).all(1);
        const Tensor rows = ((value <= top) & (value > top - height) & near).nonzero().flatten();

        floods = owners.emplace_back(floods.take(rows));
        cuts.voxels.push_back(voxel.take(rows));
        seen = seen.index_select(0, rows);
        // A step past a face stays where it is, which has been seen.
        const Tensor around =
            (point.index_select(0, rows).unsqueeze(1) + steps).clamp_min(0).minimum(shape - 1);
        const Tensor next = (around * stride).sum(2);
        const Tensor places =
            mark_origins.take(floods).unsqueeze(1) + (around * mark_stride).sum(2);
        const Tensor known = marks.take(places);
        marks.view(-1).index_fill_(0, places.flatten(), true);
        shore = torch::cat({shore.scatter(1, slot.unsqueeze(1), taken).index_select(0, rows),
                            logits.take(next).masked_fill(known, taken)},
                           1);
        seen = torch::cat({seen, next}, 1);
    }
    cuts.levels.push_back(levels.take(torch::cat(owners)));
}

} // namespace

void remove_specks(const Tensor& logits, double height) {
    const Tensor peaks = find_peaks(logits, height);
    if (peaks.numel() == 0) {
        return;
    }
    Cuts cuts;
    for (const Tensor& some : peaks.split(peaks.is_cpu() ? 8192 : 131072)) {
        flood(logits, some, height, cuts);
    }
    logits.view(-1).scatter_reduce_(0, torch::cat(cuts.voxels), torch::cat(cuts.levels), "amin");
}

} // namespace arenite
