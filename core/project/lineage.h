#pragma once

#include "project/project.h"

namespace arenite {

/// The grid's values that a rock was generated for. Empty for a scan.
PorosityGrid wanted_porosity(const Item& rock);
/// Null if it had none of this kind, or if that is deleted.
const Item* input_of(const Project& project, const Item& item, ItemKind kind);
/// The rocks that differ from this one only in seed, itself first.
std::vector<Item> ensemble_of(const Project& project, const Item& rock);
/// One past the highest seed of any item of the kind.
std::uint64_t unused_seed(const Project& project, ItemKind kind);

} // namespace arenite
