#pragma once

#include "flow/cross_section.h"

#include <limits>

namespace arenite {

/// Which elements touch which. A reservoir is no element, but appears among a throat's neighbours.
class Adjacency {
public:
    explicit Adjacency(const PoreNetwork& network);
    [[nodiscard]] std::span<const int> of(int element) const {
        return std::span(neighbours_)
            .subspan(starts_[element], starts_[element + 1] - starts_[element]);
    }

private:
    std::vector<int> starts_;
    std::vector<int> neighbours_;
};

/// The step of an event that does not happen.
inline constexpr int never = std::numeric_limits<int>::max();

/// The order in which one fluid takes elements from the other. The state "after step n" has the
/// first n events done.
struct Displacement {
    struct Event {
        int element;
        /// Pc / tension when it happened, in the network's units.
        double curvature;
    };
    std::vector<Event> events;
    /// For each element, the first state in which the invading fluid has its centre.
    std::vector<int> filled_at;
    /// For each element, the first state in which the defending fluid in it has no way out.
    std::vector<int> trapped_at;
    double final_curvature = 0;
};

} // namespace arenite
