#pragma once

// A log as its file has it. The parsers' errors are clauses, which read_log() puts in a sentence.

#include "base/array3.h"
#include "base/warnings.h"
#include "base/well_log.h"

#include <optional>

namespace arenite {

struct LogTable {
    std::string well = {};
    std::string uwi = {};
    /// A field that is no number is a gap.
    std::vector<LogCurve> columns = {};
    std::size_t depth_column = 0;
    /// The line that names the depth column, and that of each row.
    Index depth_line = 0;
    std::vector<Index> lines = {};
    std::optional<double> null = std::nullopt;
    /// LAS states the first depth, with a unit, in its header too.
    struct {
        std::string unit;
        double value = gap;
        Index line = 0;
    } start = {};
    /// For each column, the number of fields that hold something other than a number.
    std::vector<Index> words = {};

    Warnings warnings = {};

    /// Makes the column of this name the depth, unless the name is empty. Throws InputError.
    void choose_depth(const std::string& name);
    /// Adds the next row. Missing fields are gaps.
    void add_row(Index line, std::span<const std::string_view> fields);
};

/// How likely a column of depths is to be the one that ties to a log, from the least on.
enum class DepthRank : std::uint8_t { none, vertical, core, plain, measured, logged };

/// By a column's name, in any letter case.
DepthRank depth_rank(std::string_view name);
inline bool names_depth(std::string_view name) {
    return depth_rank(name) != DepthRank::none;
}

/// LAS 1.2, 2.0 or 3.0. `section` picks one of several data sections, by its number from 1.
LogTable parse_las(std::string_view content, std::optional<Index> section = {},
                   const std::string& depth_curve = {});
/// `well` picks the rows of one of several wells.
LogTable parse_log_csv(std::string_view content, const std::string& well = {},
                       const std::string& depth_curve = {});

} // namespace arenite
