#include "base/rock.h"

#include <stdexcept>

namespace arenite {

Rock::Rock(Array3<std::uint8_t> labels, double voxel_m, const Microporosity& micro)
    : labels_(std::make_shared<const Array3<std::uint8_t>>(std::move(labels))), pores_(labels_),
      voxel_m_(voxel_m), micro_(micro) {
    std::uint8_t highest = 0;
    for (const std::uint8_t label : labels_->values()) {
        highest = std::max(highest, label);
    }
    if (static_cast<Phase>(highest) > Phase::microporous) {
        throw std::invalid_argument("A voxel's label is no phase of rock.");
    }
    if (static_cast<Phase>(highest) == Phase::microporous) {
        pores_ = std::make_shared<const PoreMask>(mask_of(Phase::pore));
    }
}

PoreMask Rock::mask_of(Phase phase) const {
    PoreMask mask(shape());
    std::ranges::transform(labels_->values(), mask.values().begin(), [phase](std::uint8_t label) {
        return static_cast<Phase>(label) == phase;
    });
    return mask;
}

PoreMask Rock::open_voxels() const {
    PoreMask mask(shape());
    std::ranges::transform(labels_->values(), mask.values().begin(),
                           [](std::uint8_t label) { return label != label_of(Phase::solid); });
    return mask;
}

} // namespace arenite
