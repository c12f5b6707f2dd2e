#include "base/scan.h"

#include "base/errors.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

namespace arenite {

namespace {

/// A scan with more distinct values than this is greyscale.
constexpr std::size_t max_labels = 16;

template <typename T>
constexpr SampleKind kind_of = std::is_floating_point_v<T> ? SampleKind::floating
                               : std::is_signed_v<T>       ? SampleKind::signed_integer
                                                           : SampleKind::unsigned_integer;

template <std::size_t Alternative = 0>
Samples allocate(SampleKind kind, int bytes, Shape shape) {
    if constexpr (Alternative == std::variant_size_v<Samples>) {
        throw InputError("Samples of this type and {} bits cannot be read.", 8 * bytes);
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

SampleType sample_type_named(std::string_view word) {
    return {word.starts_with('f')   ? SampleKind::floating
            : word.starts_with('i') ? SampleKind::signed_integer
                                    : SampleKind::unsigned_integer,
            std::stoi(std::string(word.substr(word.find('t') + 1))) / 8};
}

SampleType Scan::type() const {
    return std::visit(
        []<typename T>(const Array3<T>&) { return SampleType{kind_of<T>, sizeof(T)}; }, samples);
}

void Scan::take_slice(Index z, const char* whole_slice) {
    const Shape part = shape();
    const int bytes = type().bytes;
    for (Index y = 0; y < part.y; ++y) {
        std::memcpy(row(z, y), whole_slice + ((origin.y + y) * whole.x + origin.x) * bytes,
                    part.x * bytes);
    }
}

SeveralDatasets::SeveralDatasets(const Path& path, std::vector<std::string> choices)
    : InputError("Pick one of the volumes in {} with {}: {}.", path, Key{"dataset"},
                 listed(choices)),
      names(std::move(choices)) {}

std::string choose_dataset(const Path& path, const std::vector<std::string>& names,
                           const std::string& wanted) {
    if (names.empty()) {
        throw InputError("{} holds no 3D dataset.", path);
    }
    if (wanted.empty() ? names.size() > 1 : std::ranges::count(names, wanted) == 0) {
        throw SeveralDatasets(path, names);
    }
    return wanted.empty() ? names.front() : wanted;
}

Scan allocate_scan(SampleType type, Shape whole, const std::optional<Box>& crop) {
    const Box region = crop.value_or(Box{{}, whole});
    for (const Axis axis : all_axes) {
        if (region.begin[axis] < 0 || region.begin[axis] >= region.end[axis] ||
            region.end[axis] > whole[axis]) {
            throw InputError("The crop {}:{} along {} is empty or outside the volume's 0:{}.",
                             region.begin[axis], region.end[axis], name(axis), whole[axis]);
        }
    }
    // One more byte a voxel for the pore mask that follows.
    require_memory(static_cast<double>(count(region.shape())) * (type.bytes + 1),
                   text("a scan of {} voxels", region.shape()));
    return {allocate(type.kind, type.bytes, region.shape()), whole, region.begin};
}

void rescale(Scan& scan, double slope, double intercept) {
    if (slope == 1 && intercept == 0) {
        return;
    }
    Samples scaled = allocate_scan({SampleKind::floating, 4}, scan.shape(), {}).samples;
    std::visit(
        [&](const auto& array) {
            std::ranges::transform(
                array.values(), std::get<Array3<float>>(scaled).values().begin(), [&](auto stored) {
                    const auto value = static_cast<double>(stored);
                    return value == scan.no_data ? std::nanf("")
                                                 : static_cast<float>(slope * value + intercept);
                });
        },
        scan.samples);
    scan.samples = std::move(scaled);
    scan.no_data.reset();
}

bool is_cubic(const Zyx<double>& spacing) {
    return std::abs(spacing.y / spacing.z - 1) <= 0.01 &&
           std::abs(spacing.x / spacing.z - 1) <= 0.01;
}

std::optional<double> voxel_size(const Scan& scan) {
    if (!scan.spacing_m) {
        return std::nullopt;
    }
    const auto& [z, y, x] = *scan.spacing_m;
    if (!is_cubic(*scan.spacing_m)) {
        throw InputError("The voxels are not cubes: z, y and x measure {:g}, {:g} and {:g} µm. Add "
                         "{}, or give {} if the file is wrong.",
                         z / units::micrometre, y / units::micrometre, x / units::micrometre,
                         Key{"resample"}, Key{"spacing_um"});
    }
    require_voxel_size(z);
    return z;
}

std::string describe(const std::vector<Label>& labels) {
    std::string list;
    for (const Label& label : labels) {
        list +=
            text("{}{:.12g} ({:.1f}%)", list.empty() ? "" : ", ", label.value, 100 * label.share);
    }
    return list;
}

std::vector<Label> find_labels(const Scan& scan) {
    return std::visit([](const auto& array) { return tally(array.values()); }, scan.samples);
}

PoreMask select_pores(const Scan& scan, std::vector<double> pore_labels, const Path& source) {
    const std::vector<Label> labels = find_labels(scan);
    if (labels.empty()) {
        throw InputError(
            "The scan is greyscale: it has more than {} values. Segment it with {}, such as auto. "
            "If each pore has a label of its own, name the grain's with {}.",
            max_labels, Key{"threshold"}, Key{"grain"});
    }
    if (pore_labels.empty() && scan.pore_label) {
        pore_labels = {*scan.pore_label};
    }
    if (pore_labels.empty()) {
        throw InputError("Say with {} which label of {} is pore. Its labels are {}.", Key{"pore"},
                         source, describe(labels));
    }
    require_labels(labels, pore_labels);
    PoreMask pores(scan.shape());
    for (const double label : pore_labels) {
        std::visit([&](const auto& array) { mark(array.values(), label, pores.values()); },
                   scan.samples);
    }
    return pores;
}

void require_labels(const std::vector<Label>& labels, const std::vector<double>& wanted) {
    for (const double label : wanted) {
        // A scan with one value may be all solid, so there the pore label need not occur.
        if (labels.size() > 1 && std::ranges::count(labels, label, &Label::value) == 0) {
            throw InputError("No voxel has the label {:g}. The labels are {}.", label,
                             describe(labels));
        }
    }
}

void mark_microporous(const Scan& scan, const std::vector<double>& labels,
                      Array3<std::uint8_t>& phases) {
    for (const double label : labels) {
        std::visit(
            [&](const auto& array) {
                std::ranges::transform(array.values(), phases.values(), phases.values().begin(),
                                       [label](auto value, std::uint8_t phase) {
                                           return static_cast<double>(value) == label
                                                      ? label_of(Phase::microporous)
                                                      : phase;
                                       });
            },
            scan.samples);
    }
}

} // namespace arenite
