#include "base/limits.h"
#include "base/text.h"
#include "io/volumes/packed_samples.h"
#include "io/volumes/spacing.h"
#include "io/volumes/tiff.h"
#include "io/volumes/tiff_description.h"
#include "io/volumes/tiff_file.h"

#include <bit>
#include <cmath>
#include <cstring>

namespace arenite {

namespace {

struct PageLayout {
    Index height;
    Index width;
    int bits;
    int channels;
    int sample_format;

    [[nodiscard]] int sample_bytes() const {
        return static_cast<int>(std::bit_ceil((bits + 7U) / 8));
    }
    [[nodiscard]] Index bytes() const { return height * width * sample_bytes(); }
    bool operator==(const PageLayout&) const = default;
};

PageLayout layout_of(const TiffFile& file) {
    return {file.tag<std::uint32_t>(TIFFTAG_IMAGELENGTH),
            file.tag<std::uint32_t>(TIFFTAG_IMAGEWIDTH),
            file.tag<std::uint16_t>(TIFFTAG_BITSPERSAMPLE),
            file.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL),
            file.tag<std::uint16_t>(TIFFTAG_SAMPLEFORMAT)};
}

/// Reads pages as rows of whole bytes in this machine's byte order.
class StackReader {
public:
    explicit StackReader(const Path& path)
        : path_(path), raw_(open_input(path)), file_(path, "rm") {
        require(file_.get() != nullptr);
        layout_ = layout_of(file_);
        const TiffDescription description(file_, path);
        const bool rgb = file_.tag<std::uint16_t>(TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_RGB &&
                         file_.tag<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG &&
                         layout_.channels >= 3 && layout_.bits == 8 * layout_.sample_bytes();
        require_grey(layout_.channels == 1 || rgb);
        const bool whole_bytes = layout_.bits == 8 * layout_.sample_bytes();
        if (!whole_bytes && (layout_.bits > 31 || layout_.bits == 0 ||
                             layout_.sample_format != SAMPLEFORMAT_UINT)) {
            throw InputError("{} has {}-bit samples of a rare kind. Save it with 8, 16 or 32.",
                             path, layout_.bits);
        }
        const Index directories = TIFFNumberOfDirectories(file_.get());
        require(file_.error().empty());
        slices_ = description.pages.value_or(directories);
        require_within_limits(shape(), text("{}", path));
        contiguous_ = directories == 1 && slices_ > 1 && whole_bytes && layout_.channels == 1 &&
                      file_.tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_NONE;
        if (!contiguous_ && slices_ != directories) {
            throw InputError(
                "{} is cut off or damaged: it has {} pages, and its description promises {}.", path,
                directories, slices_);
        }
        if (file_.tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_NONE) {
            const Index needed = count(shape()) / 8 * layout_.bits;
            const auto found = static_cast<Index>(std::filesystem::file_size(path));
            if (found < needed) {
                throw InputError("{} is cut off: it has {} bytes, and its shape of {} needs {}.",
                                 path, found, shape(), needed);
            }
        }
    }

    [[nodiscard]] const TiffFile& file() const { return file_; }
    [[nodiscard]] const PageLayout& layout() const { return layout_; }
    [[nodiscard]] Shape shape() const { return {slices_, layout_.height, layout_.width}; }

    /// Slices must be asked for in rising order.
    void read(Index z, std::span<char> page) {
        if (contiguous_) {
            read_contiguous(z, page);
            return;
        }
        for (; directory_ < z; ++directory_) {
            require(TIFFReadDirectory(file_.get()) == 1);
        }
        if (layout_of(file_) != layout_) {
            throw InputError("Page {} of {} differs from the first in size or type.", z + 1, path_);
        }
        read_pieces(page);
    }

private:
    void require(bool success) const {
        if (!success) {
            throw InputError("{} is cut off, damaged or not a TIFF file ({}).", path_,
                             file_.error().empty() ? "data is missing" : file_.error());
        }
    }

    void require_grey(bool grey) const {
        if (!grey) {
            throw InputError("{} has colour or several channels. Save it with one.", path_);
        }
    }

    void read_contiguous(Index z, std::span<char> page) {
        raw_.seekg(static_cast<Index>(TIFFGetStrileOffset(file_.get(), 0)) + z * layout_.bytes());
        require(static_cast<bool>(raw_.read(page.data(), std::ssize(page))));
        if (TIFFIsByteSwapped(file_.get()) != 0) {
            for (std::size_t at = 0; at < page.size(); at += layout_.sample_bytes()) {
                std::ranges::reverse(page.subspan(at, layout_.sample_bytes()));
            }
        }
    }

    /// A strip is a tile as wide as the page.
    void read_pieces(std::span<char> page) {
        TIFF* handle = file_.get();
        const bool tiled = TIFFIsTiled(handle) != 0;
        const Index rows =
            file_.tag<std::uint32_t>(tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP);
        const Index columns = tiled ? file_.tag<std::uint32_t>(TIFFTAG_TILEWIDTH) : layout_.width;
        const Index row_bytes = (columns * layout_.channels * layout_.bits + 7) / 8;
        const Index piece_bytes = tiled ? TIFFTileSize(handle) : TIFFStripSize(handle);
        require(rows > 0 && columns > 0 && piece_bytes > 0);
        if (piece_bytes > std::ssize(piece_)) {
            require_memory(static_cast<double>(piece_bytes), text("a tile of {}", path_));
            piece_.resize(piece_bytes);
        }
        const auto read_piece = tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip;
        std::uint32_t piece = 0;
        for (Index y = 0; y < layout_.height; y += rows) {
            for (Index x = 0; x < layout_.width; x += columns) {
                const Index height = std::min(rows, layout_.height - y);
                require(read_piece(handle, piece++, piece_.data(), piece_bytes) >=
                        height * row_bytes);
                for (Index row = 0; row < height; ++row) {
                    unpack(&piece_[row * row_bytes], std::min(columns, layout_.width - x),
                           &page[((y + row) * layout_.width + x) * layout_.sample_bytes()]);
                }
            }
        }
    }

    void unpack(const std::uint8_t* packed, Index samples, char* into) const {
        const int bits = layout_.bits;
        const int bytes = layout_.sample_bytes();
        if (bits == 8 * bytes && layout_.channels == 1) {
            std::memcpy(into, packed, samples * bytes);
            return;
        }
        for (Index at = 0; at < samples; ++at, into += bytes) {
            if (bits % 8 == 0) { // libtiff has put these in this machine's order
                const std::uint8_t* pixel = packed + at * layout_.channels * bits / 8;
                require_grey(layout_.channels == 1 ||
                             std::equal(pixel + bytes, pixel + 3 * bytes, pixel));
                std::memcpy(into, pixel, bits / 8);
            } else {
                const std::uint32_t value = packed_sample(packed, at, bits);
                std::memcpy(into, &value, bytes);
            }
        }
    }

    Path path_;
    std::ifstream raw_;
    TiffFile file_;
    PageLayout layout_{};
    Index slices_ = 0;
    Index directory_ = 0;
    bool contiguous_ = false;
    std::vector<std::uint8_t> piece_;
};

} // namespace

Scan read_tiff(const Path& path, const ScanRequest& request, const Job& job) {
    StackReader reader(path);
    const PageLayout layout = reader.layout();
    const TiffDescription description(reader.file(), path);
    const SampleKind kind = layout.sample_format == SAMPLEFORMAT_IEEEFP ? SampleKind::floating
                            : layout.sample_format == SAMPLEFORMAT_INT
                                ? SampleKind::signed_integer
                                : SampleKind::unsigned_integer;
    Scan scan = allocate_scan({kind, layout.sample_bytes()}, reader.shape(), request.crop);
    scan.pore_label = description.pore_label;
    set_spacing(scan, description.spacing_m, 1);

    require_memory(static_cast<double>(layout.bytes()), text("a page of {}", path));
    std::vector<char> page(layout.bytes());
    const Shape shape = scan.shape();
    for (Index z = 0; z < shape.z; ++z) {
        job.report(z, shape.z);
        reader.read(scan.origin.z + z, page);
        scan.take_slice(z, page.data());
    }
    return scan;
}

} // namespace arenite
