#pragma once

#include <optional>
#include <string>
#include <vector>

namespace arenite {

/// These know only ASCII, so that the user's locale changes nothing.
std::string lower_case(std::string_view words);
std::string_view trimmed(std::string_view words);

/// The pieces between separators, trimmed. Empty ones are kept.
std::vector<std::string_view> split(std::string_view words, char separator);
/// The pieces between runs of any of `blanks`.
std::vector<std::string_view> words_of(std::string_view line, std::string_view blanks = " \t");

/// A finite number, if the whole word is one.
std::optional<double> to_number(std::string_view word);

/// As in "a, b, c". Past `limit` items it says how many more there are.
std::string listed(const std::vector<std::string>& items, std::size_t limit = 40);

/// With spaces for line breaks and other control characters.
std::string on_one_line(std::string words);

/// The metres in a unit of length, by any of its usual names.
std::optional<double> metres_in(std::string_view unit);

} // namespace arenite
