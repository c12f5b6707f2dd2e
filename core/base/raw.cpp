#include "base/raw.h"

#include "base/limits.h"

#include <bit>

namespace arenite {

namespace {

static_assert(std::endian::native == std::endian::little);

template <typename T>
void read_region(const ReadBytes& read, const RawLayout& layout, const Box& region, Array3<T>& into,
                 const Job& job) {
    // Fortran order is C order with z and x exchanged.
    const auto stored = [&](Point at) {
        return layout.fortran_order ? Point{at.x, at.y, at.z} : at;
    };
    const Shape part = stored(region.shape());
    std::vector<T> row(part.x);
    for (Index z = 0; z < part.z; ++z) {
        job.report(z, part.z);
        for (Index y = 0; y < part.y; ++y) {
            const Index first =
                offset_of(stored(region.begin) + Point{z, y, 0}, stored(layout.shape));
            read(first * layout.type.bytes,
                 {reinterpret_cast<char*>(row.data()), row.size() * sizeof(T)});
            for (Index x = 0; x < part.x; ++x) {
                if (layout.big_endian) {
                    std::ranges::reverse(std::as_writable_bytes(std::span(&row[x], 1)));
                }
                into[stored({z, y, x})] = row[x];
            }
        }
    }
}

} // namespace

Scan read_samples(const ReadBytes& read, const RawLayout& layout, const std::optional<Box>& crop,
                  const Job& job) {
    Scan scan = allocate_scan(layout.type, layout.shape, crop);
    std::visit([&](auto& array) { read_region(read, layout, scan.region(), array, job); },
               scan.samples);
    return scan;
}

Scan read_raw(const Path& path, const RawLayout& layout, const std::optional<Box>& crop,
              const Job& job) {
    std::ifstream file = open_input(path);
    require_within_limits(layout.shape, text("{}", path));
    const auto found = static_cast<Index>(std::filesystem::file_size(path));
    const Index data = count(layout.shape) * layout.type.bytes;
    const Index start =
        layout.header_bytes >= 0 ? layout.header_bytes : std::max<Index>(found - data, 0);
    if (found - start < data || (found - start > data && !layout.may_go_on)) {
        throw InputError("{}{}: it has {} bytes, and its shape of {} with {}-bit samples needs {}.",
                         path, found - start < data ? " is cut off" : " is too long", found,
                         layout.shape, 8 * layout.type.bytes, start + data);
    }
    Index position = -1;
    const auto read = [&](Index offset, std::span<char> into) {
        if (offset != position) { // a seek drops the stream's buffer
            file.seekg(start + offset);
        }
        position = offset + std::ssize(into);
        if (!file.read(into.data(), std::ssize(into))) {
            throw InputError("{} could not be read to its end.", path);
        }
    };
    return read_samples(read, layout, crop, job);
}

} // namespace arenite
