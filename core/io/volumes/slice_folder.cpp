#include "base/limits.h"
#include "base/text.h"
#include "io/volumes/slices.h"
#include "io/volumes/tiff.h"

#include <map>

namespace arenite {

namespace {

struct Slice {
    double number;
    Path path;
};

/// The pictures of a folder, by what their names share: as in "s_#.tif".
std::map<std::string, std::vector<Slice>> find_series(const Path& folder) {
    constexpr std::string_view digits = "0123456789";
    std::map<std::string, std::vector<Slice>> series;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        const std::string kind = extension_of(entry.path()).substr(0, 4);
        const std::string stem = lower_case(entry.path().stem().string());
        const std::size_t last = stem.find_last_of(digits);
        if ((kind != ".tif" && kind != ".png" && kind != ".bmp") || stem.starts_with('.') ||
            last == std::string::npos) {
            continue;
        }
        const std::size_t first = stem.find_last_not_of(digits, last) + 1;
        series[text("{}#{}{}", stem.substr(0, first), stem.substr(last + 1), kind)].push_back(
            {to_number(stem.substr(first, last + 1 - first)).value_or(0), entry.path()});
    }
    if (error) {
        throw InputError("Cannot open {}: {}.", folder, error.message());
    }
    return series;
}

std::vector<Slice> choose_series(const Path& folder, const std::string& wanted) {
    auto series = find_series(folder);
    std::vector<std::string> names;
    for (const auto& [pattern, slices] : series) {
        // A lone picture beside a series is a preview.
        if (slices.size() > 1 || series.size() == 1) {
            names.push_back(pattern);
        }
    }
    if (names.empty()) {
        throw InputError("{} holds no series of numbered TIFF, PNG or BMP slices.", folder);
    }
    std::vector<Slice> slices = std::move(series[choose_dataset(folder, names, wanted)]);
    std::ranges::sort(slices, {}, &Slice::number);
    for (std::size_t next = 1; next < slices.size(); ++next) {
        const double step = slices[next].number - slices[next - 1].number;
        if (step != 1) {
            throw InputError(
                "In {}{}{}{} and {}.", folder,
                step == 0 ? ", one number is on both " : ", there is a gap: ",
                step == 0 ? "" : text("slice {} is missing between ", slices[next - 1].number + 1),
                slices[next - 1].path.filename(), slices[next].path.filename());
        }
    }
    return slices;
}

Scan read_slice(const Path& path) {
    const std::string kind = extension_of(path);
    Scan slice = kind == ".png"   ? read_png(path)
                 : kind == ".bmp" ? read_bmp(path)
                                  : read_tiff(path);
    if (slice.whole.z != 1) {
        throw InputError("{} is a stack of {} slices. Open it by itself.", path, slice.whole.z);
    }
    return slice;
}

} // namespace

Scan read_slice_folder(const Path& folder, const ScanRequest& request, const Job& job) {
    const std::vector<Slice> slices = choose_series(folder, request.dataset);
    const Scan first = read_slice(slices.front().path);
    const Shape whole{std::ssize(slices), first.whole.y, first.whole.x};
    require_within_limits(whole, text("{}", folder));
    Scan scan = allocate_scan(first.type(), whole, request.crop);
    scan.spacing_m = first.spacing_m;
    const Shape shape = scan.shape();
    for (Index z = 0; z < shape.z; ++z) {
        job.report(z, shape.z);
        const Path& path = slices[scan.origin.z + z].path;
        Scan slice = read_slice(path);
        if (slice.whole != first.whole || slice.type() != first.type()) {
            const auto size = [](const Scan& one) {
                return text("{} × {} samples of {} bits", one.whole.y, one.whole.x,
                            8 * one.type().bytes);
            };
            throw InputError("{} differs in size or type: it has {}, and {} has {}.", path,
                             size(slice), slices.front().path.filename(), size(first));
        }
        scan.take_slice(z, slice.row(0, 0));
    }
    return scan;
}

} // namespace arenite
