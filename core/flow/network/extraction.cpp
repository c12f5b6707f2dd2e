#include "flow/network/extraction.h"

#include "base/limits.h"
#include "flow/network/darcy_elements.h"
#include "flow/network/throat_surfaces.h"

#include <cmath>
#include <numbers>
#include <tbb/parallel_invoke.h>

namespace arenite {

namespace {

/// Rock always has corners that hold water, so no section is rounder than a square.
constexpr double roundest = 1.0 / 16;
constexpr double flattest = 0.005;

double separation(Zyx<double> a, Zyx<double> b) {
    return std::hypot(a.z - b.z, a.y - b.y, a.x - b.x);
}

void measure_pores(const DistanceMap& distances, const Ascent& ascent, const PoreIndex& index,
                   const PoreRegions& regions, PoreNetwork& network) {
    std::vector<Pore>& pores = network.pores;
    pores.resize(regions.peaks.size());
    network.thickness.resize(pores.size());
    std::vector<double> weights(pores.size());
    for (Index z = 0; z < index.shape().z; ++z) {
        index.for_each_in_slice(z, [&](Point at, int number) {
            const int region = regions.of_voxel[number];
            const double weight = distances[at];
            weights[region] += weight;
            ++pores[region].volume;
            pores[region].sides |= sides_at(at, index.shape(), network.axis);
            count_voxel(network.thickness[region], ascent.thickness_class(at));
            for (const Axis axis : all_axes) {
                pores[region].centre[axis] += weight * (static_cast<double>(at[axis]) + 0.5);
            }
        });
    }
    for (std::size_t region = 0; region < pores.size(); ++region) {
        pores[region].radius = inscribed_radius(regions.peaks[region].distance);
        for (const Axis axis : all_axes) {
            pores[region].centre[axis] /= weights[region];
        }
    }
}

/// The mean of r^−power along a cone whose radius grows from 1 to `widening`.
double cone_mean(double widening, double power) {
    return widening < 1.001 ? 1
                            : (1 - std::pow(widening, 1 - power)) / ((power - 1) * (widening - 1));
}

/// Poiseuille flow through a section is its moment times 1 for a slit, 0.90 for an equilateral
/// triangle, 0.84 for a square and 0.75 for a circle: nearly a line in the shape factor.
double conductance_of(const ThroatSurface& surface) {
    const double radius = inscribed_radius(surface.distance);
    const double shape_factor = std::min(radius * radius / surface.area, 1 / std::numbers::pi) / 4;
    return (1 - 2.9 * shape_factor) * surface.moment;
}

/// Each half of a conduit is a cone that widens from the throat's section to the pore's centre.
Throat make_throat(const ThroatSurface& surface, const PoreNetwork& network) {
    Throat throat;
    throat.pores = surface.regions;
    throat.radius = inscribed_radius(surface.distance);
    throat.shape_factor =
        std::clamp(throat.radius * throat.radius / (4 * surface.area), flattest, roundest);
    for (std::size_t end = 0; end < 2; ++end) {
        if (throat.pores[end] < 0) {
            continue;
        }
        const Pore& pore = network.pores[throat.pores[end]];
        const double length = std::max(separation(pore.centre, surface.centre), 0.5);
        const double widening = std::max(pore.radius / throat.radius, 1.0);
        // The pore's own stretch is half of the length, at the pore's width.
        const auto share = [&](Stretches& resistances, double per_length, double power) {
            const double in_pore = per_length * length / 2 * std::pow(widening, -power);
            resistances[2 * end] = in_pore;
            resistances[1] += per_length * length * cone_mean(widening, power) - in_pore;
        };
        share(throat.hydraulic_resistances, 1 / conductance_of(surface), 4);
        share(throat.electric_resistances, 1 / surface.area, 1.5);
    }
    return throat;
}

/// A pore takes the mean shape of its throats' sections, and gives each throat the volume that
/// it has in size distributions and in network files.
void share_with_throats(PoreNetwork& network, const std::vector<ThroatSurface>& surfaces) {
    std::vector<double> areas(network.pores.size());
    for (std::size_t throat = 0; throat < surfaces.size(); ++throat) {
        for (const int pore : surfaces[throat].regions) {
            if (pore >= 0) {
                areas[pore] += surfaces[throat].area;
                network.pores[pore].shape_factor +=
                    surfaces[throat].area * network.throats[throat].shape_factor;
            }
        }
    }
    const std::vector<Pore> whole = network.pores;
    for (std::size_t index = 0; index < surfaces.size(); ++index) {
        Throat& throat = network.throats[index];
        for (const int pore : throat.pores) {
            if (pore >= 0) {
                // A snapped-off bridge of water reaches about a diameter into each pore. The
                // pore keeps at least half of itself.
                const double depth =
                    std::min(2 * throat.radius, whole[pore].volume / 2 / areas[pore]);
                throat.volume += depth * surfaces[index].area;
                network.pores[pore].volume -= depth * surfaces[index].area;
            }
        }
    }
    for (std::size_t pore = 0; pore < areas.size(); ++pore) {
        double& shape_factor = network.pores[pore].shape_factor;
        shape_factor = areas[pore] > 0 ? shape_factor / areas[pore] : roundest;
    }
}

} // namespace

Faces sides_at(Point at, Shape shape, Axis flow_axis) {
    Faces sides = 0;
    for (Faces side = first_side; const Axis axis : all_axes) {
        if (axis != flow_axis) {
            sides |= (at[axis] == 0 ? side : 0) | (at[axis] == shape[axis] - 1 ? 2 * side : 0);
            side *= 4;
        }
    }
    return sides;
}

ExtractedNetwork extract_with_voxels(const Rock& rock, Axis axis, const Job& job,
                                     const FlowSettings& settings) {
    const Shape shape = rock.shape();
    const PoreIndex index(rock.pores(), job);
    require_memory(3.0 * static_cast<double>(count(shape)) + 11.0 * index.size(),
                   text("the pore network of {} voxels", shape));
    const DistanceMap distances = distance_map(rock.pores(), axis, job.part(0, 0.25));
    if (std::ranges::max(distances.values()) == max_distance_squared) {
        throw InputError("A pore is over 360 voxels wide, which is past the network's limit. Check "
                         "the pore label, and crop away any air around the sample.");
    }
    Ascent ascent(distances, index, job.part(0.25, 0.45));
    PoreRegions regions = find_regions(distances, ascent, index, job.part(0.45, 0.8));
    job.report(0.8);
    PoreNetwork network{.pores = {},
                        .throats = {},
                        .extent = {static_cast<double>(shape.z), static_cast<double>(shape.y),
                                   static_cast<double>(shape.x)},
                        .axis = axis,
                        .unit_m = rock.voxel_m()};
    std::vector<ThroatSurface> surfaces;
    tbb::parallel_invoke(
        [&] { measure_pores(distances, ascent, index, regions, network); },
        [&] { surfaces = find_throat_surfaces(distances, ascent, index, regions, axis, job); });
    for (ThroatSurface& surface : surfaces) {
        network.throats.push_back(make_throat(surface, network));
        network.thickness.push_back(std::move(surface.thickness));
    }
    share_with_throats(network, surfaces);
    if (!rock.has_two_phases()) {
        add_darcy_elements(rock, darcy_rock(rock, settings), index, regions.of_voxel, network,
                           job.part(0.8, 1));
    }
    return {std::move(network), std::move(regions.of_voxel), std::move(ascent).thickness_classes()};
}

} // namespace arenite
