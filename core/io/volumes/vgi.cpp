#include "base/raw.h"
#include "io/volumes/readers.h"
#include "io/volumes/spacing.h"
#include "io/volumes/text_header.h"

namespace arenite {

namespace {

TextHeader vgi_header(const Path& path) {
    return {path, '=', TextHeader::Ends::at_local_data};
}

} // namespace

Path vgi_data_file(const Path& path) {
    const TextHeader header = vgi_header(path);
    // A scene's volumes and lights have names too, which follow the file's.
    return header.data_file(header.first_word("name"));
}

Scan read_vgi(const Path& path, const ScanRequest& request, const Job& job) {
    const TextHeader header = vgi_header(path);
    const std::string kind = lower_case(header.word("datatype"));
    const std::vector<double> bits = header.numbers("bitsperelement", 1);
    if (header.has("[file2]") || lower_case(header.word("fileformat")) != "raw" || bits.empty() ||
        bits[0] < 8 || bits[0] > 64 ||
        (kind != "float" && kind != "unsigned integer" && kind != "signed integer")) {
        throw InputError(
            "{} must name one raw file of integers or floats. For slices, open their folder.",
            path);
    }
    const SampleType type{kind == "float"            ? SampleKind::floating
                          : kind == "signed integer" ? SampleKind::signed_integer
                                                     : SampleKind::unsigned_integer,
                          static_cast<int>(bits[0] / 8)};
    Scan scan = read_raw(vgi_data_file(path),
                         {header.shape("size"), type, false, header.skipped_bytes("skipheader")},
                         request.crop, job);
    set_spacing(scan, header.numbers("resolution", 3), metres_in(header.word("unit")));
    return scan;
}

} // namespace arenite
