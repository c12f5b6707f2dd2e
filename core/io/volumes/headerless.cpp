#include "io/volumes/deflated.h"
#include "io/volumes/readers.h"

#include <cmath>

namespace arenite {

namespace {

/// The samples of a few slices, in the order of the file.
class Stretch {
public:
    explicit Stretch(const Scan& scan) {
        std::visit(
            [&](const auto& array) {
                for (const auto value : array.values()) {
                    // Bytes in the wrong order make floats of any size.
                    const auto number = static_cast<double>(value);
                    values_.push_back(std::isfinite(number)
                                          ? static_cast<float>(std::abs(number) < 1e9
                                                                   ? number
                                                                   : std::copysign(1e9, number))
                                          : 0.0F);
                }
            },
            scan.samples);
        if (scan.type().kind == SampleKind::floating) {
            std::vector<float> sorted = values_;
            std::ranges::sort(sorted);
            std::ranges::transform(values_, values_.begin(), [&](float value) {
                return static_cast<float>(std::ranges::lower_bound(sorted, value) - sorted.begin());
            });
        }
        const auto size = static_cast<Index>(values_.size());
        for (const Index lag : {size / 3 + 7, size / 5 + 3, size / 7 + 11, size / 11 + 5}) {
            unrelated_ += difference(lag) / 4;
        }
    }

    /// 0 if samples that lie this far apart are equal, and about 1 if they are unrelated.
    [[nodiscard]] double roughness(Index lag) const {
        return unrelated_ > 0 && 2 * lag <= std::ssize(values_) ? difference(lag) / unrelated_
                                                                : std::nan("");
    }

private:
    [[nodiscard]] double difference(Index lag) const {
        const Index pairs = std::ssize(values_) - lag;
        const Index step = pairs / 100'000 * 2 + 1;
        double sum = 0;
        double counted = 0;
        for (Index first = 0; first < pairs; first += step, ++counted) {
            sum += std::abs(values_[first] - values_[first + lag]);
        }
        return counted > 0 ? sum / counted : 0;
    }

    std::vector<float> values_;
    double unrelated_ = 0;
};

Scan read_as(const Path& path, const RawLayout& layout, const std::optional<Box>& crop,
             const Job& job) {
    return extension_of(path) == ".gz" ? read_deflated(path, 0, layout, crop, job)
                                       : read_raw(path, layout, crop, job);
}

/// In rock, a voxel is like its neighbours in the next row and the next slice.
void require_likely(const Path& path, const RawLayout& layout) {
    const Shape shape = layout.shape;
    const Index slices =
        std::clamp<Index>(300'000 / (shape.y * shape.x), std::min<Index>(3, shape.z), shape.z);
    const Index first = extension_of(path) == ".gz" ? 0 : (shape.z - slices) / 2;
    const Box middle{
        {first, 0, 0},
        {first + slices,
         shape.y * shape.x > 2'000'000 ? std::max<Index>(500'000 / shape.x, 1) : shape.y, shape.x}};
    const Stretch given(read_as(path, layout, middle, {}));
    const auto fits_better = [](double ours, double other) {
        return ours > 0.6 && other < 0.6 * ours;
    };
    RawLayout swapped = layout;
    swapped.big_endian = !layout.big_endian;
    if (layout.type.bytes > 1 && given.roughness(1) > 0.6 &&
        given.roughness(1) > 1.15 * Stretch(read_as(path, swapped, middle, {})).roughness(1)) {
        throw InputError("The samples of {} look like noise in this byte order, and like rock in "
                         "the other. {} {}.",
                         path, layout.big_endian ? "Leave out" : "Add", Key{"big_endian"});
    }
    if (given.roughness(1) > 0.6 || count(shape) < 4096) {
        return;
    }
    Index width = shape.x;
    for (Index other = 8; other <= std::min<Index>(count(shape) / 64, 10'000); ++other) {
        // A lag of some rows, or of a slice, is smooth in a file that is laid out rightly.
        if (count(shape) % other == 0 && other % shape.x != 0 &&
            given.roughness(other) < (width == shape.x ? 1 : 0.9) * given.roughness(width)) {
            width = other;
        }
    }
    Shape likely = shape;
    if (fits_better(given.roughness(shape.x), given.roughness(width))) {
        likely = width == shape.z   ? Shape{shape.x, shape.y, shape.z}
                 : width == shape.y ? Shape{shape.z, shape.x, shape.y}
                                    : Shape{0, 0, width};
    }
    if (likely.z > 0 && middle.end.y == shape.y && likely.z % likely.y != 0 &&
        fits_better(given.roughness(likely.y * likely.x), given.roughness(likely.z * likely.x))) {
        std::swap(likely.z, likely.y);
    }
    if (likely != shape) {
        throw InputError("The rows of {} do not line up in the shape {}, which is z, y, x with the "
                         "width last. They would with {}.",
                         path, shape,
                         likely.z > 0
                             ? text("{} {},{},{}", Key{"shape"}, likely.z, likely.y, likely.x)
                             : text("a width of {}", width));
    }
}

bool is_text(const Path& path) {
    const std::string start = start_of(path, 4096);
    const auto blanks = std::ranges::count_if(start, [](char letter) {
        return letter == ' ' || letter == '\n' || letter == '\t' || letter == ',';
    });
    return start.find_first_not_of("0123456789.,+-eE \t\r\n") == std::string::npos &&
           20 * blanks > std::ssize(start) && blanks < std::ssize(start) && start.contains('\n');
}

} // namespace

Scan read_headerless(const Path& path, const ScanRequest& request, const Job& job) {
    if (is_text(path)) {
        throw InputError("{} holds its voxels as ASCII text. Convert it to binary, as in Python "
                         "with numpy.save(\"scan.npy\", numpy.loadtxt(FILE).reshape(Z, Y, X)).",
                         path);
    }
    if (!request.raw) {
        throw InputError("{} has no header. Give its {} Z,Y,X and {}. It has {} bytes.", path,
                         Key{"shape"}, Key{"dtype"}, std::filesystem::file_size(path));
    }
    read_as(path, *request.raw, Box{{}, {1, 1, 1}}, {});
    require_likely(path, *request.raw);
    return read_as(path, *request.raw, request.crop, job);
}

} // namespace arenite
