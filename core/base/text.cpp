#include "base/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

namespace arenite {

std::string lower_case(std::string_view words) {
    std::string lower(words);
    for (char& letter : lower) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return lower;
}

std::string_view trimmed(std::string_view words) {
    constexpr std::string_view blanks = " \t\r\n";
    words.remove_prefix(std::min(words.find_first_not_of(blanks), words.size()));
    return words.substr(0, words.find_last_not_of(blanks) + 1);
}

std::vector<std::string_view> split(std::string_view words, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t start = 0; start <= words.size();) {
        const std::size_t end = std::min(words.find(separator, start), words.size());
        pieces.push_back(trimmed(words.substr(start, end - start)));
        start = end + 1;
    }
    return pieces;
}

std::vector<std::string_view> split_on_any(std::string_view line, std::string_view blanks) {
    std::vector<std::string_view> words;
    for (std::size_t start = line.find_first_not_of(blanks); start < line.size();) {
        const std::size_t end = line.find_first_of(blanks, start);
        words.push_back(line.substr(start, end - start));
        start = line.find_first_not_of(blanks, end);
    }
    return words;
}

std::optional<double> to_number(std::string_view word) {
    word.remove_prefix(word.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    const bool whole = error == std::errc() && end == word.data() + word.size();
    return whole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string listed(const std::vector<std::string>& items, std::size_t limit) {
    std::string list;
    for (std::size_t item = 0; item < std::min(items.size(), limit); ++item) {
        list += (item > 0 ? ", " : "") + items[item];
    }
    return items.size() > limit ? text("{} and {} more", list, items.size() - limit) : list;
}

std::string single_line(std::string words) {
    std::ranges::replace_if(words, [](unsigned char byte) { return byte < ' '; }, ' ');
    return words;
}

std::optional<double> metres_in(std::string_view unit) {
    // ImageJ escapes the micro sign; other writers use UTF-8, Latin-1 or the Greek letter.
    static const std::map<double, std::string_view> names{
        {1e-9, "nm nanometer nanometre"},
        {1e-6, "um micron micrometer micrometre µm μm \\u00b5m \xb5m"},
        {1e-3, "mm millimeter millimetre"},
        {0.00254, ".1in 0.1in"},
        {0.01, "cm centimeter centimetre"},
        {0.0254, "in inch inches"},
        {0.3048, "f ft feet foot"},
        {1, "m meter metre mtr"}};
    // A depth's unit may name its datum, as in "m RKB" and "ftMD".
    const std::vector<std::string_view> words = split_on_any(unit, " \t_");
    std::string word = lower_case(words.empty() ? "" : trimmed(words.front()));
    const auto is_datum = [](std::string_view rest) {
        return std::ranges::count(
                   split_on_any("rkb kb md mdrkb mdkb mdrt rt brt df gl ss msl tvd tvdss bsf"),
                   rest) > 0;
    };
    if (!std::all_of(words.begin() + (words.empty() ? 0 : 1), words.end(),
                     [&](std::string_view rest) { return is_datum(lower_case(rest)); })) {
        return std::nullopt;
    }
    for (const std::string_view length : {"m", "ft"}) {
        if (word.starts_with(length) && is_datum(std::string_view(word).substr(length.size()))) {
            word = length;
        }
    }
    if (word.ends_with("ers") || word.ends_with("res") || word.ends_with("ons")) {
        word.pop_back();
    }
    for (const auto& [metres, spellings] : names) {
        if (std::ranges::count(split_on_any(spellings), word) > 0) {
            return metres;
        }
    }
    return std::nullopt;
}

std::string number_for_reading(double value, int digits) {
    if (!std::isfinite(value)) {
        return "–";
    }
    const double size = std::abs(value);
    return size < 1e-12                                     ? "0"
           : size >= std::pow(10, digits - 1) && size < 1e7 ? text("{:.0f}", value)
                                                            : text("{:.{}g}", value, digits);
}

} // namespace arenite
