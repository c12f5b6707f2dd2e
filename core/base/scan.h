#pragma once

#include "base/errors.h"
#include "base/files.h"
#include "base/rock.h"
#include "base/warnings.h"

#include <optional>
#include <string>
#include <variant>

namespace arenite {

using Samples =
    std::variant<Array3<std::uint8_t>, Array3<std::int8_t>, Array3<std::uint16_t>,
                 Array3<std::int16_t>, Array3<std::uint32_t>, Array3<std::int32_t>,
                 Array3<std::uint64_t>, Array3<std::int64_t>, Array3<float>, Array3<double>>;

enum class SampleKind : std::uint8_t { unsigned_integer, signed_integer, floating };

struct SampleType {
    SampleKind kind = SampleKind::unsigned_integer;
    int bytes = 1;

    bool operator==(const SampleType&) const = default;
};

inline constexpr std::array sample_type_names{"uint8",  "int8",  "uint16",  "int16",
                                              "uint32", "int32", "float32", "float64"};

/// `word` must be one of those, `int64` or `uint64`.
SampleType sample_type_named(std::string_view word);

/// How samples lie in a stream of bytes.
struct RawLayout {
    Shape shape;
    SampleType type = {};
    bool big_endian = false;
    /// Negative if the samples are the end of the file, whatever comes before them.
    Index header_bytes = 0;
    bool fortran_order = false;
    /// Whether other data may follow the samples.
    bool may_go_on = false;
};

/// What to read of a volume's file.
struct ScanRequest {
    std::optional<Box> crop = std::nullopt;
    /// Picks one of several volumes in the file.
    std::string dataset = {};
    /// For a file that has no header.
    std::optional<RawLayout> raw = std::nullopt;
};

/// A volume as its file stores it, with whatever the file states about it.
struct Scan {
    Samples samples;
    /// The shape of the file's volume, and the place in it of the first sample.
    Shape whole = {};
    Point origin = {};
    std::optional<Zyx<double>> spacing_m = std::nullopt;
    std::optional<double> pore_label = std::nullopt;
    /// In place of `spacing_m`, if the file gives no unit.
    std::optional<Zyx<double>> unitless_spacing = std::nullopt;
    /// The value of voxels that the file masks. NaN always is one.
    std::optional<double> no_data = std::nullopt;
    /// If the file has only some of a scan's slices.
    struct Block {
        Index first_slice = 0;
        Index of_slices = 0;
    };
    std::optional<Block> block = std::nullopt;
    Warnings warnings = {};

    [[nodiscard]] Shape shape() const {
        return std::visit([](const auto& array) { return array.shape(); }, samples);
    }
    [[nodiscard]] Box region() const { return {origin, origin + shape()}; }
    /// The bytes of a row of samples.
    char* row(Index z, Index y) {
        return std::visit([&](auto& array) { return reinterpret_cast<char*>(array.row(z, y)); },
                          samples);
    }
    [[nodiscard]] SampleType type() const;
    /// Fills slice `z` with its part of a slice of the whole volume.
    void take_slice(Index z, const char* whole_slice);
};

/// A file holds several volumes, and the request picks none of them.
class SeveralDatasets : public InputError {
public:
    SeveralDatasets(const Path& path, std::vector<std::string> choices);
    std::vector<std::string> names;
};

/// The one of `names` that is wanted, or the only one. Throws InputError.
std::string choose_dataset(const Path& path, const std::vector<std::string>& names,
                           const std::string& wanted);

/// Zeroed samples for `crop` of a volume. Throws InputError if there is no such type or no room,
/// or if the crop reaches outside.
Scan allocate_scan(SampleType type, Shape whole, const std::optional<Box>& crop);

/// Turns stored values into slope · value + intercept, as floats. Masked voxels become NaN.
void rescale(Scan& scan, double slope, double intercept);

/// Within 1%.
bool is_cubic(const Zyx<double>& spacing);

/// The side of the scan's voxels, if it is stated. Throws InputError if they are not cubes.
std::optional<double> voxel_size(const Scan& scan);

struct Label {
    double value = 0;
    double share = 0;
};

/// As in "0 (80.4%), 1 (19.6%)".
std::string describe(const std::vector<Label>& labels);

/// The values of a segmented scan, in rising order. A greyscale scan has none.
std::vector<Label> find_labels(const Scan& scan);

/// Marks the voxels that have one of `pore_labels` or, if there are none, the file's own pore
/// label. Throws InputError for a greyscale scan, for a label that is not among the scan's several,
/// and, listing the labels of `source`, if there is no pore label.
PoreMask select_pores(const Scan& scan, std::vector<double> pore_labels, const Path& source = {});

/// Throws InputError if the scan has several `labels`, and one of `wanted` is not among them.
void require_labels(const std::vector<Label>& labels, const std::vector<double>& wanted);

/// Makes the voxels that have one of `labels` microporous in `phases`.
void mark_microporous(const Scan& scan, const std::vector<double>& labels,
                      Array3<std::uint8_t>& phases);

} // namespace arenite
