#pragma once

#include "base/microporosity.h"

#include <memory>
#include <string>

namespace arenite {

/// The labels of a segmented volume.
enum class Phase : std::uint8_t { solid, pore, microporous };

constexpr std::uint8_t label_of(Phase phase) {
    return static_cast<std::uint8_t>(phase);
}

/// Of a voxel that is open unless it is solid.
constexpr std::uint8_t phase_label(bool open, bool pore) {
    return label_of(pore ? Phase::pore : open ? Phase::microporous : Phase::solid);
}

/// 1 in the voxels of one phase, which is pore unless a name says otherwise, and 0 elsewhere.
using PoreMask = Array3<std::uint8_t>;

/// A volume whose every voxel is labelled with a Phase. Copies share the voxels, which never
/// change.
class Rock {
public:
    Rock() = default;
    /// A mask of pores is the labels of rock with two phases. Throws std::invalid_argument for a
    /// label that is no Phase.
    Rock(Array3<std::uint8_t> labels, double voxel_m, const Microporosity& micro = {});

    [[nodiscard]] Shape shape() const { return labels_->shape(); }
    [[nodiscard]] double voxel_m() const { return voxel_m_; }
    [[nodiscard]] Phase operator[](Point at) const { return static_cast<Phase>((*labels_)[at]); }

    /// As a file holds them.
    [[nodiscard]] const Array3<std::uint8_t>& labels() const { return *labels_; }
    /// The resolved pores. With two phases, this costs no memory.
    [[nodiscard]] const PoreMask& pores() const { return *pores_; }
    [[nodiscard]] PoreMask mask_of(Phase phase) const;
    /// All but the solid ones.
    [[nodiscard]] PoreMask open_voxels() const;
    [[nodiscard]] bool has_two_phases() const { return pores_ == labels_; }

    [[nodiscard]] const Microporosity& micro() const { return micro_; }

    [[nodiscard]] Rock crop(const Box& box) const { return {labels_->crop(box), voxel_m_, micro_}; }
    /// The same voxels, with other values for the microporous ones.
    [[nodiscard]] Rock with(const Microporosity& micro) const {
        Rock same = *this;
        same.micro_ = micro;
        return same;
    }

private:
    std::shared_ptr<const Array3<std::uint8_t>> labels_;
    std::shared_ptr<const PoreMask> pores_;
    double voxel_m_ = 0;
    Microporosity micro_;
};

struct NamedRock {
    std::string name;
    Rock rock;
};

} // namespace arenite
