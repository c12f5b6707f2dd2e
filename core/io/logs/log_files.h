#pragma once

#include "base/files.h"
#include "base/parameters.h"
#include "base/warnings.h"
#include "io/logs/log_table.h"

namespace arenite {

struct LogRequest {
    /// In place of the file's.
    std::string depth_unit = {};
    /// One of several data sections of a LAS 3.0 file, or sheets of a workbook, counted from 1.
    std::optional<Index> section = std::nullopt;
    std::string well = {};
    std::string depth_curve = {};
    /// For a file that states none.
    std::string usual_depth_unit = {};
};

Parameters parameters(LogRequest& request);

struct LoadedLog {
    WellLog log;
    Warnings warnings;
};

/// Turns depths into increasing metres and null values into gaps, takes the mean of rows that
/// repeat a depth, and drops columns of text. Throws InputError with a clause.
LoadedLog to_well_log(LogTable table, const std::string& depth_unit = {});

/// Reads a .las file, a workbook, or any other as CSV. Throws InputError that names the cause and
/// the line.
LoadedLog read_log(const Path& path, const LogRequest& request = {});

/// LAS 2.0. Each line of `note` goes into its ~Other section.
std::string las_text(const WellLog& log, const std::string& note);

/// Writes that to a .las file, or else CSV.
void write_log(const Path& path, const WellLog& log, const std::string& note = {});

} // namespace arenite
