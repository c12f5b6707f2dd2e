#pragma once

#include <filesystem>
#include <fmt/format.h>
#include <optional>
#include <string>
#include <vector>

/// A file's name is quoted, so that a message shows where it starts and ends.
template <>
struct fmt::formatter<std::filesystem::path> : fmt::formatter<std::string_view> {
    auto format(const std::filesystem::path& path, format_context& context) const {
        return formatter<std::string_view>::format('"' + path.string() + '"', context);
    }
};

namespace arenite {

/// The one way to format text, whatever the user's locale. `{}` gives a number with all of its
/// digits, as files need, and `{:g}` with six, as messages do.
template <typename... Values>
std::string text(fmt::format_string<const Values&...> pattern, const Values&... values) {
    return fmt::format(pattern, values...);
}

/// These know only ASCII, so that the user's locale changes nothing.
std::string lower_case(std::string_view words);
std::string_view trimmed(std::string_view words);

/// The pieces between separators, trimmed. Empty ones are kept.
std::vector<std::string_view> split(std::string_view words, char separator);
/// The pieces between runs of any of `blanks`.
std::vector<std::string_view> split_on_any(std::string_view line, std::string_view blanks = " \t");

/// A finite number, if the whole word is one.
std::optional<double> to_number(std::string_view word);

/// With this many significant digits, and no exponent for ordinary sizes. A gap is a dash, and what
/// rounding has left of a zero is 0.
std::string number_for_reading(double value, int digits = 3);

/// As in "a, b, c". Past `limit` items it says how many more there are.
std::string listed(const std::vector<std::string>& items, std::size_t limit = 40);

/// With spaces for line breaks and other control characters.
std::string single_line(std::string words);

/// The metres in a unit of length, by any of its usual names.
std::optional<double> metres_in(std::string_view unit);

} // namespace arenite
