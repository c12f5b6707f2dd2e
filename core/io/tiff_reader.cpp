#include "base/limits.h"
#include "io/tiff.h"
#include "io/tiff_file.h"

#include <cmath>
#include <cstring>
#include <map>

namespace arenite {

namespace {

struct PageLayout {
    Index height;
    Index width;
    int bits;
    int channels;
    int sample_format;

    [[nodiscard]] int sample_bytes() const { return (bits + 7) / 8; }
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

/// The `key=value` lines that ImageJ puts in the first page's description.
class ImageJDescription {
public:
    explicit ImageJDescription(const TiffFile& file) {
        const char* description = file.tag<const char*>(TIFFTAG_IMAGEDESCRIPTION);
        if (description == nullptr || !std::string_view(description).starts_with("ImageJ=")) {
            return;
        }
        std::istringstream lines(description);
        for (std::string key, value; std::getline(lines, key, '=') && std::getline(lines, value);) {
            entries_[key] = value;
        }
    }

    [[nodiscard]] std::string word(const std::string& key) const {
        return entries_.contains(key) ? entries_.at(key) : "";
    }

    template <typename T = double>
    [[nodiscard]] std::optional<T> number(const std::string& key) const {
        T value{};
        return std::istringstream(word(key)) >> value ? std::optional(value) : std::nullopt;
    }

private:
    std::map<std::string, std::string> entries_;
};

std::optional<double> voxel_size(const TiffFile& file, const ImageJDescription& description,
                                 const Path& path) {
    // ImageJ escapes the micro sign; other writers use UTF-8 or Latin-1.
    static const std::map<std::string, double> metres{
        {"nm", 1e-9}, {"micron", 1e-6}, {"microns", 1e-6},  {"um", 1e-6},
        {"µm", 1e-6}, {"μm", 1e-6},     {"\\u00B5m", 1e-6}, {"\xb5m", 1e-6},
        {"mm", 1e-3}, {"cm", 1e-2},     {"inch", 0.0254}};
    const auto unit = metres.find(description.word("unit"));
    const double per_x = file.tag<float>(TIFFTAG_XRESOLUTION);
    const double per_y = file.tag<float>(TIFFTAG_YRESOLUTION);
    const bool default_dpi = description.word("unit") == "inch" && per_x <= 300;
    if (unit == metres.end() || per_x <= 0 || per_y <= 0 || default_dpi) {
        return std::nullopt;
    }
    // The spacing is text and so keeps more digits than the resolution tags.
    const double side = description.number("spacing").value_or(1 / per_x);
    if (std::abs(side * per_x - 1) > 0.01 || std::abs(side * per_y - 1) > 0.01) {
        throw InputError("The voxels of ", path, " are not cubes: z, y and x measure ", side, ", ",
                         1 / per_y, " and ", 1 / per_x, " ", unit->first, ".");
    }
    return side * unit->second;
}

/// Reads pages as rows of whole bytes in this machine's byte order.
class StackReader {
public:
    explicit StackReader(const Path& path)
        : path_(path), raw_(open_input(path)), file_(path, "rm") {
        require(file_.get() != nullptr);
        layout_ = layout_of(file_);
        const ImageJDescription description(file_);
        if (layout_.channels != 1 || description.number("channels").value_or(1) > 1) {
            throw InputError("", path, " has colour or several channels. Save it with one.");
        }
        if (description.number("frames").value_or(1) > 1 &&
            description.number("slices").value_or(1) > 1) {
            throw InputError("", path, " holds several time frames. Save one of them.");
        }
        if (layout_.bits % 8 != 0 && 8 % layout_.bits != 0) {
            throw InputError("", path, " has ", layout_.bits,
                             "-bit samples. Save it with 8 or 16.");
        }
        const Index directories = TIFFNumberOfDirectories(file_.get());
        require(file_.error().empty());
        slices_ = description.number<Index>("images").value_or(directories);
        require_within_limits(shape(), text(path));
        contiguous_ = directories == 1 && slices_ > 1 &&
                      file_.tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_NONE;
        if (!contiguous_ && slices_ != directories) {
            throw InputError("", path, " is cut off or damaged: it has ", directories,
                             " pages, and its description promises ", slices_, ".");
        }
        if (file_.tag<std::uint16_t>(TIFFTAG_COMPRESSION) == COMPRESSION_NONE) {
            const Index needed = count(shape()) / 8 * layout_.bits;
            const auto found = static_cast<Index>(std::filesystem::file_size(path));
            if (found < needed) {
                throw InputError("", path, " is cut off: it has ", found,
                                 " bytes, and its shape of ", shape(), " needs ", needed, ".");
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
            throw InputError("Page ", z + 1, " of ", path_,
                             " differs from the first in size or type.");
        }
        read_pieces(page);
    }

private:
    void require(bool success) const {
        if (!success) {
            throw InputError("", path_, " is cut off, damaged or not a TIFF file (",
                             file_.error().empty() ? "data is missing" : file_.error(), ").");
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
        const Index row_bytes = (columns * layout_.bits + 7) / 8;
        const Index piece_bytes = tiled ? TIFFTileSize(handle) : TIFFStripSize(handle);
        require(rows > 0 && columns > 0 && piece_bytes > 0);
        if (piece_bytes > std::ssize(piece_)) {
            require_memory(static_cast<double>(piece_bytes), text("a tile of ", path_));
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
        if (bits >= 8) {
            std::memcpy(into, packed, samples * layout_.sample_bytes());
            return;
        }
        for (Index at = 0; at < samples; ++at) {
            const auto shift = 8 - bits - at * bits % 8;
            into[at] = static_cast<char>((packed[at * bits / 8] >> shift) & ((1 << bits) - 1));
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

Scan read_tiff(const Path& path, const std::optional<Box>& crop, const Job& job) {
    StackReader reader(path);
    const PageLayout layout = reader.layout();
    const ImageJDescription description(reader.file());
    const Box region = region_to_read(reader.shape(), crop);
    const SampleKind kind = layout.sample_format == SAMPLEFORMAT_IEEEFP ? SampleKind::floating
                            : layout.sample_format == SAMPLEFORMAT_INT
                                ? SampleKind::signed_integer
                                : SampleKind::unsigned_integer;
    Scan scan{allocate_samples(kind, layout.sample_bytes(), region.shape()),
              voxel_size(reader.file(), description, path), description.number("pore_label")};

    require_memory(static_cast<double>(layout.bytes()), text("a page of ", path));
    std::vector<char> page(layout.bytes());
    const Shape shape = region.shape();
    for (Index z = 0; z < shape.z; ++z) {
        job.report(z, shape.z);
        reader.read(region.begin.z + z, page);
        std::visit(
            [&](auto& array) {
                for (Index y = 0; y < shape.y; ++y) {
                    const Index first = (region.begin.y + y) * layout.width + region.begin.x;
                    std::memcpy(array.row(z, y), &page[first * layout.sample_bytes()],
                                shape.x * layout.sample_bytes());
                }
            },
            scan.samples);
    }
    return scan;
}

} // namespace arenite
