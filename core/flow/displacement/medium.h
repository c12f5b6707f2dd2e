#pragma once

#include "flow/displacement/percolation.h"
#include "flow/displacement/voxel_corners.h"

namespace arenite {

/// A network made ready for displacements: each element's section, and what it touches.
class Medium {
public:
    /// The network must outlive this.
    explicit Medium(const PoreNetwork& network);

    [[nodiscard]] const PoreNetwork& network() const { return network_; }
    [[nodiscard]] int elements() const { return network_.elements(); }
    /// Without the water in clay.
    [[nodiscard]] double pore_volume() const { return pore_volume_; }
    [[nodiscard]] const CrossSection& section(int element) const { return sections_[element]; }
    /// Of unit radius, with the mean shape factor of the throats by area.
    [[nodiscard]] CrossSection mean_section() const {
        return CrossSection({1, mean_shape_factor_});
    }

    /// Whether corners are the rock's own. If not, they are those of the ideal sections.
    [[nodiscard]] bool has_voxels() const { return !corners_.empty(); }
    [[nodiscard]] bool is_darcy(int element) const { return network_.element(element).darcy; }
    /// The part of the pore volume that is in Darcy elements.
    [[nodiscard]] double microporous_share() const { return darcy_volume_ / pore_volume_; }
    /// The volume that counts in saturation. With voxels a throat is a surface, and has none: the
    /// local thickness says which of its pores' voxels the water takes.
    [[nodiscard]] double volume(int element) const;
    /// Whether water stays in the corners when gas has the centre. Real rock always has such
    /// corners.
    [[nodiscard]] bool keeps_water(int element, double receding_angle) const {
        return has_voxels() || sections_[element].holds_corner_water(receding_angle);
    }
    /// With gas in the centre.
    [[nodiscard]] Occupancy occupancy(int element, double curvature, const Wetting& wetting) const;

    /// A reservoir is no element, but appears among its throats' neighbours.
    [[nodiscard]] std::span<const int> neighbours(int element) const {
        return {neighbours_.data() + starts_[element], neighbours_.data() + starts_[element + 1]};
    }
    [[nodiscard]] bool touches(int element, int reservoir) const {
        return std::ranges::contains(neighbours(element), reservoir);
    }

    // The elements as a graph, for percolate().
    [[nodiscard]] int nodes() const { return elements(); }
    [[nodiscard]] Faces faces(int element) const;
    template <typename Visit>
    void for_each_neighbour(int element, const Visit& visit) const {
        for (const int next : neighbours(element)) {
            if (next >= 0) {
                visit(next);
            }
        }
    }

private:
    const PoreNetwork& network_;
    double pore_volume_ = 0;
    double darcy_volume_ = 0;
    double mean_shape_factor_ = 0;
    std::vector<CrossSection> sections_;
    std::vector<VoxelCorners> corners_;
    std::vector<int> starts_;
    std::vector<int> neighbours_;
};

} // namespace arenite
