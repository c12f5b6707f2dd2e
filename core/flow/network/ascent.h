#pragma once

#include "flow/network/pore_index.h"
#include "morphology/neighbourhood.h"

namespace arenite {

/// The steepest way up the distance map from each pore voxel, and the local thickness that it
/// finds.
class Ascent {
public:
    /// The map and the index must outlive this.
    Ascent(const DistanceMap& distances, const PoreIndex& index, const Job& job);

    /// `at` itself if it is a peak.
    [[nodiscard]] Point uphill(Point at) const {
        return directions_[at] == peak ? at : at + neighbourhood_.step(directions_[at]);
    }

    /// That of the widest inscribed ball on the voxel's way up that still holds the voxel. The
    /// distribution is about 0.02 from the exact opening's on real rock, and far cheaper.
    [[nodiscard]] int thickness_class(Point at) const { return classes_[index_(at)]; }
    /// In the order of the index.
    [[nodiscard]] std::vector<std::uint8_t> thickness_classes() && { return std::move(classes_); }

private:
    static constexpr std::uint8_t peak = 255;

    [[nodiscard]] int widest_ball(Point at) const;

    const DistanceMap& distances_;
    const PoreIndex& index_;
    Neighbourhood neighbourhood_;
    Array3<std::uint8_t> directions_;
    std::vector<std::uint8_t> classes_;
};

} // namespace arenite
