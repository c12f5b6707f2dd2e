#include "io/volumes/slice_series.h"

#include "base/scan.h"

#include <map>
#include <set>

namespace arenite {

namespace {

struct Picture {
    Path path;
    /// The name's words and numbers in turn, from a word on. The last word has the extension.
    std::vector<std::string> parts;

    /// With # for the number at `place`, or for all of them.
    [[nodiscard]] std::string pattern(std::optional<std::size_t> place = {}) const {
        std::string name;
        for (std::size_t part = 0; part < parts.size(); ++part) {
            name += part % 2 == 1 && part == place.value_or(part) ? "#" : parts[part];
        }
        return name;
    }
};

Picture picture_named(const Path& path, const std::string& kind) {
    Picture picture{path, {""}};
    for (const char letter : lower_case(path.stem().string()) + kind) {
        if ((letter >= '0' && letter <= '9') != (picture.parts.size() % 2 == 0)) {
            picture.parts.emplace_back();
        }
        picture.parts.back() += letter;
    }
    return picture;
}

using Numbered = std::multimap<double, Path>;

/// Of the numbers in names that are otherwise alike, the slice's has the most values.
std::map<std::string, Numbered> series_among(const std::vector<Path>& files) {
    std::map<std::string, std::vector<Picture>> alike;
    for (const Path& file : files) {
        const std::string kind = extension_of(file).substr(0, 4);
        if (const Picture picture = picture_named(file, kind);
            (kind == ".tif" || kind == ".png" || kind == ".bmp") && picture.parts.size() > 1) {
            alike[picture.pattern()].push_back(picture);
        }
    }
    std::map<std::string, Numbered> series;
    for (const auto& [pattern, pictures] : alike) {
        std::pair<std::size_t, std::size_t> most;
        for (std::size_t place = 1; place < pictures.front().parts.size(); place += 2) {
            std::set<std::string> values;
            for (const Picture& picture : pictures) {
                values.insert(picture.parts.at(place));
            }
            most = std::max(most, {values.size(), place});
        }
        for (const Picture& picture : pictures) {
            series[picture.pattern(most.second)].emplace(
                to_number(picture.parts[most.second]).value_or(0), picture.path);
        }
    }
    return series;
}

} // namespace

SliceSeries find_slices(const Path& folder, const std::vector<Path>& files,
                        const std::string& wanted) {
    auto series = series_among(files);
    std::vector<std::string> names;
    for (const auto& [pattern, slices] : series) {
        // A lone picture beside a series is a preview.
        if (slices.size() > 1 || series.size() == 1) {
            names.push_back(pattern);
        }
    }
    if (names.empty()) {
        throw InputError("{} holds no series of numbered TIFF, PNG or BMP slices, of DICOM files "
                         "or of NetCDF blocks.",
                         folder);
    }
    const Numbered& chosen = series[choose_dataset(folder, names, wanted)];
    const std::vector<std::pair<double, Path>> slices(chosen.begin(), chosen.end());
    SliceSeries found{{}, slices.size() > 2 ? std::numeric_limits<double>::max() : 1};
    for (std::size_t next = 1; next < slices.size(); ++next) {
        found.step =
            std::max(std::min(found.step, slices[next].first - slices[next - 1].first), 1.0);
    }
    for (std::size_t next = 0; next < slices.size(); ++next) {
        if (const double step = next > 0 ? slices[next].first - slices[next - 1].first : found.step;
            step != found.step) {
            throw InputError("In {}, {} {} and {}.", folder,
                             step == 0 ? "one number is on both"
                                       : text("there is a gap: slice {} is missing between",
                                              slices[next - 1].first + found.step),
                             slices[next - 1].second.filename(), slices[next].second.filename());
        }
        found.files.push_back(slices[next].second);
    }
    return found;
}

} // namespace arenite
