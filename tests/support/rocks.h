#pragma once

#include "base/json.h"
#include "base/rock.h"

#include <functional>

namespace arenite::testing {

PoreMask mask_where(Shape shape, const std::function<bool(Point)>& is_pore);

/// Independent voxels.
PoreMask noise(Shape shape, double porosity, std::uint64_t seed);

/// Solid spheres at random places, which may overlap: the Boolean model, with many closed forms.
PoreMask sphere_pack(Shape shape, double radius, double porosity, std::uint64_t seed);

/// A scan in the test data, by the name of its reference file, such as "berea_400".
Rock real_rock(const std::string& name, const std::optional<Box>& crop = {});
Json reference_of(const std::string& name);

} // namespace arenite::testing
