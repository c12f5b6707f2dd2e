#include "flow/network/throat_surfaces.h"

#include "base/disjoint_sets.h"
#include "flow/network/network.h"
#include "morphology/parallel.h"

#include <cmath>
#include <map>
#include <tbb/parallel_sort.h>

namespace arenite {

namespace {

/// The squared distance from a voxel's centre to the wall, as flow feels it. A flat wall is half a
/// voxel short of the solid's centre; the staircase of a real one drags more. The offset is fitted
/// to direct solutions, as docs/flow.md tells.
double mobility(int distance_squared) {
    constexpr double wall_offset = 0.657;
    const double to_wall = std::sqrt(distance_squared) - wall_offset;
    return to_wall * to_wall;
}

struct Face {
    std::array<int, 2> regions;
    /// The offset of a pore voxel that has this face.
    Index voxel;
    Axis axis;
    /// Which of that voxel's two faces across the axis: −1 or 1.
    std::int8_t side;
    /// 1 if the second region lies further along the axis, else −1.
    std::int8_t sense;

    auto operator<=>(const Face&) const = default;
};

std::vector<Face> faces_of_slice(Index z, const DistanceMap& distances, const PoreIndex& index,
                                 const PoreRegions& regions, Axis flow_axis) {
    const Shape shape = index.shape();
    std::vector<Face> faces;
    for_each_boundary_face(z, distances, index, regions.of_voxel,
                           [&](Point at, Axis axis, int a, int b) {
                               faces.push_back({{std::min(a, b), std::max(a, b)},
                                                offset_of(at, shape),
                                                axis,
                                                1,
                                                static_cast<std::int8_t>(a < b ? 1 : -1)});
                           });
    index.for_each_in_slice(z, [&](Point at, int number) {
        const int region = regions.of_voxel[number];
        if (at[flow_axis] == 0) {
            faces.push_back({{inlet, region}, offset_of(at, shape), flow_axis, -1, 1});
        }
        if (at[flow_axis] == shape[flow_axis] - 1) {
            faces.push_back({{outlet, region}, offset_of(at, shape), flow_axis, 1, -1});
        }
    });
    return faces;
}

/// Splits the faces between one pair of regions, sorted by voxel, into patches that touch.
std::map<int, std::vector<Face>> split_patches(std::span<const Face> faces, Shape shape) {
    DisjointSets patches(faces.size());
    // Each of the six rows that a face can touch only moves on as the faces do.
    std::array<int, 6> cursors{};
    for (int face = 0; face < std::ssize(faces); ++face) {
        const Point at = point_at(faces[face].voxel, shape);
        const Box around = grown({at, at + Point{1, 1, 1}}, 1, shape);
        for (Index z = at.z; z < around.end.z; ++z) {
            for (Index y = around.begin.y; y < around.end.y; ++y) {
                const Index row = offset_of({z, y, 0}, shape);
                int& other = cursors[3 * (z - at.z) + y - at.y + 1];
                while (other < std::ssize(faces) && faces[other].voxel < row + around.begin.x) {
                    ++other;
                }
                for (int next = other;
                     next < std::ssize(faces) && faces[next].voxel < row + around.end.x; ++next) {
                    patches.join(face, next);
                }
            }
        }
    }
    std::map<int, std::vector<Face>> split;
    for (int face = 0; face < std::ssize(faces); ++face) {
        split[patches.find(face)].push_back(faces[face]);
    }
    return split;
}

ThroatSurface measure_patch(const std::vector<Face>& faces, const DistanceMap& distances,
                            const Ascent& ascent) {
    ThroatSurface surface{.regions = faces.front().regions, .centre = {}};
    Zyx<double> area;
    Zyx<double> moment;
    double total_weight = 0;
    double largest_weight = 0;
    for (const Face& face : faces) {
        const Point at = point_at(face.voxel, distances.shape());
        Point other = at;
        other[face.axis] += face.regions[0] < 0 ? 0 : 1;
        const double weight = mobility(std::min(distances[at], distances[other]));
        area[face.axis] += face.sense;
        moment[face.axis] += face.sense * weight;
        count_voxel(surface.thickness,
                    std::max(ascent.thickness_class(at), ascent.thickness_class(other)));
        total_weight += weight;
        largest_weight = std::max(largest_weight, weight);
        for (const Axis axis : all_axes) {
            surface.centre[axis] += weight * (static_cast<double>(at[axis]) + 0.5 +
                                              (axis == face.axis ? face.side / 2.0 : 0));
        }
        surface.distance = std::max(surface.distance,
                                    (std::sqrt(distances[at]) + std::sqrt(distances[other])) / 2);
    }
    for (const Axis axis : all_axes) {
        surface.centre[axis] /= total_weight;
    }
    // The faces of a patch that wraps around a region can cancel.
    surface.area = std::max(std::hypot(area.z, area.y, area.x), 1.0);
    surface.moment = std::max(std::hypot(moment.z, moment.y, moment.x), largest_weight);
    return surface;
}

} // namespace

std::vector<ThroatSurface> find_throat_surfaces(const DistanceMap& distances, const Ascent& ascent,
                                                const PoreIndex& index, const PoreRegions& regions,
                                                Axis flow_axis, const Job& job) {
    std::vector<Face> faces = parallel_collect(index.shape().z, job, [&](Index z) {
        return faces_of_slice(z, distances, index, regions, flow_axis);
    });
    tbb::parallel_sort(faces);
    std::vector<std::span<const Face>> pairs;
    for (auto begin = faces.begin(); begin != faces.end();) {
        const auto end =
            std::ranges::upper_bound(begin, faces.end(), begin->regions, {}, &Face::regions);
        pairs.emplace_back(begin, end);
        begin = end;
    }
    return parallel_collect(std::ssize(pairs), job, [&](Index pair) {
        std::vector<ThroatSurface> surfaces;
        for (const auto& [first, patch] : split_patches(pairs[pair], index.shape())) {
            surfaces.push_back(measure_patch(patch, distances, ascent));
        }
        return surfaces;
    });
}

} // namespace arenite
