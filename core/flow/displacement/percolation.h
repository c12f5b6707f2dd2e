#pragma once

#include "base/disjoint_sets.h"

#include <bit>
#include <cstdint>
#include <span>

namespace arenite {

/// The faces of a sample that something touches, as bits: its two ends, then its four sealed sides.
using Faces = unsigned;
inline constexpr Faces inlet_end = 1;
inline constexpr Faces outlet_end = 2;
inline constexpr Faces both_ends = inlet_end | outlet_end;
inline constexpr Faces first_side = 4;

/// What a cluster of one fluid must touch to be joined to that fluid outside the sample.
enum class WayOut : std::uint8_t {
    by_inlet,
    by_outlet,
    by_either_end,
    /// If the sample's mirror images were laid end to end, exactly these clusters would go on for
    /// ever. So this rule knows no inlet, no sense of flow and no length.
    by_both_ends,
    /// The sides are sealed only in the sample, so a cluster that reaches two may go on beyond
    /// them.
    by_both_ends_or_two_sides
};

constexpr bool is_open(WayOut way, Faces touched) {
    const Faces ends = touched & both_ends;
    switch (way) {
    case WayOut::by_inlet:
        return (ends & inlet_end) != 0;
    case WayOut::by_outlet:
        return (ends & outlet_end) != 0;
    case WayOut::by_either_end:
        return ends != 0;
    case WayOut::by_both_ends:
        return ends == both_ends;
    default:
        return ends == both_ends || std::popcount(touched - ends) >= 2;
    }
}

/// Adds a graph's nodes in `order`, and calls `join(node, place, first)` when a node's cluster
/// gains a way out. `place` is that of the node which was added last, and the calls spread from
/// there. `first` is true for a node that opens a way out without touching a cluster that has one.
///
/// The graph has `nodes()`, `faces(node)` and `for_each_neighbour(node, visit)`.
template <typename Graph, typename Join>
void percolate(const Graph& graph, std::span<const int> order, WayOut way_out, const Join& join) {
    enum class Status : std::uint8_t { absent, enclosed, joined };
    std::vector<Status> status(graph.nodes(), Status::absent);
    DisjointSets clusters(graph.nodes());
    std::vector<std::uint8_t> touched(graph.nodes());
    std::vector<int> reached;
    for (std::size_t place = 0; place < order.size(); ++place) {
        const int added = order[place];
        Faces faces = graph.faces(added);
        bool beside_joined = false;
        graph.for_each_neighbour(added, [&](int next) {
            beside_joined |= status[next] == Status::joined;
            if (status[next] == Status::enclosed) {
                faces |= touched[clusters.find(next)];
                clusters.join(added, next);
            }
        });
        if (!beside_joined && !is_open(way_out, faces)) {
            status[added] = Status::enclosed;
            touched[clusters.find(added)] = static_cast<std::uint8_t>(faces);
            continue;
        }
        status[added] = Status::joined;
        reached.assign(1, added);
        for (std::size_t done = 0; done < reached.size(); ++done) {
            join(reached[done], place, done == 0 && !beside_joined);
            graph.for_each_neighbour(reached[done], [&](int next) {
                if (status[next] == Status::enclosed) {
                    status[next] = Status::joined;
                    reached.push_back(next);
                }
            });
        }
    }
}

} // namespace arenite
