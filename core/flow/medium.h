#pragma once

#include "flow/cross_section.h"

namespace arenite {

/// A network made ready for displacements: each element's section, and what it touches.
class Medium {
public:
    /// The network must outlive this.
    explicit Medium(const PoreNetwork& network);

    [[nodiscard]] const PoreNetwork& network() const { return network_; }
    [[nodiscard]] int elements() const { return network_.elements(); }
    [[nodiscard]] double pore_volume() const { return pore_volume_; }
    [[nodiscard]] const CrossSection& section(int element) const { return sections_[element]; }

    /// A reservoir is no element, but appears among its throats' neighbours.
    [[nodiscard]] std::span<const int> neighbours(int element) const {
        return {neighbours_.data() + starts_[element], neighbours_.data() + starts_[element + 1]};
    }
    [[nodiscard]] bool touches(int element, int reservoir) const {
        return std::ranges::count(neighbours(element), reservoir) > 0;
    }

private:
    const PoreNetwork& network_;
    double pore_volume_;
    std::vector<CrossSection> sections_;
    std::vector<int> starts_;
    std::vector<int> neighbours_;
};

} // namespace arenite
