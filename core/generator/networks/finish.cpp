#include "generator/finish.h"
#include "generator/networks/slabs.h"
#include "generator/networks/specks.h"

namespace arenite {
namespace {

constexpr Index blur_reach = 4;
static_assert(1 + blur_reach + 2 * speck_reach + 1 <= finish_reach);

/// Binomial, with a standard deviation of 1.4 voxels. They sum to 256.
constexpr std::array<int, 2 * blur_reach + 1> blur_weights{1, 8, 28, 56, 70, 56, 28, 8, 1};

/// The result lacks the blur's reach at both ends of the axis.
Tensor blurred(const Tensor& values, Axis axis) {
    const Index length = values.size(dimension_of(axis)) - 2 * blur_reach;
    Tensor sum = values.narrow(dimension_of(axis), 0, length).clone();
    for (Index tap = 1; tap < std::ssize(blur_weights); ++tap) {
        sum.add_(values.narrow(dimension_of(axis), tap, length), blur_weights.at(tap));
    }
    return sum;
}

void sharpen(const Tensor& logits, double sharpening, double offset) {
    const Shape shape = extent_of(logits);
    constexpr Point reach{blur_reach, blur_reach, blur_reach};
    const Tensor pores = empty_volume(shape + reach * 2, logits.options().dtype(torch::kShort));
    for_each_slab(logits, [&](const Box& slab) {
        crop(pores, slab - reach * -1).copy_(crop(logits, slab).clone().gt_(0));
    });
    // Past a face, the last voxel repeats.
    for (const Axis axis : all_axes) {
        const Index along = dimension_of(axis);
        pores.narrow(along, 0, blur_reach).copy_(pores.narrow(along, blur_reach, 1).clone());
        pores.narrow(along, -blur_reach, blur_reach)
            .copy_(pores.narrow(along, -blur_reach - 1, 1).clone());
    }
    for_each_slab(logits, [&](const Box& slab) {
        const Tensor along_z = blurred(crop(pores, {slab.begin, slab.end + reach * 2}), Axis::z);
        const Tensor nearby = blurred(blurred(along_z.to(torch::kFloat), Axis::y), Axis::x);
        crop(logits, slab)
            .add_(offset + sharpening / 2)
            .sub_(nearby, sharpening / (256 * 256 * 256));
    });
}

/// Resamples by the first term of a Taylor series, as the shifts are far under a voxel.
Tensor shifted(const Tensor& logits, const std::array<double, token_voxels>& shifts) {
    const Shape shape = extent_of(logits);
    const Tensor gains = (at::tensor(at::ArrayRef(shifts)) / 2)
                             .to(logits.options())
                             .repeat(std::max({shape.z, shape.y, shape.x}) / token_voxels + 1);
    Tensor result = empty_volume(shape, logits.options());
    for_each_slab(logits, [&](const Box& slab) {
        crop(result, slab).copy_(crop(logits, slab));
        for (const Axis axis : all_axes) {
            const Point step = moved({}, axis, 1);
            const Box inner = with_neighbour(with_neighbour(slab, axis, -1, shape), axis, 1, shape);
            if (count(inner.shape()) > 0) {
                crop(result, inner)
                    .addcmul_(crop(logits, inner - step * -1) - crop(logits, inner - step),
                              along(axis, gains.slice(0, inner.begin[axis], inner.end[axis])));
            }
        }
    });
    return result;
}

} // namespace

Tensor apply_finish(const Tensor& logits, const Finish& finish) {
    Tensor result = shifted(logits, finish.shifts);
    sharpen(result, finish.sharpening, finish.offset);
    if (finish.speck_height > 0) {
        remove_specks(result, finish.speck_height);
    }
    return result;
}

} // namespace arenite
