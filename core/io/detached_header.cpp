#include "io/detached_header.h"

#include "base/limits.h"
#include "base/units.h"
#include "base/words.h"

#include <cmath>
#include <zlib.h>

namespace arenite {

namespace {

class Inflater {
public:
    Inflater(const Path& path, Index start) : path_(path), file_(open_input(path)) {
        constexpr int zlib_or_gzip = 32;
        file_.seekg(start);
        inflateInit2(&stream_, MAX_WBITS + zlib_or_gzip);
    }
    ~Inflater() { inflateEnd(&stream_); }
    Inflater(const Inflater&) = delete;
    Inflater& operator=(const Inflater&) = delete;

    [[nodiscard]] Index position() const { return static_cast<Index>(stream_.total_out); }

    /// Fills as much of `into` as the stream has.
    void read(std::span<char> into) {
        stream_.next_out = reinterpret_cast<Bytef*>(into.data());
        stream_.avail_out = into.size();
        for (int status = Z_OK; stream_.avail_out > 0 && status != Z_STREAM_END;) {
            if (stream_.avail_in == 0) {
                stream_.avail_in = file_.read(input_.data(), std::ssize(input_)).gcount();
                stream_.next_in = reinterpret_cast<Bytef*>(input_.data());
            }
            status = inflate(&stream_, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END) {
                throw InputError("The compressed data of ", path_, " is cut off or damaged after ",
                                 position(), " bytes.");
            }
        }
    }

private:
    Path path_;
    std::ifstream file_;
    z_stream stream_{};
    std::array<char, 65536> input_{};
};

} // namespace

TextHeader::TextHeader(const Path& path, char separator, Ends ends) : path_(path) {
    std::string start(Index{1} << 20, '\0');
    start.resize(open_input(path).read(start.data(), std::ssize(start)).gcount());
    std::istringstream lines(start);
    for (std::string line; std::getline(lines, line);) {
        bytes_ += std::ssize(line) + 1;
        const std::size_t split_at = std::min(line.find(separator), line.size());
        const std::string key = lower_case(trimmed(line.substr(0, split_at)));
        const std::string value(trimmed(line.substr(std::min(split_at + 1, line.size()))));
        entries_[key] = value;
        if (ends == Ends::at_blank_line
                ? key.empty()
                : key == "elementdatafile" && lower_case(value) == "local") {
            break;
        }
    }
}

std::string TextHeader::word(const std::string& key) const {
    return entries_.contains(key) ? entries_.at(key) : "";
}

std::vector<double> TextHeader::numbers(const std::string& key, std::size_t size) const {
    const std::string value = word(key);
    std::vector<double> found;
    const auto words = words_of(value, " \t(),");
    for (const std::string_view each : words) {
        if (const auto number = to_number(each)) {
            found.push_back(*number);
        }
    }
    if (!value.empty() && (found.size() != size || words.size() != size)) {
        throw InputError("In ", path_, ", ", key, " must be ", size, " numbers, not ", value, ".");
    }
    return found;
}

Shape TextHeader::shape(const std::string& key) const {
    const std::vector<double> sides = numbers(key, 3);
    if (sides.empty()) {
        throw InputError("The header of ", path_, " lacks ", key, ", or is of another format.");
    }
    const auto side = [&](int axis) {
        return static_cast<Index>(std::clamp(sides[axis], 0.0, 1e18));
    };
    const Shape shape{side(2), side(1), side(0)};
    require_within_limits(shape, text(path_));
    return shape;
}

Index TextHeader::skipped_bytes(const std::string& key) const {
    const std::vector<double> bytes = numbers(key, 1);
    return bytes.empty() ? 0 : static_cast<Index>(std::clamp(bytes[0], -1.0, 1e15));
}

Path TextHeader::data_file(std::string name) const {
    if (name.empty() || name.starts_with("LIST") || name.find('%') != std::string::npos) {
        throw InputError("", path_, " must name one data file. For slices, open their folder.");
    }
    std::ranges::replace(name, '\\', '/');
    const Path named = name;
    const bool outside = named.is_absolute() || name.find(":/") != std::string::npos ||
                         std::ranges::count(named, Path("..")) > 0;
    return path_.parent_path() / (outside ? named.filename() : named);
}

Scan read_deflated(const Path& path, Index start, const RawLayout& layout,
                   const std::optional<Box>& crop, const Job& job) {
    constexpr Index best_ratio = 1100; // deflate reaches 1032
    Inflater stream(path, start);
    require_within_limits(layout.shape, text(path));
    const Index skipped = std::max<Index>(layout.header_bytes, 0);
    const Index needed = skipped + count(layout.shape) * layout.type.bytes;
    const auto misfit = [&](const std::string& found) {
        return InputError("", path, " does not fit its shape of ", layout.shape, ": it holds ",
                          found, " bytes, and needs ", needed, ".");
    };
    if (const auto most = static_cast<Index>(std::filesystem::file_size(path)) * best_ratio;
        most < needed) {
        throw misfit(text("at most ", most));
    }
    std::vector<char> passed(65536);
    const auto fill = [&](std::span<char> into) {
        const Index end = stream.position() + std::ssize(into);
        stream.read(into);
        if (stream.position() < end) {
            throw misfit(text(stream.position()));
        }
    };
    const auto read = [&](Index offset, std::span<char> into) {
        while (const Index left = skipped + offset - stream.position()) {
            job.check();
            fill(std::span(passed).first(std::min(left, std::ssize(passed))));
        }
        fill(into);
    };
    Scan scan = read_samples(read, layout, crop, job);
    if (stream.position() == needed) { // the checksum lies at the end
        stream.read(passed);
        if (stream.position() > needed) {
            throw misfit(text("at least ", stream.position()));
        }
    }
    return scan;
}

void set_spacing(Scan& scan, const std::vector<double>& xyz, std::optional<double> unit_m) {
    if (xyz.empty() || std::ranges::min(xyz) <= 0) {
        return;
    }
    if (!unit_m) {
        const double side = xyz[0];
        if (side >= 0.5 && side <= 200 && xyz != std::vector<double>(3, 1)) {
            unit_m = units::micrometre;
        } else if (side >= 1e-4 && side <= 0.02) {
            unit_m = 1e-3;
        } else if (side >= 5e-8 && side <= 2e-5) {
            unit_m = 1;
        } else {
            if (side != 1) {
                scan.notes.push_back(
                    text("The spacing of ", side, " has no unit, and could be in several."));
            }
            return;
        }
        scan.notes.push_back(text("The spacing of ", side, " has no unit, and is read as ",
                                  side * *unit_m / units::micrometre, " µm."));
    }
    scan.spacing_m = {xyz[2] * *unit_m, xyz[1] * *unit_m, xyz[0] * *unit_m};
}

} // namespace arenite
