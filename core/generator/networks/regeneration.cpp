#include "base/limits.h"
#include "generator/networks/networks.h"
#include "generator/networks/threshold.h"

namespace arenite {

namespace {

/// The voxels from `at` to the nearest face of `box` that has rock beyond it.
Index depth_in(Point at, const Box& box, Shape whole) {
    Index depth = max_side_voxels;
    for (const Axis axis : all_axes) {
        depth = box.begin[axis] > 0 ? std::min(depth, at[axis] - box.begin[axis]) : depth;
        depth = box.end[axis] < whole[axis] ? std::min(depth, box.end[axis] - 1 - at[axis]) : depth;
    }
    return depth;
}

} // namespace

PoreMask Networks::regenerate(const Model& model, const PoreMask& old, const Grid& grid,
                              const Box& region, const Sampling& sampling, const Job& job) {
    // The region's outermost tokens stay, and across them the old voxels fade into the new ones.
    constexpr float sure_logit = 8;
    const auto solid = static_cast<float>(model.solid_logit);
    const std::array sure_logits{solid - sure_logit, sure_logit, solid / 2}; // by Phase
    const Index rim = cell_voxels / tokens_per_cell();
    const Box voxels = region * cell_voxels;
    TokenLevels known = tokenise(old, job.part(0, 0.1, "Reading the rock around"));
    for (TokenGrid& level : known) {
        const Box drawn = region * (level.shape().z / grid.shape().z);
        for_each_point(drawn, [&](Point at) {
            const bool stays = &level == known.data() && depth_in(at, drawn, level.shape()) == 0;
            level[at] = stays ? level[at] : unknown_token;
        });
    }
    const TokenGrid tokens = draw(known, grid, sampling, job.part(0.1, 0.8, "Drawing tokens"));

    MemorySink sink;
    sink.begin({voxels.shape()});
    const auto logits_of = decoder(tokens, model.finish, job.part(0.8, 1, "Decoding rock"));
    threshold_layers(
        grid.porosity.crop(region), sink,
        [&](Index layer) {
            const Point corner = voxels.begin + Point{layer * cell_voxels, 0, 0};
            const Box box{{0, corner.y, corner.x}, {cell_voxels, voxels.end.y, voxels.end.x}};
            Array3<float> before(box.shape());
            Array3<float> share_new(box.shape());
            for_each_point(box.shape(), [&](Point at) {
                before[at] = sure_logits.at(old[corner + at]);
                share_new[at] =
                    static_cast<float>(std::min(depth_in(corner + at, voxels, old.shape()), rim)) /
                    static_cast<float>(rim);
            });
            return to_tensor(before).to(device()).lerp(crop(logits_of(region.begin.z + layer), box),
                                                       to_tensor(share_new).to(device()));
        },
        band_of(model));
    return sink.take();
}

} // namespace arenite
