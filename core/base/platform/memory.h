#pragma once

namespace arenite::platform {

/// What the machine has free, or less if a container or a Slurm job allows less.
double available_bytes();
double installed_bytes();

/// By default glibc maps and unmaps each large tensor, and the page faults cost as much as the
/// arithmetic.
void reuse_freed_memory();
/// The heaps that glibc gives to other threads cannot keep large tensors for reuse. Call it before
/// any thread starts.
void use_one_heap();

} // namespace arenite::platform
