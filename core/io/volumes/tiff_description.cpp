#include "io/volumes/tiff_description.h"

#include <map>
#include <pugixml.hpp>

namespace arenite {

namespace {

/// Programs label a plain stack's slices as channels or times too, so one long axis is taken as z.
void require_one_stack(const Path& path, double slices, double channels, double times) {
    if ((slices > 1 ? 1 : 0) + (channels > 1 ? 1 : 0) + (times > 1 ? 1 : 0) > 1 ||
        (channels > 1 && channels <= 4)) {
        throw InputError("{} holds several {}. Save one of them.", path,
                         channels > 1 ? "channels" : "time frames");
    }
}

std::optional<Index> page_count(double pages) {
    return pages >= 0 && pages < 1e15 ? std::optional(static_cast<Index>(pages)) : std::nullopt;
}

void read_imagej(std::string_view lines, std::array<double, 2> per_unit, const Path& path,
                 TiffDescription& found) {
    std::map<std::string_view, std::string_view> entries;
    for (const std::string_view line : split(lines, '\n')) {
        const std::size_t sign = std::min(line.find('='), line.size());
        entries[line.substr(0, sign)] = line.substr(std::min(sign + 1, line.size()));
    }
    const auto number = [&](std::string_view key) { return to_number(entries[key]); };
    require_one_stack(path, number("slices").value_or(1), number("channels").value_or(1),
                      number("frames").value_or(1));
    found.pages = page_count(number("images").value_or(-1));
    found.pore_label = number("pore_label");
    if (const auto unit = metres_in(entries["unit"])) {
        const auto own = [&](std::string_view key) {
            return entries[key].empty() ? *unit : metres_in(entries[key]).value_or(0);
        };
        const double x = *unit / per_unit[0];
        found.spacing_m = {x, own("yunit") / per_unit[1],
                           number("spacing") ? number("spacing").value_or(0) * own("zunit") : x};
    }
}

void read_ome(const char* xml, const Path& path, TiffDescription& found) {
    pugi::xml_document document;
    document.load_string(xml);
    const pugi::xpath_node_set images = document.select_nodes("//*[local-name()='Pixels']");
    if (images.size() > 1) {
        throw InputError("{} holds {} images. Save one of them.", path, images.size());
    }
    const pugi::xml_node pixels = images.first().node();
    const auto size = [&](const char* key) { return pixels.attribute(key).as_double(1); };
    // The three samples of a colour count as channels.
    const double samples = pixels.select_node("*[local-name()='Channel']")
                               .node()
                               .attribute("SamplesPerPixel")
                               .as_double(1);
    const double channels = size("SizeC") / std::max(samples, 1.0);
    require_one_stack(path, size("SizeZ"), channels, size("SizeT"));
    if (!pixels.empty() && pixels.select_node(".//*[@FileName]").node().empty()) {
        found.pages = page_count(size("SizeZ") * channels * size("SizeT"));
    }
    if (!pixels.attribute("PhysicalSizeX").empty()) {
        found.spacing_m.clear();
        for (const char* axis :
             {"X", "Y",
              size("SizeZ") > 1 || !pixels.attribute("PhysicalSizeZ").empty() ? "Z" : "X"}) {
            found.spacing_m.push_back(
                pixels.attribute(text("PhysicalSize{}", axis).c_str()).as_double() *
                metres_in(
                    pixels.attribute(text("PhysicalSize{}Unit", axis).c_str()).as_string("um"))
                    .value_or(0));
        }
    }
}

void read_shaped(std::string_view json, int samples, const Path& path) {
    const std::size_t start = json.find('[', json.find("\"shape\""));
    const std::string_view list =
        start < json.size() ? json.substr(start, json.find(']', start) - start) : "";
    const auto long_axes = std::ranges::count_if(
        split_on_any(list, "[, "), [](std::string_view side) { return to_number(side) > 1; });
    if (long_axes > (samples > 1 ? 4 : 3)) {
        throw InputError(
            "{} has the shape {}], so it holds several channels or time frames. Save one of them.",
            path, list.substr(0, 60));
    }
}

} // namespace

TiffDescription::TiffDescription(const TiffFile& file, const Path& path) {
    constexpr double inch = 0.0254;
    const std::array<double, 2> per_unit{file.tag<float>(TIFFTAG_XRESOLUTION),
                                         file.tag<float>(TIFFTAG_YRESOLUTION)};
    const auto tagged = file.tag<std::uint16_t>(TIFFTAG_RESOLUTIONUNIT);
    // Programs that know no size write a screen's or a printer's.
    if (const double unit = tagged == RESUNIT_INCH         ? inch
                            : tagged == RESUNIT_CENTIMETER ? 0.01
                                                           : 0;
        unit / per_unit[0] < inch / 1201) {
        spacing_m = {unit / per_unit[0], unit / per_unit[1], unit / per_unit[0]};
    }
    const char* description = file.tag<const char*>(TIFFTAG_IMAGEDESCRIPTION);
    const std::string_view words = description != nullptr ? description : "";
    if (words.starts_with("ImageJ=")) {
        read_imagej(words, per_unit, path, *this);
    } else if (words.contains("openmicroscopy.org") && words.starts_with('<')) {
        read_ome(description, path, *this);
    } else if (words.starts_with('{')) {
        read_shaped(words, file.tag<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL), path);
    }
}

} // namespace arenite
