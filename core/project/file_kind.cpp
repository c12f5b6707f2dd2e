#include "project/file_kind.h"

#include "base/npy.h"
#include "base/text.h"
#include "io/logs/log_table.h"
#include "io/tables/spreadsheet.h"

namespace arenite {

namespace {

/// Whether a line near the start names z, y and x, and no depth, as a deviated well's log would.
bool has_grid_header(const Path& path) {
    std::string start = start_of(path, 4096);
    start =
        lower_case(start.substr(std::min(start.find_first_not_of("\xEF\xBB\xBF"), start.size())));
    return std::ranges::any_of(split_on_any(start, "\r\n"), [](std::string_view line) {
        const auto words = split_on_any(line, ",;\t \"_([");
        return std::ranges::none_of(words, names_depth) &&
               std::ranges::all_of(std::array{"z", "y", "x"}, [&](std::string_view axis) {
                   return std::ranges::contains(words, axis);
               });
    });
}

} // namespace

ItemKind kind_of_file(const Path& path) {
    const std::string extension = extension_of(path);
    if (extension == ".npy") {
        const Scan corner = read_npy(path, {Box{{}, {1, 1, 1}}});
        const Shape shape = corner.whole;
        return corner.type().kind == SampleKind::floating &&
                       std::min({shape.z, shape.y, shape.x}) < cell_voxels
                   ? ItemKind::grid
                   : ItemKind::scan;
    }
    if (extension == ".csv" || extension == ".txt") {
        return has_grid_header(path) ? ItemKind::grid : ItemKind::log;
    }
    return has_extension(path, ".las .dlis .lis") || is_spreadsheet(path) ? ItemKind::log
           : extension == ".safetensors"                                  ? ItemKind::model
                                                                          : ItemKind::scan;
}

} // namespace arenite
