#include "base/scan.h"

#include "base/errors.h"
#include "base/limits.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <map>

namespace arenite {

namespace {

template <typename T>
constexpr SampleKind kind_of = std::is_floating_point_v<T> ? SampleKind::floating
                               : std::is_signed_v<T>       ? SampleKind::signed_integer
                                                           : SampleKind::unsigned_integer;

template <std::size_t Alternative = 0>
Samples allocate(SampleKind kind, int bytes, Shape shape) {
    if constexpr (Alternative == std::variant_size_v<Samples>) {
        throw InputError("Samples of this type and ", 8 * bytes, " bits cannot be read.");
    } else {
        using Array = std::variant_alternative_t<Alternative, Samples>;
        using Value = Array::Value;
        if (kind == kind_of<Value> && bytes == sizeof(Value)) {
            return Array(shape);
        }
        return allocate<Alternative + 1>(kind, bytes, shape);
    }
}

/// Counting a label in a block is a vector operation, so blocks are counted against the labels
/// known so far, and searched only if that leaves voxels over.
template <typename T>
std::vector<Label> tally(std::span<const T> values) {
    constexpr std::size_t block_size = 4096;
    std::map<T, Index> counts;
    for (std::size_t start = 0; start < values.size(); start += block_size) {
        const auto block = values.subspan(start, std::min(block_size, values.size() - start));
        Index left = std::ssize(block);
        const auto add = [&](T label) {
            std::uint16_t found = 0;
            for (const T value : block) {
                found += value == label ? 1 : 0;
            }
            counts[label] += found;
            left -= found;
        };
        for (const auto& entry : counts) {
            add(entry.first);
        }
        for (auto value = block.begin(); left > 0; ++value) {
            if (std::isnan(static_cast<double>(*value))) {
                throw InputError(
                    "The scan holds NaN, which is neither pore nor solid. Crop it away.");
            }
            if (!counts.contains(*value)) {
                add(*value);
            }
            if (counts.size() > max_labels) {
                return {};
            }
        }
    }
    std::vector<Label> labels;
    labels.reserve(counts.size());
    for (const auto& [value, voxels] : counts) {
        labels.push_back({static_cast<double>(value),
                          static_cast<double>(voxels) / static_cast<double>(values.size())});
    }
    return labels;
}

template <typename T>
void mark(std::span<const T> values, double label, std::span<std::uint8_t> pores) {
    // Bytes and shorts are compared as floats, which hold them exactly and vectorise.
    using Exact = std::conditional_t<sizeof(T) <= 2, float, double>;
    const auto wanted = static_cast<Exact>(label);
    for (std::size_t voxel = 0; voxel < values.size(); ++voxel) {
        pores[voxel] |= static_cast<Exact>(values[voxel]) == wanted ? 1 : 0;
    }
}

} // namespace

Samples allocate_samples(SampleKind kind, int bytes, Shape shape) {
    // One more byte a voxel for the pore mask that follows.
    require_memory(static_cast<double>(count(shape)) * (bytes + 1),
                   text("a scan of ", shape, " voxels"));
    return allocate(kind, bytes, shape);
}

Box region_to_read(Shape whole, const std::optional<Box>& crop) {
    const Box region = crop.value_or(Box{{}, whole});
    for (const Axis axis : all_axes) {
        if (region.begin[axis] < 0 || region.begin[axis] >= region.end[axis] ||
            region.end[axis] > whole[axis]) {
            throw InputError("The crop ", region.begin[axis], ":", region.end[axis], " along ",
                             name(axis), " is empty or outside the volume's 0:", whole[axis], ".");
        }
    }
    return region;
}

std::string describe(const std::vector<Label>& labels) {
    std::string list;
    for (const Label& label : labels) {
        list += text(list.empty() ? "" : ", ", std::setprecision(12), label.value, " (", std::fixed,
                     std::setprecision(1), 100 * label.share, "%)");
    }
    return list;
}

std::vector<Label> require_labels(const Scan& scan) {
    std::vector<Label> labels =
        std::visit([](const auto& array) { return tally(array.values()); }, scan.samples);
    if (labels.empty()) {
        throw InputError("The scan is greyscale: it has more than ", max_labels,
                         " values. Segment it first, with `arenite-cli convert --threshold auto`.");
    }
    return labels;
}

PoreMask mark_labels(const Scan& scan, const std::vector<double>& labels) {
    PoreMask pores(scan.shape());
    for (const double label : labels) {
        std::visit([&](const auto& array) { mark(array.values(), label, pores.values()); },
                   scan.samples);
    }
    return pores;
}

PoreMask select_pores(const Scan& scan, const std::vector<double>& pore_labels) {
    const std::vector<Label> labels = require_labels(scan);
    for (const double label : pore_labels) {
        // A scan with one value may be all solid, so there the pore label need not occur.
        if (labels.size() > 1 && std::ranges::count(labels, label, &Label::value) == 0) {
            throw InputError("No voxel has the label ", label, ". The labels are ",
                             describe(labels), ".");
        }
    }
    return mark_labels(scan, pore_labels);
}

} // namespace arenite
