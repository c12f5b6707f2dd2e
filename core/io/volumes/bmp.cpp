// VTK's reader lacks the 1-bit files in which scanners' software saves segmented slices.
#include "base/limits.h"
#include "io/volumes/packed_samples.h"
#include "io/volumes/slices.h"

#include <cstring>

namespace arenite {

Scan read_bmp(const Path& path) {
    constexpr std::size_t header_bytes = 54;
    const std::string file = read_file(path, std::uintmax_t{1} << 32U);
    const auto field = [&]<typename T>(T value, std::size_t offset) -> Index {
        std::memcpy(&value, &file[offset], sizeof value);
        return value;
    };
    if (file.size() < header_bytes || !file.starts_with("BM") || field(std::uint32_t{}, 14) < 40) {
        throw InputError("{} is cut off or not a BMP file.", path);
    }
    const Index start = field(std::uint32_t{}, 10);
    const Index height = field(std::int32_t{}, 22); // negative if the top row comes first
    const Shape shape{1, std::abs(height), field(std::int32_t{}, 18)};
    const auto bits = static_cast<int>(field(std::uint16_t{}, 28));
    if (field(std::uint32_t{}, 30) != 0 ||
        !std::ranges::contains(std::array{1, 4, 8, 24, 32}, bits)) {
        throw InputError("{} is compressed or has colour masks. Save it as a plain BMP.", path);
    }
    require_within_limits(shape, text("{}", path));
    const Index row_bytes = (shape.x * bits + 31) / 32 * 4;
    if (const Index needed = start + row_bytes * shape.y; std::ssize(file) < needed) {
        throw InputError("{} is cut off: it has {} bytes, and needs {}.", path, file.size(),
                         needed);
    }
    Scan scan = allocate_scan({}, shape, {});
    for (Index y = 0; y < shape.y; ++y) {
        const auto* row = reinterpret_cast<const std::uint8_t*>(
            &file[start + (height < 0 ? y : shape.y - 1 - y) * row_bytes]);
        char* into = scan.row(0, y);
        for (Index x = 0; x < shape.x; ++x) {
            const std::uint8_t* pixel = row + x * bits / 8;
            if (bits > 8 && (pixel[0] != pixel[1] || pixel[0] != pixel[2])) {
                throw InputError("{} has colour. Save it as greyscale.", path);
            }
            into[x] = static_cast<char>(bits >= 8 ? *pixel : packed_sample(row, x, bits));
        }
    }
    return scan;
}

} // namespace arenite
