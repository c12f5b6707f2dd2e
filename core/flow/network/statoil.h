#pragma once

#include "base/files.h"
#include "flow/network/network.h"

namespace arenite {

/// Reads PREFIX_node1.dat, _node2.dat, _link1.dat and _link2.dat, in metres, with flow along x.
/// Throws InputError with the file and line of a fault.
PoreNetwork read_statoil(const Path& prefix);

/// Writes the four files, with the network's flow axis as their x. The format has no place for
/// conductances, so each stretch gets the length at which its ideal section has its resistance:
/// a reader then finds the same permeability.
void write_statoil(const Path& prefix, const PoreNetwork& network);

/// The four files of a prefix.
std::array<Path, 4> statoil_files(const Path& prefix);

} // namespace arenite
