#include "flow/network/darcy_elements.h"

#include "base/limits.h"
#include "morphology/parallel.h"

#include <cmath>
#include <map>
#include <numbers>

namespace arenite {

namespace {

/// In voxels. The time for the curves goes with the inverse of its cube.
constexpr Index block_side = 8;

/// The connected pieces of microporous rock within each block.
class Pieces {
public:
    Pieces(const Rock& rock, Axis axis, const Job& job)
        : rock_(rock), axis_(axis), numbers_(rock.shape()),
          firsts_((rock.shape() + Point{1, 1, 1} * (block_side - 1)) / block_side) {
        const auto found =
            parallel_map(blocks(), job, [&](Index block) { return number_pieces(box_of(block)); });
        for (Index block = 0; block < blocks(); ++block) {
            firsts_[block] = static_cast<int>(all.size());
            all.insert(all.end(), found[block].begin(), found[block].end());
        }
    }

    [[nodiscard]] Index blocks() const { return firsts_.size(); }
    [[nodiscard]] Box box_of(Index block) const {
        const Point at = point_at(block, firsts_.shape());
        return grown(Box{at, at + Point{1, 1, 1}} * block_side, 0, rock_.shape());
    }
    /// The piece of a microporous voxel.
    int operator()(Point at) const { return firsts_[at / block_side] + numbers_[at] - 1; }

    /// Each with its voxels as its volume.
    std::vector<Pore> all;

private:
    std::vector<Pore> number_pieces(const Box& box) {
        std::vector<Pore> pieces;
        std::vector<Point> front;
        const auto reach = [&](Point at) {
            if (box.contains(at) && rock_[at] == Phase::microporous && numbers_[at] == 0) {
                numbers_[at] = static_cast<std::uint16_t>(pieces.size() + 1);
                front.push_back(at);
            }
        };
        for_each_point(box, [&](Point start) {
            Pore piece;
            for (reach(start); !front.empty(); ++piece.volume) {
                const Point at = front.back();
                front.pop_back();
                piece.sides |= sides_at(at, rock_.shape(), axis_);
                for (const Axis axis : all_axes) {
                    piece.centre[axis] += static_cast<double>(at[axis]) + 0.5;
                    reach(moved(at, axis, -1));
                    reach(moved(at, axis, 1));
                }
            }
            if (piece.volume > 0) {
                std::ranges::for_each(all_axes,
                                      [&](Axis axis) { piece.centre[axis] /= piece.volume; });
                pieces.push_back(piece);
            }
        });
        return pieces;
    }

    const Rock& rock_;
    Axis axis_;
    Array3<std::uint16_t> numbers_;
    Array3<int> firsts_;
};

/// The voxel faces that a piece shares with another, with a pore or with a reservoir.
struct Contact {
    /// By the axis that they lie across.
    Zyx<double> faces;
    Zyx<double> sum_of_centres;
    /// Of the piece, from each face straight across to the plane of its centre.
    double conductance = 0;

    void add(Point at, Axis across, Index step, Zyx<double> centre) {
        conductance +=
            1 /
            std::max(std::abs(static_cast<double>(2 * at[across] + 1 + step) / 2 - centre[across]),
                     0.5);
        ++faces[across];
        for (const Axis axis : all_axes) {
            sum_of_centres[axis] +=
                static_cast<double>(2 * at[axis] + 1 + (axis == across ? step : 0)) / 2;
        }
    }
    /// Without the staircase of the voxels.
    [[nodiscard]] double area() const { return std::hypot(faces.z, faces.y, faces.x); }
    /// From the middle of the faces. A voxel's centre is half a voxel from its own.
    [[nodiscard]] double distance_to(Zyx<double> centre) const {
        const double all = faces.z + faces.y + faces.x;
        return std::max(std::hypot(centre.z - sum_of_centres.z / all,
                                   centre.y - sum_of_centres.y / all,
                                   centre.x - sum_of_centres.x / all),
                        0.5);
    }
};

/// Two-point fluxes. Brine conducts through the phase by Archie's law, with an exponent of 2.
Throat make_link(std::array<int, 2> ends, const Contact& contact, const PoreNetwork& network) {
    const DarcyRock& darcy = network.darcy;
    const double permeability = darcy.permeability_m2 / (network.unit_m * network.unit_m);
    Throat link;
    link.pores = ends;
    static_cast<Element&>(link) = network.pores[ends[1]];
    link.volume = 0;
    for (std::size_t end = 0; end < 2; ++end) {
        if (ends[end] >= 0) {
            const Pore& pore = network.pores[ends[end]];
            // A pore has one pressure over all its faces, and each drains the rock behind it.
            const bool beside_pore = pore.darcy && ends[0] >= 0 && !network.pores[ends[0]].darcy;
            const double resistance = beside_pore
                                          ? 1 / contact.conductance
                                          : contact.distance_to(pore.centre) / contact.area();
            // A pore's stretch counts once gas has left its brine only the corners.
            link.hydraulic_resistances[2 * end] =
                resistance / (pore.darcy ? permeability : pore.radius * pore.radius / 8);
            link.electric_resistances[2 * end] =
                resistance / (pore.darcy ? darcy.porosity * darcy.porosity : 1);
        }
    }
    return link;
}

} // namespace

void add_darcy_elements(const Rock& rock, const DarcyRock& darcy, const PoreIndex& index,
                        const std::vector<int>& pore_of_voxel, PoreNetwork& network,
                        const Job& job) {
    const Shape shape = rock.shape();
    require_memory(12.0 * static_cast<double>(count(shape)),
                   text("the Darcy elements of {} voxels", shape));
    const Pieces pieces(rock, network.axis, job.part(0, 0.5));
    const int first = static_cast<int>(network.pores.size());
    network.darcy = darcy;
    for (Pore piece : pieces.all) {
        static_cast<Element&>(piece) = {darcy.entry_radius_m / network.unit_m,
                                        1 / (4 * std::numbers::pi), piece.volume * darcy.porosity,
                                        true};
        network.pores.push_back(piece);
    }
    const auto links = parallel_collect(pieces.blocks(), job.part(0.5, 1), [&](Index block) {
        const Box box = pieces.box_of(block);
        std::map<std::array<int, 2>, Contact> contacts;
        const auto look = [&](Point at, Axis axis, Index step) {
            const Point next = moved(at, axis, step);
            const auto touch = [&](int other) {
                contacts[{other, first + pieces(at)}].add(at, axis, step,
                                                          pieces.all[pieces(at)].centre);
            };
            if (next[axis] < 0 || next[axis] == shape[axis]) {
                if (axis == network.axis) {
                    touch(step < 0 ? inlet : outlet);
                }
            } else if (rock[next] == Phase::pore) {
                touch(pore_of_voxel[index(next)]);
            } else if (next[axis] < box.begin[axis] && rock[next] == Phase::microporous) {
                touch(first + pieces(next));
            }
        };
        for_each_point(box, [&](Point at) {
            if (rock[at] == Phase::microporous) {
                for (const Axis axis : all_axes) {
                    look(at, axis, -1);
                    look(at, axis, 1);
                }
            }
        });
        std::vector<Throat> found;
        found.reserve(contacts.size());
        for (const auto& [ends, contact] : contacts) {
            found.push_back(make_link(ends, contact, network));
        }
        return found;
    });
    network.throats.insert(network.throats.end(), links.begin(), links.end());
    network.thickness.insert(network.thickness.begin() + first, pieces.all.size(), {});
    network.thickness.resize(network.elements());
}

} // namespace arenite
