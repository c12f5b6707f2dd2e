#include "base/units.h"
#include "io/volumes/compression.h"
#include "io/volumes/tiff.h"
#include "io/volumes/tiff_file.h"

namespace arenite {

namespace {

std::string describe(const VolumeHeader& header) {
    // `min` and `max` set ImageJ's display range, without which 0 and 1 both look black.
    std::string description =
        text("ImageJ=1.54\nimages={}\nslices={}\nmin=0\nmax=1\npore_label=1\n", header.shape.z,
             header.shape.z);
    if (header.voxel_m) {
        description += text("unit=micron\nspacing={}\n", to_micrometres(*header.voxel_m));
    }
    if (!header.provenance.empty()) {
        description += "provenance=" + header.provenance + "\n";
    }
    return description;
}

class TiffSink final : public SlabSink {
public:
    explicit TiffSink(const Path& path) : path_(path), output_(path) {}

    void begin(const VolumeHeader& header) override {
        // Deflate shrinks a pore mask at least fivefold, so this many voxels fit classic TIFF's
        // 4 GiB. ImageJ cannot open BigTIFF by itself.
        constexpr Index classic_voxels = Index{16} << 30;
        header_ = header;
        file_ = std::make_unique<TiffFile>(output_.draft(),
                                           count(header.shape) > classic_voxels ? "w8" : "w");
        require(file_->get() != nullptr);
        TIFFSetField(file_->get(), TIFFTAG_IMAGEDESCRIPTION, describe(header).c_str());
    }

    void append(std::span<const std::uint8_t> slices) override {
        const Index size = strides(header_.shape).z;
        const auto page = [&](Index z) {
            Array3<std::uint8_t> slice({1, header_.shape.y, header_.shape.x});
            std::ranges::copy(slices.subspan(z * size, size), slice.values().begin());
            return slice;
        };
        for (std::string& strip : deflate_parts(std::ssize(slices) / size, page)) {
            write_page(strip);
        }
    }

    void finish() override {
        require(TIFFFlush(file_->get()) == 1);
        file_.reset();
        output_.commit();
    }

private:
    void write_page(std::string& strip) {
        TIFF* handle = file_->get();
        const auto height = static_cast<std::uint32_t>(header_.shape.y);
        TIFFSetField(handle, TIFFTAG_IMAGEWIDTH, static_cast<std::uint32_t>(header_.shape.x));
        TIFFSetField(handle, TIFFTAG_IMAGELENGTH, height);
        TIFFSetField(handle, TIFFTAG_ROWSPERSTRIP, height);
        TIFFSetField(handle, TIFFTAG_BITSPERSAMPLE, 8);
        TIFFSetField(handle, TIFFTAG_SAMPLESPERPIXEL, 1);
        TIFFSetField(handle, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
        TIFFSetField(handle, TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE);
        if (header_.voxel_m) {
            const double per_micrometre = units::micrometre / *header_.voxel_m;
            TIFFSetField(handle, TIFFTAG_RESOLUTIONUNIT, RESUNIT_NONE);
            TIFFSetField(handle, TIFFTAG_XRESOLUTION, per_micrometre);
            TIFFSetField(handle, TIFFTAG_YRESOLUTION, per_micrometre);
        }
        require(TIFFWriteRawStrip(handle, 0, strip.data(), std::ssize(strip)) >= 0 &&
                TIFFWriteDirectory(handle) == 1);
    }

    void require(bool success) const {
        if (!success) {
            throw std::runtime_error(text("Cannot write {}: {}.", path_, file_->error()));
        }
    }

    Path path_;
    AtomicFile output_;
    std::unique_ptr<TiffFile> file_;
    VolumeHeader header_;
};

} // namespace

std::unique_ptr<SlabSink> tiff_sink(const Path& path) {
    return std::make_unique<TiffSink>(path);
}

} // namespace arenite
