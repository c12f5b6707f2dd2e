#include "base/limits.h"
#include "io/volumes/slices.h"

#include <cstring>
#include <png.h>

namespace arenite {

namespace {

class PngReader {
public:
    explicit PngReader(const Path& path) : path_(path), file_(open_input(path)) {
        const auto fail = [](png_structp png, const char* reason) {
            throw InputError("{} is cut off, damaged or not a PNG file ({}).",
                             static_cast<PngReader*>(png_get_error_ptr(png))->path_, reason);
        };
        png_ = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail,
                                      [](png_structp, const char*) {});
        info_ = png_create_info_struct(png_);
        png_set_read_fn(png_, &file_, [](png_structp png, png_bytep into, std::size_t bytes) {
            auto* file = static_cast<std::ifstream*>(png_get_io_ptr(png));
            if (!file->read(reinterpret_cast<char*>(into), static_cast<Index>(bytes))) {
                png_error(png, "data is missing");
            }
        });
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Scan read() {
        png_read_info(png_, info_);
        png_set_packing(png_);
        png_set_swap(png_);
        png_set_strip_alpha(png_);
        png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        const Shape shape{1, png_get_image_height(png_, info_), png_get_image_width(png_, info_)};
        const int bytes = png_get_bit_depth(png_, info_) / 8;
        const int channels = png_get_channels(png_, info_);
        require_within_limits(shape, text("{}", path_));
        const Shape stored{1, shape.y, static_cast<Index>(png_get_rowbytes(png_, info_))};
        require_memory(2 * static_cast<double>(count(stored)), text("{}", path_));
        Array3<png_byte> pixels(stored);
        std::vector<png_bytep> rows(shape.y);
        for (Index y = 0; y < shape.y; ++y) {
            rows[y] = pixels.row(0, y);
        }
        png_read_image(png_, rows.data());

        Scan scan = allocate_scan({.bytes = bytes}, shape, {});
        char* into = scan.row(0, 0);
        for (Index at = 0; at < count(shape); ++at) {
            const png_byte* pixel = &pixels[at * bytes * channels];
            if (!std::equal(pixel + bytes, pixel + bytes * channels, pixel)) {
                throw InputError("{} has colour. Save it as greyscale.", path_);
            }
            std::memcpy(into + at * bytes, pixel, bytes);
        }
        return scan;
    }

private:
    Path path_;
    std::ifstream file_;
    png_structp png_ = nullptr;
    png_infop info_ = nullptr;
};

} // namespace

Scan read_png(const Path& path) {
    return PngReader(path).read();
}

} // namespace arenite
