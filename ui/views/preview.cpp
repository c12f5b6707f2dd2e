#include "ui/views/preview.h"

#include "base/grid.h"
#include "morphology/parallel.h"

namespace arenite::ui {

namespace {

using Shares = Array3<std::uint8_t>;

Shares smoothed(const Shares& shares, Axis axis, const Job& job) {
    const Shape shape = shares.shape();
    const Index stride = strides(shape)[axis];
    Shares result(shape);
    parallel_each(shape.z, job, [&](Index z) {
        for_each_point(Box{{z, 0, 0}, {z + 1, shape.y, shape.x}}, [&](Point at) {
            const std::uint8_t* here = &shares[at];
            result[at] = (here[at[axis] > 0 ? -stride : 0] + 2 * *here +
                          here[at[axis] + 1 < shape[axis] ? stride : 0] + 2) /
                         4;
        });
    });
    return result;
}

} // namespace

Preview make_preview(const PoreMask& pores, const Job& job) {
    constexpr Index max_points = Index{320} * 320 * 320;
    constexpr Index max_side = 2048;
    const auto shape_at = [&](Index step) {
        return (pores.shape() + Shape{step - 1, step - 1, step - 1}) / step;
    };
    Index step = 1;
    for (Shape shape = pores.shape();
         count(shape) > max_points || std::max({shape.z, shape.y, shape.x}) > max_side;) {
        shape = shape_at(++step);
    }
    Shares shares(shape_at(step));
    parallel_each(shares.shape().z, job, [&](Index z) {
        for_each_point(Box{{z, 0, 0}, {z + 1, shares.shape().y, shares.shape().x}}, [&](Point at) {
            const Box box = grown(Box{at, at + Point{1, 1, 1}} * step, 0, pores.shape());
            shares[at] =
                static_cast<std::uint8_t>(255 * count_pores(pores, box) / count(box.shape()));
        });
    });
    for (const Axis axis : all_axes) {
        shares = smoothed(shares, axis, job);
    }
    return {std::move(shares), step};
}

} // namespace arenite::ui
