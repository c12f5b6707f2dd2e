#include "io/volumes/text_header.h"

#include "base/errors.h"
#include "base/limits.h"
#include "base/text.h"

namespace arenite {

TextHeader::TextHeader(const Path& path, char separator, Ends ends) : path_(path) {
    std::istringstream lines(start_of(path, 1 << 20));
    for (std::string line; std::getline(lines, line);) {
        bytes_ += std::ssize(line) + 1;
        const std::size_t split_at = std::min(line.find(separator), line.size());
        const std::string key = lower_case(trimmed(line.substr(0, split_at)));
        const std::string value(trimmed(line.substr(std::min(split_at + 1, line.size()))));
        // In NRRD, "key:=value" is the user's own pair, and no field.
        if (separator != ':' || !std::string_view(line).substr(split_at).starts_with(":=")) {
            entries_[key].push_back(value);
        }
        if (split_at == line.size() && !key.empty() && key.find_first_of("#/%") != 0) {
            other_lines_.emplace_back(trimmed(line));
        }
        if (ends == Ends::at_blank_line
                ? key.empty()
                : key == "elementdatafile" && lower_case(value) == "local") {
            break;
        }
    }
}

std::string TextHeader::word(const std::string& key) const {
    return entries_.contains(key) ? entries_.at(key).back() : "";
}

std::string TextHeader::first_word(const std::string& key) const {
    return entries_.contains(key) ? entries_.at(key).front() : "";
}

std::vector<double> TextHeader::numbers(const std::string& key, std::size_t size) const {
    const std::string value = word(key);
    std::vector<double> found;
    const auto words = split_on_any(value, " \t(),");
    for (const std::string_view each : words) {
        if (const auto number = to_number(each)) {
            found.push_back(*number);
        }
    }
    if (!value.empty() && (found.size() != size || words.size() != size)) {
        throw InputError("In {}, {} must be {} numbers, not {}.", path_, key, size, value);
    }
    return found;
}

Shape TextHeader::shape(const std::string& key) const {
    const std::vector<double> sides = numbers(key, 3);
    if (sides.empty()) {
        throw InputError("The header of {} lacks {}, or is of another format.", path_, key);
    }
    const auto side = [&](int axis) {
        return static_cast<Index>(std::clamp(sides[axis], 0.0, 1e18));
    };
    const Shape shape{side(2), side(1), side(0)};
    require_within_limits(shape, text("{}", path_));
    return shape;
}

Index TextHeader::skipped_bytes(const std::string& key) const {
    const std::vector<double> bytes = numbers(key, 1);
    return bytes.empty() ? 0 : static_cast<Index>(std::clamp(bytes[0], -1.0, 1e15));
}

Path TextHeader::data_file(std::string name) const {
    if (name.empty() || name.starts_with("LIST") || name.contains('%')) {
        throw InputError("{} must name one data file. For slices, open their folder.", path_);
    }
    std::ranges::replace(name, '\\', '/');
    const Path folder = std::filesystem::absolute(path_).parent_path().lexically_normal();
    const Path within = (folder / name).lexically_normal().lexically_relative(folder);
    if (name.contains(":/") || within.empty() || *within.begin() == "..") {
        throw InputError("{} names the data file \"{}\", which is outside its folder. Put the two "
                         "in one folder, and give only the file's name in the header.",
                         path_, name.substr(0, 200));
    }
    return path_.parent_path() / within;
}

} // namespace arenite
