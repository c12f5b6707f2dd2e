#include "base/slab_sink.h"
#include "base/grid.h"

#include "base/limits.h"

#include <algorithm>

namespace arenite {

void MemorySink::begin(const VolumeHeader& header) {
    require_memory(static_cast<double>(count(header.shape)),
                   text("a rock of {} voxels", header.shape));
    pores_ = PoreMask(header.shape);
    filled_ = 0;
}

void MemorySink::append(std::span<const std::uint8_t> slices) {
    std::ranges::copy(slices, pores_.values().begin() + filled_);
    filled_ += std::ssize(slices);
}

void write_volume(const PoreMask& pores, const VolumeHeader& header, SlabSink& sink,
                  const Job& job) {
    const Index slice = strides(pores.shape()).z;
    sink.begin(header);
    // Enough slices at a time for all cores to compress.
    for (Index z = 0; z < pores.shape().z; z += cell_voxels) {
        job.report(z, pores.shape().z);
        sink.append(
            pores.values().subspan(z * slice, std::min(cell_voxels, pores.shape().z - z) * slice));
    }
    sink.finish();
}

} // namespace arenite
