#include "base/lattice.h"

namespace arenite {

Index euler_of_slice(const PoreMask& pores, Index z) {
    const Shape shape = pores.shape();
    const std::vector<std::uint8_t> solid(shape.x);
    const auto row = [&](Index slice, Index y) {
        return slice < shape.z && y < shape.y ? pores.row(slice, y) : solid.data();
    };
    const auto in_plane = [](int a, int b, int c, int d) {
        return a - (a & b) - (a & c) + (a & b & c & d);
    };
    Index total = 0;
    for (Index y = 0; y < shape.y; ++y) {
        const std::uint8_t* a = row(z, y);
        const std::uint8_t* b = row(z, y + 1);
        const std::uint8_t* c = row(z + 1, y);
        const std::uint8_t* d = row(z + 1, y + 1);
        int in_row = in_plane(a[0], b[0], c[0], d[0]);
        for (Index x = 1; x < shape.x; ++x) {
            in_row += in_plane(a[x], b[x], c[x], d[x]) -
                      in_plane(a[x] & a[x - 1], b[x] & b[x - 1], c[x] & c[x - 1], d[x] & d[x - 1]);
        }
        total += in_row;
    }
    return total;
}

std::vector<Index> walls_on_planes(const PoreMask& pores, Axis axis) {
    Point step;
    step[axis] = 1;
    std::vector<Index> walls(pores.shape()[axis]);
    for_each_point(Box{step, pores.shape()},
                   [&](Point at) { walls[at[axis]] += pores[at] ^ pores[at - step]; });
    return walls;
}

Index crossings_of_slice(const PoreMask& pores, Point step, Index z) {
    const Box starts = pair_starts(pores.shape(), step);
    Index total = 0;
    for (Point at{z, starts.begin.y, starts.begin.x}; starts.contains(at); ++at.y) {
        const std::uint8_t* from = &pores[at];
        const std::uint8_t* to = &pores[at + step];
        int in_row = 0;
        for (Index x = 0; x < starts.shape().x; ++x) {
            in_row += from[x] ^ to[x];
        }
        total += in_row;
    }
    return total;
}

} // namespace arenite
