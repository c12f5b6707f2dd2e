#pragma once

#include "base/job.h"
#include "base/rock.h"

namespace arenite::ui {

/// What the volume view draws: the share of pore, from 0 to 255, smoothed so that it has the
/// gradients that shading needs, and coarsened to a size that any graphics card holds.
struct Preview {
    Array3<std::uint8_t> pore_share;
    /// The voxels between its points.
    Index step = 1;
};

Preview make_preview(const PoreMask& pores, const Job& job);

} // namespace arenite::ui
