#include "io/volumes/tiff_file.h"
#include "io/volumes/volume_files.h"
#include "support/rocks.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

struct Style {
    const char* mode = "w";
    int bits = 8;
    int photometric = PHOTOMETRIC_MINISBLACK;
    bool tiled = false;
    std::string description = {};
    double resolution = 72;
};

/// Writes with libtiff alone, as another program would.
void write_stack(const Path& path, const PoreMask& labels, const Style& style) {
    constexpr int piece = 16;
    const TiffFile file(path, style.mode);
    const Shape shape = labels.shape();
    const Index columns = style.tiled ? piece : shape.x;
    const Index row_bytes = (columns * style.bits + 7) / 8;
    for (Index z = 0; z < shape.z; ++z) {
        TIFFSetField(file.get(), TIFFTAG_IMAGEWIDTH, static_cast<int>(shape.x));
        TIFFSetField(file.get(), TIFFTAG_IMAGELENGTH, static_cast<int>(shape.y));
        TIFFSetField(file.get(), TIFFTAG_BITSPERSAMPLE, style.bits);
        TIFFSetField(file.get(), TIFFTAG_PHOTOMETRIC, style.photometric);
        TIFFSetField(file.get(), TIFFTAG_IMAGEDESCRIPTION, style.description.c_str());
        TIFFSetField(file.get(), TIFFTAG_XRESOLUTION, style.resolution);
        TIFFSetField(file.get(), TIFFTAG_YRESOLUTION, style.resolution);
        TIFFSetField(file.get(), style.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, piece);
        if (style.tiled) {
            TIFFSetField(file.get(), TIFFTAG_TILEWIDTH, piece);
        }
        std::uint32_t number = 0;
        for_each_point(
            Shape{1, (shape.y + piece - 1) / piece, (shape.x + columns - 1) / columns},
            [&](Point tile) {
                const Point corner{z, tile.y * piece, tile.x * columns};
                const Box box = grown({corner, corner + Point{1, piece, columns}}, 0, shape);
                std::vector<std::uint8_t> bytes((style.tiled ? piece : box.shape().y) * row_bytes);
                for_each_point(box.shape(), [&](Point at) {
                    const int value = labels[corner + at] << (style.bits == 1 ? 7 - at.x % 8 : 0);
                    bytes[at.y * row_bytes + at.x * style.bits / 8] |= value;
                });
                (style.tiled ? TIFFWriteEncodedTile : TIFFWriteEncodedStrip)(
                    file.get(), number++, bytes.data(), std::ssize(bytes));
            });
        TIFFWriteDirectory(file.get());
    }
}

class TiffTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Path path_ = scratch_ / "a é \"b\".TIF";
    PoreMask pores_ = noise({3, 21, 37}, 0.3, 1);

private Q_SLOTS:
    void an_export_keeps_voxels_size_and_label() {
        write_volume(pores_, {pores_.shape(), 5.345e-6, R"({"a":"b=c"})"}, *volume_sink(path_));
        const Scan scan = read_scan(path_);
        QCOMPARE(select_pores(scan, {1}), pores_);
        VERIFY_CLOSE(voxel_size(scan).value_or(0), 5.345e-6, 1e-12);
        QCOMPARE(scan.pore_label, 1);
    }

    void labels_are_the_stored_values_in_every_style() {
        const Box crop{{1, 3, 17}, {3, 20, 36}};
        for (const Style& style :
             {Style{}, Style{.bits = 1}, Style{.mode = "wb", .bits = 16}, Style{.mode = "w8"},
              Style{.photometric = PHOTOMETRIC_MINISWHITE}, Style{.bits = 1, .tiled = true},
              Style{.bits = 32, .tiled = true}}) {
            write_stack(path_, pores_, style);
            QCOMPARE(select_pores(read_scan(path_), {1}), pores_);
            QCOMPARE(select_pores(read_scan(path_, {crop}), {1}), pores_.crop(crop));
            QVERIFY(!voxel_size(read_scan(path_)));
            QVERIFY(!read_scan(path_).pore_label);
        }
    }

    void imagej_voxel_sizes_are_converted_or_refused() {
        write_stack(path_, pores_,
                    {.description = "ImageJ=1.53\nunit=mm\nspacing=0.004\n", .resolution = 250});
        VERIFY_CLOSE(voxel_size(read_scan(path_)).value_or(0), 4e-6, 1e-9);
        write_stack(path_, pores_,
                    {.description = "ImageJ=1.53\nunit=\\u00B5m\nspacing=9\n", .resolution = 0.25});
        VERIFY_REFUSED("not cubes", voxel_size(read_scan(path_)));
    }

    void a_stack_cut_anywhere_is_refused_or_whole() {
        write_volume(pores_, {pores_.shape()}, *volume_sink(path_));
        const std::string whole = content_of(path_);
        for (std::size_t length = 0; length < whole.size(); length += 7) {
            write_file(path_, whole.substr(0, length));
            PoreMask read = pores_;
            refusal_of([&] { read = select_pores(read_scan(path_), {1}); });
            QCOMPARE(read, pores_);
        }
        write_file(path_, whole.substr(0, whole.size() / 2));
        VERIFY_REFUSED("cut off", read_scan(path_));
    }

    void unknown_formats_and_missing_files_are_named() {
        VERIFY_REFUSED(".tif .tiff", read_scan("scan.xyz"));
        VERIFY_REFUSED("JPEG", read_scan("scan.jpg"));
        VERIFY_REFUSED("No such file", read_scan(scratch_ / "absent.tif"));
    }
};

} // namespace

QTEST_APPLESS_MAIN(TiffTest)
#include "tiff_test.moc"
