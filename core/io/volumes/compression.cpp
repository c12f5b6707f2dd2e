#include "io/volumes/compression.h"

#include <libdeflate.h>
#include <memory>
#include <tbb/parallel_for.h>

namespace arenite {

namespace {

std::string deflate_part(std::span<const std::uint8_t> bytes) {
    // On Berea, levels 2 to 4 take about as long and give larger files. Level 6 takes 40% longer
    // for 4% in size.
    constexpr int level = 5;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) {
        throw std::bad_alloc();
    }
    std::string stream(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    return stream.substr(0, libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                                     stream.data(), stream.size()));
}

} // namespace

std::vector<std::string> deflate_parts(Index parts,
                                       const std::function<Array3<std::uint8_t>(Index)>& part) {
    std::vector<std::string> streams(parts);
    tbb::parallel_for(Index{0}, parts,
                      [&](Index number) { streams[number] = deflate_part(part(number).values()); });
    return streams;
}

} // namespace arenite
