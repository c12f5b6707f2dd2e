#include "generator/networks/compact/layout.h"

#include "generator/networks/objective.h"

namespace arenite {

CompactSizes sizes_of(Level level, CompactSizes sizes) {
    if (level.number > 0) {
        sizes.codes = std::max<Index>(sizes.codes / 2, 2);
        sizes.code_dimensions = layout_parts * layout_parts * layout_parts;
    }
    return sizes;
}

Tensor layout_of(Level level, const Tensor& pores, Index spacing, double micro_porosity) {
    const Tensor parts =
        cube_porosity(pores, level.voxels() / layout_parts / spacing, micro_porosity);
    return space_to_depth(parts.unsqueeze(-1), layout_parts);
}

void fit_layouts(Codebook& codebook, Level level, const RockSampler& rock, double micro_porosity,
                 std::uint64_t seed) {
    constexpr int rounds = 10;
    const torch::NoGradGuard no_grad;
    const Index codes = codebook->vectors().size(0);
    const Index spacing = sample_spacing(level);
    Random random(seed, {layout_crops, level.number});
    std::vector<Tensor> samples(codes / 8 + 1); // 64 tokens for each code
    std::ranges::generate(samples, [&] {
        const Crop place = rock.varied_place(8 * level.voxels(), random, spacing);
        return layout_of(level, to_tensor(place.voxels()), spacing, micro_porosity).flatten(0, 3);
    });
    const Tensor rows = torch::cat(samples);

    // Tokens that are all solid or all pore are many and alike, and need one code each.
    torch::manual_seed(random.next());
    Tensor vectors = rows.index_select(0, (rows.std(1) + 1e-6).multinomial(codes));
    vectors[0] = 0;
    vectors[1] = 1;
    for (int round = 0; round < rounds; ++round) {
        const Tensor nearest = nearest_codes(rows, vectors);
        // A code's old place counts a little, so that one with no tokens stays there.
        constexpr double inertia = 1e-3;
        vectors = (inertia * vectors).index_add(0, nearest, rows) /
                  (nearest.bincount({}, codes) + inertia).unsqueeze(1);
    }
    codebook->assign(vectors, vectors.mean(1));
}

} // namespace arenite
