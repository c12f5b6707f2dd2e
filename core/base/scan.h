#pragma once

#include "base/rock.h"

#include <optional>
#include <string>
#include <variant>

namespace arenite {

using Samples =
    std::variant<Array3<std::uint8_t>, Array3<std::int8_t>, Array3<std::uint16_t>,
                 Array3<std::int16_t>, Array3<std::uint32_t>, Array3<std::int32_t>,
                 Array3<std::uint64_t>, Array3<std::int64_t>, Array3<float>, Array3<double>>;

/// A volume as its file stores it, with whatever the file states about it.
struct Scan {
    Samples samples;
    std::optional<double> voxel_m = std::nullopt;
    std::optional<double> pore_label = std::nullopt;

    [[nodiscard]] Shape shape() const {
        return std::visit([](const auto& array) { return array.shape(); }, samples);
    }
};

enum class SampleKind : std::uint8_t { unsigned_integer, signed_integer, floating };

/// Zeroed samples of the given type. Throws InputError if there is no such type or no room.
Samples allocate_samples(SampleKind kind, int bytes, Shape shape);

/// The part of a file's volume to read. Throws InputError if `crop` reaches outside it.
Box region_to_read(Shape whole, const std::optional<Box>& crop);

struct Label {
    double value = 0;
    double share = 0;
};

/// A scan with more distinct values than this is greyscale.
inline constexpr std::size_t max_labels = 16;

/// As in "0 (80.4%), 1 (19.6%)".
std::string describe(const std::vector<Label>& labels);

/// The values of a segmented scan, in rising order. Throws InputError for a greyscale scan.
std::vector<Label> require_labels(const Scan& scan);

PoreMask mark_labels(const Scan& scan, const std::vector<double>& labels);

/// Marks the voxels that have one of `pore_labels`. Throws InputError for a greyscale scan, and
/// for a label that is not among the scan's several.
PoreMask select_pores(const Scan& scan, const std::vector<double>& pore_labels);

} // namespace arenite
