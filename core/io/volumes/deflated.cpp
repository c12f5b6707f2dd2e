#include "io/volumes/deflated.h"

#include "base/limits.h"

#include <zlib.h>

namespace arenite {

namespace {

class Inflater {
public:
    Inflater(const Path& path, Index start) : path_(path), file_(open_input(path)) {
        constexpr int zlib_or_gzip = 32;
        file_.seekg(start);
        inflateInit2(&stream_, MAX_WBITS + zlib_or_gzip);
    }
    ~Inflater() { inflateEnd(&stream_); }
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;

    [[nodiscard]] Index position() const { return static_cast<Index>(stream_.total_out); }

    /// Fills as much of `into` as the stream has.
    void read(std::span<char> into) {
        stream_.next_out = reinterpret_cast<Bytef*>(into.data());
        stream_.avail_out = into.size();
        for (int status = Z_OK; stream_.avail_out > 0 && status != Z_STREAM_END;) {
            if (stream_.avail_in == 0) {
                stream_.avail_in = file_.read(input_.data(), std::ssize(input_)).gcount();
                stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
            }
            status = inflate(&stream_, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END) {
                throw InputError("The compressed data of {} is cut off or damaged after {} bytes.",
                                 path_, position());
            }
        }
    }

private:
    Path path_;
    std::ifstream file_;
    z_stream stream_{};
    std::array<char, 65536> input_{};
};

} // namespace

Scan read_deflated(const Path& path, Index start, const RawLayout& layout,
                   const std::optional<Box>& crop, const Job& job) {
    constexpr Index best_ratio = 1100; // deflate reaches 1032
    Inflater stream(path, start);
    require_within_limits(layout.shape, text("{}", path));
    const Index skipped = std::max<Index>(layout.header_bytes, 0);
    const Index needed = skipped + count(layout.shape) * layout.type.bytes;
    const auto misfit = [&](const std::string& found) {
        return InputError("{} does not fit its shape of {}: it holds {} bytes, and needs {}.", path,
                          layout.shape, found, needed);
    };
    if (const auto most = static_cast<Index>(std::filesystem::file_size(path)) * best_ratio;
        most < needed) {
        throw misfit(text("at most {}", most));
    }
    std::vector<char> passed(65536);
    const auto fill = [&](std::span<char> into) {
        const Index end = stream.position() + std::ssize(into);
        stream.read(into);
        if (stream.position() < end) {
            throw misfit(text("{}", stream.position()));
        }
    };
    const auto read = [&](Index offset, std::span<char> into) {
        while (const Index left = skipped + offset - stream.position()) {
            job.check();
            fill(std::span(passed).first(std::min(left, std::ssize(passed))));
        }
        fill(into);
    };
    Scan scan = read_samples(read, layout, crop, job);
    if (stream.position() == needed) { // the checksum lies at the end
        stream.read(passed);
        if (stream.position() > needed) {
            throw misfit(text("at least {}", stream.position()));
        }
    }
    return scan;
}

} // namespace arenite
