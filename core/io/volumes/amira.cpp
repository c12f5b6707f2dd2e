// The format is AmiraMesh, which Avizo also writes. No library on hand reads it.
#include "base/limits.h"
#include "io/volumes/deflated.h"
#include "io/volumes/readers.h"
#include "io/volumes/spacing.h"

#include <map>

namespace arenite {

namespace {

using Words = std::vector<std::string_view>;

/// Up to `size` words after the first `key`.
Words after(const Words& words, std::string_view key, Index size) {
    const auto found = std::ranges::find(words, key);
    return found == words.end() ? Words()
                                : Words(found + 1, found + std::min(size + 1, words.end() - found));
}

std::vector<double> numbers_after(const Words& words, std::string_view key, Index size) {
    std::vector<double> numbers;
    for (const std::string_view word : after(words, key, size)) {
        if (const auto number = to_number(word)) {
            numbers.push_back(*number);
        }
    }
    return std::ssize(numbers) == size ? numbers : std::vector<double>();
}

/// A byte over 127 is followed by that many less 128 as they are, and any other by one to repeat.
Scan read_run_lengths(const Path& path, const RawLayout& layout, const std::optional<Box>& crop,
                      const Job& job) {
    // No run is longer than 127 for its two bytes.
    if (layout.type.bytes != 1 ||
        count(layout.shape) > 64 * static_cast<Index>(std::filesystem::file_size(path))) {
        throw InputError("{} is cut off: it is too short for a lattice of {}.", path, layout.shape);
    }
    std::ifstream file = open_input(path);
    file.seekg(layout.header_bytes);
    std::string run;
    std::size_t used = 0;
    Index position = 0;
    const auto next = [&] {
        while (used == run.size()) {
            const int code = file.get();
            run.assign(code & 127, code > 127 ? '\0' : static_cast<char>(file.get()));
            used = 0;
            if (!file.read(run.data(), code > 127 ? std::ssize(run) : 0)) {
                throw InputError("{} is cut off in its voxels.", path);
            }
        }
        ++position;
        return run[used++];
    };
    const auto read = [&](Index offset, std::span<char> into) {
        while (position < offset) {
            next();
        }
        std::ranges::generate(into, next);
    };
    return read_samples(read, layout, crop, job);
}

} // namespace

Scan read_amira(const Path& path, const ScanRequest& request, const Job& job) {
    const std::string start = start_of(path, 1 << 20);
    const std::size_t mark = std::min(start.find("\n@1\n"), start.find("\n@1\r\n"));
    const std::string_view header = std::string_view(start).substr(0, mark);
    const std::string_view title = header.substr(0, header.find('\n'));
    const Words words = split_on_any(header, " \t\r\n{}(),\"");
    // The parameters may speak of a lattice too, so the declaration is the last.
    const Words declared = split_on_any(
        header.substr(std::min(header.rfind("\nLattice"), header.size())), " \t\r\n{}(),");
    const std::vector<double> sides = numbers_after(words, "Lattice", 3);
    static const std::map<std::string_view, const char*> types{
        {"byte", "uint8"},  {"short", "int16"},   {"ushort", "uint16"}, {"int", "int32"},
        {"uint", "uint32"}, {"float", "float32"}, {"double", "float64"}};
    const Words coordinates = after(words, "CoordType", 1);
    if (mark == std::string::npos || !title.contains("BINARY") || sides.empty() ||
        declared.size() < 4 || !types.contains(declared[1]) || declared[3] != "@1" ||
        (!coordinates.empty() && coordinates[0] != "uniform")) {
        throw InputError("{} is no binary lattice of Amira or Avizo, with uniform coordinates and "
                         "one number for each voxel. Save it as one, or as a 3D TIFF.",
                         path);
    }
    const auto side = [&](int axis) {
        return static_cast<Index>(std::clamp(sides[axis], 0.0, 1e18));
    };
    RawLayout layout{{side(2), side(1), side(0)},
                     sample_type_named(types.at(declared[1])),
                     !title.contains("LITTLE"),
                     static_cast<Index>(start.find('\n', mark + 1)) + 1};
    require_within_limits(layout.shape, text("{}", path));
    const std::string_view packing =
        declared.size() > 4 && declared[4].starts_with("Hx") ? declared[4] : "";
    Scan scan;
    if (packing == "HxByteRLE") {
        scan = read_run_lengths(path, layout, request.crop, job);
    } else if (packing == "HxZip") {
        const Index offset = std::exchange(layout.header_bytes, 0);
        scan = read_deflated(path, offset, layout, request.crop, job);
    } else if (packing.empty()) {
        layout.may_go_on = true;
        scan = read_raw(path, layout, request.crop, job);
    } else {
        throw InputError("{} is packed as {}. Save it plain, with RLE or with ZIP.", path,
                         packing.substr(0, 40));
    }
    // The box runs from the centre of the first voxel to that of the last.
    if (const std::vector<double> box = numbers_after(words, "BoundingBox", 6); !box.empty()) {
        const Words unit = after(words, "Coordinates", 1);
        set_spacing(scan,
                    {(box[1] - box[0]) / (sides[0] - 1), (box[3] - box[2]) / (sides[1] - 1),
                     (box[5] - box[4]) / (sides[2] - 1)},
                    unit.empty() ? std::nullopt : metres_in(unit[0]));
    }
    return scan;
}

} // namespace arenite
