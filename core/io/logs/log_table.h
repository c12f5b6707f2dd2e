#pragma once

// A log as its file has it. The parsers' errors are clauses, which read_log() puts in a sentence.

#include "base/array3.h"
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

    /// Adds the next row. Missing fields are gaps.
    void add_row(Index line, std::span<const std::string_view> fields);
};

/// Whether a column of this name, in any letter case, holds depths.
bool names_depth(std::string_view name);

/// LAS 1.2, 2.0 or 3.0. `section` picks one of several data sections, by its number from 1.
LogTable parse_las(std::string_view content, std::optional<Index> section = {});
LogTable parse_log_csv(std::string_view content);

} // namespace arenite
