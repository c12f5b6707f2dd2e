// The format is ITK's MetaIO. pnextract reads a part of it, and adds the key Unit.
#include "io/volumes/metaimage.h"

#include "base/text.h"
#include "base/units.h"
#include "io/volumes/deflated.h"
#include "io/volumes/orientation.h"
#include "io/volumes/spacing.h"
#include "io/volumes/text_header.h"
#include "io/volumes/tiff.h"

namespace arenite {

namespace {

TextHeader header_of(const Path& path) {
    return {path, '=', TextHeader::Ends::at_local_data};
}

/// As MetaIO reads it.
bool is_true(const TextHeader& header, const char* key) {
    return header.word(key).find_first_of("Tt1") == 0;
}

SampleType element_type(const TextHeader& header, const Path& path) {
    static const std::map<std::string, const char*> names{
        {"MET_UCHAR", "uint8"},    {"MET_CHAR", "int8"},       {"MET_USHORT", "uint16"},
        {"MET_SHORT", "int16"},    {"MET_UINT", "uint32"},     {"MET_INT", "int32"},
        {"MET_ULONG", "uint32"},   {"MET_LONG", "int32"},      {"MET_FLOAT", "float32"},
        {"MET_DOUBLE", "float64"}, {"MET_LONG_LONG", "int64"}, {"MET_ULONG_LONG", "uint64"}};
    const auto found = names.find(header.word("elementtype"));
    const std::vector<double> channels = header.numbers("elementnumberofchannels", 1);
    if (found == names.end() || (!channels.empty() && channels[0] != 1) ||
        (header.has("binarydata") && !is_true(header, "binarydata"))) {
        throw InputError("{} must hold one binary number for each voxel. Its ElementType is {}.",
                         path, header.word("elementtype"));
    }
    return sample_type_named(found->second);
}

class MetaImageSink final : public SlabSink {
public:
    explicit MetaImageSink(const Path& path)
        : data_path_(Path(path).replace_extension(".raw")), header_(path), data_(data_path_) {
        if (path.filename().string().find_first_of("\r\n%") != std::string::npos) {
            throw InputError("MetaImage cannot name a file with % or a line break, as in {}.",
                             path);
        }
        // The user has agreed to replace a header and its data, but not someone else's data.
        if (std::filesystem::exists(data_path_) &&
            (!std::filesystem::exists(path) ||
             metaimage_data_file(path).filename() != data_path_.filename())) {
            throw InputError("Writing {} would replace {}. Choose another name.", path, data_path_);
        }
    }

    void begin(const VolumeHeader& header) override {
        const auto& [z, y, x] = header.shape;
        const std::string side = header.voxel_m ? text("{}", to_micrometres(*header.voxel_m)) : "";
        // pnextract stops at a key that it does not know, and ITK at the data file.
        header_.append(text(
            "ObjectType = Image\nNDims = 3\nElementType = MET_UCHAR\nBinaryData = True\nDimSize = "
            "{} {} {}\nOffset = 0 0 0\n{}ElementDataFile = {}\n# pore_label = 0\n# "
            "provenance = {}\n",
            x, y, z,
            header.voxel_m ? text("ElementSpacing = {} {} {}\nUnit = 1e-6\n", side, side, side)
                           : "",
            data_path_.filename().string(), header.provenance));
    }

    void append(std::span<const std::uint8_t> slices) override {
        std::vector<std::uint8_t> solid(slices.size());
        std::ranges::transform(slices, solid.begin(),
                               [](std::uint8_t label) { return label != label_of(Phase::pore); });
        data_.append(bytes_of(solid));
    }

    void finish() override {
        data_.commit();
        header_.commit();
    }

private:
    Path data_path_;
    AtomicFile header_;
    AtomicFile data_;
};

} // namespace

Path metaimage_data_file(const Path& path) {
    const TextHeader header = header_of(path);
    const std::string name = header.word("elementdatafile");
    return lower_case(name) == "local" ? path : header.data_file(name);
}

Scan read_metaimage(const Path& path, const ScanRequest& request, const Job& job) {
    const TextHeader header = header_of(path);
    RawLayout layout{header.shape("dimsize"), element_type(header, path),
                     is_true(header, "binarydatabyteordermsb") ||
                         is_true(header, "elementbyteordermsb"),
                     header.skipped_bytes("headersize")};
    if (!header.other_lines().empty()) {
        throw InputError(
            "{} has the line \"{}\", which pnextract would run as a command and Arenite does not. "
            "Remove it from the header, and use the options that do the same, such as {}.",
            path, single_line(header.other_lines().front().substr(0, 60)), Key{"crop"});
    }
    const Path data = metaimage_data_file(path);
    const Index start = data == path ? header.bytes() : 0;
    const auto number = [&](const char* key, double otherwise) {
        const std::vector<double> values = header.numbers(key, 1);
        return values.empty() ? otherwise : values[0];
    };
    const auto read = [&](const ScanRequest& stored) {
        Scan scan;
        if (extension_of(data).starts_with(".tif")) {
            scan = read_tiff(data, stored, job);
        } else if (is_true(header, "compresseddata") || extension_of(data) == ".gz") {
            scan = read_deflated(data, start, layout, stored.crop, job);
        } else {
            layout.header_bytes = layout.header_bytes == 0 ? start : layout.header_bytes;
            scan = read_raw(data, layout, stored.crop, job);
        }
        rescale(scan, number("elementtointensityfunctionslope", 1),
                number("elementtointensityfunctionoffset", 0));
        scan.pore_label = to_number(header.word("# pore_label"));
        // ITK's programs mean mm and pnextract µm, so a spacing with no unit has none.
        const std::optional<double> unit =
            metres_in(header.word("distanceunits") + header.word("# unit"));
        set_spacing(
            scan,
            header.numbers(header.has("elementspacing") ? "elementspacing" : "elementsize", 3),
            unit ? unit : to_number(header.word("unit")));
        return scan;
    };
    return read_upright(path,
                        header.numbers(header.has("transformmatrix") ? "transformmatrix"
                                       : header.has("rotation")      ? "rotation"
                                                                     : "orientation",
                                       9),
                        request, read);
}

std::unique_ptr<SlabSink> metaimage_sink(const Path& path) {
    return std::make_unique<MetaImageSink>(path);
}

} // namespace arenite
