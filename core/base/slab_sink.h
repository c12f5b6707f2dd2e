#pragma once

#include "base/job.h"
#include "base/rock.h"

#include <optional>
#include <string>

namespace arenite {

struct VolumeHeader {
    Shape shape;
    std::optional<double> voxel_m = std::nullopt;
    /// One line of JSON that says what made the volume.
    std::string provenance = {};
};

/// Takes a volume in slabs of whole z slices, from z = 0 up, so that none need hold all of it.
class SlabSink {
public:
    virtual ~SlabSink() = default;

    virtual void begin(const VolumeHeader& header) = 0;
    virtual void append(std::span<const std::uint8_t> slices) = 0;
    /// A file appears only now. A sink that is destroyed before leaves nothing.
    virtual void finish() = 0;
};

/// Collects the slabs in memory.
class MemorySink final : public SlabSink {
public:
    void begin(const VolumeHeader& header) override;
    void append(std::span<const std::uint8_t> slices) override;
    void finish() override {}

    PoreMask take() { return std::move(pores_); }

private:
    PoreMask pores_;
    Index filled_ = 0;
};

/// Passes a whole volume through a sink.
void write_volume(const PoreMask& pores, const VolumeHeader& header, SlabSink& sink,
                  const Job& job = {});

} // namespace arenite
