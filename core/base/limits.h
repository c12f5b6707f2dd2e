#pragma once

#include "base/array3.h"

#include <exception>
#include <string_view>

namespace arenite {

inline constexpr Index max_side_voxels = Index{1} << 20;
inline constexpr Index max_voxels = Index{1} << 36; // 4096³

/// Throws InputError if a volume is empty or past the limits. `what` names it in the message.
void require_within_limits(Shape voxels, std::string_view what);

/// Throws InputError, with both figures, if `what` needs more memory than is free.
void require_memory(double bytes, std::string_view what);

/// Whether an allocation has failed: ours, LibTorch's, or that of a thread's stack.
bool is_out_of_memory(const std::exception& error);
/// An error's message. That of a failed allocation reads as require_memory()'s does.
std::string message_of(const std::exception& error);

/// Throws InputError unless the voxel size lies between 0.1 nm and 1 cm.
void require_voxel_size(double voxel_m);

} // namespace arenite
