#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arenite {

struct FormationTop {
    std::string name;
    double top_m = 0;
    std::optional<double> base_m = std::nullopt;
};

/// A table of names and depths, with or without titles, from the top down. `unit` is the depths',
/// in place of the file's. `well` picks the rows of one of several. Throws InputError with a
/// clause.
std::vector<FormationTop> parse_tops(std::string_view content, const std::string& unit,
                                     const std::string& well);

} // namespace arenite
