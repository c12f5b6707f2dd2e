#pragma once

#include "flow/voxels/fluid_map.h"
#include "flow/voxels/velocity_field.h"
#include "ui/views/overlay.h"

namespace arenite::ui {

// What is computed from a rock's voxels for the views, in jobs.

/// A scan or rock made ready to draw.
struct ViewedRock {
    Rock rock;
    std::shared_ptr<const Preview> preview;
    /// Of its whole cells. Empty if it has none.
    PorosityGrid cell_porosity = {};
};

ViewedRock viewed(const Rock& rock, const Job& job);

enum class VoxelOverlay : std::uint8_t { isolated, pore_size, grain_size, microporosity };

Overlay make_overlay(VoxelOverlay kind, const ViewedRock& viewed, const Job& job);

/// The first stage in which each pore voxel holds gas.
std::shared_ptr<const Levels> fluid_levels(const FluidMap& fluids, const ViewedRock& viewed,
                                           const Job& job);

struct Streamline {
    /// In voxels from the rock's corner.
    std::vector<Zyx<float>> points;
    /// Of the speed there.
    std::vector<std::uint8_t> levels;
};

struct ViewedFlow {
    Overlay speed;
    std::shared_ptr<const std::vector<Streamline>> streamlines;
};

ViewedFlow viewed_flow(const VelocityField& velocity, const ViewedRock& viewed, const Job& job);

} // namespace arenite::ui
