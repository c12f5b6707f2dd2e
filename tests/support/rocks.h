#pragma once

#include "base/rock.h"

#include <functional>

namespace arenite::testing {

PoreMask mask_where(Shape shape, const std::function<bool(Point)>& is_pore);

/// Independent voxels.
PoreMask noise(Shape shape, double porosity, std::uint64_t seed);

/// Solid spheres at random places, which may overlap: the Boolean model, with many closed forms.
PoreMask sphere_pack(Shape shape, double radius, double porosity, std::uint64_t seed);

/// Solid spheres and microporous ones, of porosity 0.4, which leave few pores. Voxels are 4 µm.
Rock three_phase_pack(Shape shape, std::uint64_t seed);

} // namespace arenite::testing
