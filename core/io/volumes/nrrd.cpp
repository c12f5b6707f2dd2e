// The format is Teem's NRRD0001 to NRRD0005. VTK's reader drops the units.
#include "io/volumes/nrrd.h"

#include "base/text.h"
#include "io/volumes/deflated.h"
#include "io/volumes/orientation.h"
#include "io/volumes/spacing.h"
#include "io/volumes/text_header.h"

#include <cmath>

namespace arenite {

namespace {

SampleType sample_type(const std::string& name, const Path& path) {
    static const std::map<std::string, std::string_view> spellings{
        {"uint8", "uchar,unsigned char"},
        {"int8", "signed char"},
        {"uint16", "ushort,unsigned short,unsigned short int"},
        {"int16", "short,short int,signed short,signed short int"},
        {"uint32", "uint,unsigned int"},
        {"int32", "int,signed int"},
        {"uint64", "ulonglong,unsigned long long,unsigned long long int"},
        {"int64", "longlong,long long,long long int,signed long long,signed long long int"},
        {"float32", "float"},
        {"float64", "double"}};
    for (const auto& [type, others] : spellings) {
        if (name == type || name == type + "_t" ||
            std::ranges::contains(split(others, ','), name)) {
            return sample_type_named(type);
        }
    }
    throw InputError("{} has samples of the unknown type \"{}\".", path, name);
}

void read_spacing(const TextHeader& header, Scan& scan) {
    std::vector<double> spacing;
    if (const auto steps = header.numbers("space directions", 9); !steps.empty()) {
        for (std::size_t axis = 0; axis < steps.size(); axis += 3) {
            spacing.push_back(std::hypot(steps[axis], steps[axis + 1], steps[axis + 2]));
        }
    } else if (!lower_case(header.word("spacings")).contains("nan")) {
        spacing = header.numbers("spacings", 3);
    }
    const std::string names = header.word("space units") + ' ' + header.word("units");
    const auto units = split_on_any(names, " \t\"");
    if (units.size() != spacing.size()) {
        set_spacing(scan, spacing, {});
        return;
    }
    for (std::size_t axis = 0; axis < spacing.size(); ++axis) {
        spacing[axis] = std::abs(spacing[axis]) * metres_in(units[axis]).value_or(0);
    }
    set_spacing(scan, spacing, 1);
}

/// Where the data starts, past the lines that are to be skipped from `start` on.
Index after_lines(const Path& data, Index start, Index lines) {
    std::ifstream file = open_input(data);
    file.seekg(start);
    for (Index line = 0; line < lines && file.good(); ++line) {
        start += file.ignore(std::numeric_limits<std::streamsize>::max(), '\n').gcount();
    }
    return start;
}

TextHeader header_of(const Path& path) {
    return {path, ':', TextHeader::Ends::at_blank_line};
}

} // namespace

Path nrrd_data_file(const Path& path) {
    const TextHeader header = header_of(path);
    const std::string named = header.word("data file") + header.word("datafile");
    return named.empty() ? path : header.data_file(named);
}

Scan read_nrrd(const Path& path, const ScanRequest& request, const Job& job) {
    const TextHeader header = header_of(path);
    RawLayout layout{header.shape("sizes"), sample_type(lower_case(header.word("type")), path),
                     lower_case(header.word("endian")) == "big",
                     header.skipped_bytes("byte skip") + header.skipped_bytes("byteskip")};
    const Path data = nrrd_data_file(path);
    const Index start =
        after_lines(data, data == path ? header.bytes() : 0,
                    header.skipped_bytes("line skip") + header.skipped_bytes("lineskip"));
    const std::string encoding = lower_case(header.word("encoding"));
    if (encoding != "gzip" && encoding != "gz" && encoding != "raw") {
        throw InputError("{} has the encoding \"{}\". Save it as raw or gzip.", path, encoding);
    }
    for (const std::string kinds = lower_case(header.word("kinds"));
         const std::string_view kind : split_on_any(kinds)) {
        if (kind != "domain" && kind != "space" && kind != "none" && kind != "???") {
            throw InputError(
                "An axis of {} is of the kind \"{}\", and a volume has three in space.", path,
                kind.substr(0, 40));
        }
    }
    layout.header_bytes += encoding != "raw" || layout.header_bytes < 0 ? 0 : start;
    return read_upright(
        path, header.numbers("space directions", 9), request, [&](const ScanRequest& stored) {
            Scan scan = encoding == "raw" ? read_raw(data, layout, stored.crop, job)
                                          : read_deflated(data, start, layout, stored.crop, job);
            read_spacing(header, scan);
            return scan;
        });
}

} // namespace arenite
