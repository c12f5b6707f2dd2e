#include "base/errors.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/logs/log_files.h"
#include "io/tables/spreadsheet.h"

#include <cmath>
#include <map>

namespace arenite {

namespace {

constexpr std::uintmax_t max_log_bytes = 500'000'000;
constexpr std::array customary_nulls{-999.25,  -999.0,   -999.99, -9999.0,
                                     -9999.25, -9999.99, -99999.0};

bool is_customary_null(double value) {
    return std::ranges::contains(customary_nulls, value);
}

double depth_scale(const LogTable& table, const std::string& given) {
    const LogCurve& depth = table.columns[table.depth_column];
    if (!given.empty()) {
        if (const auto metres = metres_in(given)) {
            return *metres;
        }
        throw InputError("the depth unit {} is not a length. Give m or ft", given);
    }
    const auto own = metres_in(depth.unit);
    const auto header = metres_in(table.start.unit);
    // A header that starts at another depth was copied from another file.
    if (own && header && own != header && table.start.value == depth.values.front()) {
        throw InputError("depth is in {} at line {} and in {} at line {}. Say which with {}",
                         table.start.unit, table.start.line, depth.unit, table.depth_line,
                         Key{"depth_unit"});
    }
    if (own) {
        return *own;
    }
    if (header) {
        return *header;
    }
    throw InputError("the index {} at line {}{}. If it is a depth, give {} m or ft, or write its "
                     "unit in the file",
                     depth.name, table.depth_line,
                     depth.unit.empty() ? " has no unit" : " is in " + depth.unit,
                     Key{"depth_unit"});
}

/// The rows that have a depth, from the top down.
std::vector<std::size_t> rows_by_depth(const LogTable& table, Warnings& warnings) {
    const std::vector<double>& depths = table.columns[table.depth_column].values;
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < depths.size(); ++row) {
        if (std::isnan(depths[row])) {
            throw InputError("the depth at line {} is missing or not a number", table.lines[row]);
        }
        // A depth below sea level passes through these values in steps, and a null stands alone.
        const bool null =
            depths[row] < 0 && (depths[row] == table.null || is_customary_null(depths[row]));
        const auto near = [&](std::size_t other) {
            return other < depths.size() && depths[other] != depths[row] &&
                   std::abs(depths[other] - depths[row]) < 50;
        };
        if (!null || near(row - 1) || near(row + 1)) {
            rows.push_back(row);
        }
    }
    if (rows.empty()) {
        throw InputError("no row after line {} has a depth", table.depth_line);
    }
    if (rows.size() < depths.size()) {
        warnings.add("null_depths",
                     text("Rows with a null depth are left out: {}.", depths.size() - rows.size()));
    }
    std::ranges::stable_sort(rows, {}, [&](std::size_t row) { return depths[row]; });
    return rows;
}

void mark_gaps(LogTable& table, Warnings& warnings) {
    std::optional<double> undeclared;
    std::vector<std::string> with_words;
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        LogCurve& curve = table.columns[column];
        if (column == table.depth_column) {
            continue;
        }
        for (double& value : curve.values) {
            undeclared = value != table.null && is_customary_null(value) ? value : undeclared;
            value = value == table.null || is_customary_null(value) ? gap : value;
        }
        if (table.words[column] > 0 && table.words[column] < std::ssize(curve.values)) {
            with_words.push_back(curve.name);
        }
    }
    if (undeclared) {
        warnings.add(
            "undeclared_null",
            text("The value {:g} is read as a gap{}", *undeclared,
                 table.null ? text(", as is the header's NULL of {:g}.", *table.null) : "."));
    }
    if (!with_words.empty()) {
        warnings.add("text_in_curve", text("Fields that are not numbers are read as gaps, in {}.",
                                           listed(with_words)));
    }
}

/// As lasio names them: NPHI:1, NPHI:2.
void number_namesakes(std::vector<LogCurve>& curves) {
    std::map<std::string, std::vector<LogCurve*>> by_name;
    for (LogCurve& curve : curves) {
        by_name[lower_case(curve.name)].push_back(&curve);
    }
    for (const auto& [name, namesakes] : by_name) {
        for (std::size_t place = 0; namesakes.size() > 1 && place < namesakes.size(); ++place) {
            namesakes[place]->name += text(":{}", place + 1);
        }
    }
}

double mean_at(const std::vector<double>& values, std::span<const std::size_t> rows) {
    double mean = gap;
    double known = 0;
    for (const std::size_t row : rows) {
        if (!std::isnan(values[row])) {
            mean = ++known == 1 ? values[row] : std::lerp(mean, values[row], 1 / known);
        }
    }
    return mean;
}

} // namespace

Parameters parameters(LogRequest& request) {
    return {Parameter(&request.depth_unit, "depth_unit", "Depth unit",
                      "The unit of the depths, such as m or ft, in place of the file's.")
                .otherwise("As in the file"),
            Parameter(&request.section, "section", "Section",
                      "The data section to read, of a LAS 3.0 file that has several, or the sheet "
                      "of a workbook.")
                .from(1, 999)
                .otherwise("The only one"),
            Parameter(&request.well, "well", "Well",
                      "The well to read, of a table that has several. It also names the well of "
                      "any other log.")
                .otherwise("The only one"),
            Parameter(&request.depth_curve, "depth_curve", "Depth column",
                      "The column of depth. By default a log or measured depth comes before a core "
                      "or vertical one.")
                .otherwise("By its title")};
}

LoadedLog to_well_log(LogTable table, const std::string& depth_unit) {
    LoadedLog loaded{{.well = table.well, .uwi = table.uwi}, table.warnings};
    const std::vector<std::size_t> rows = rows_by_depth(table, loaded.warnings);
    const double scale = depth_scale(table, depth_unit);
    mark_gaps(table, loaded.warnings);

    std::vector<std::span<const std::size_t>> at_depth;
    std::vector<double>& depths = loaded.log.depth_m;
    for (const std::size_t& row : rows) {
        const double depth = table.columns[table.depth_column].values[row] * scale;
        if (depths.empty() || depth > depths.back()) {
            depths.push_back(depth);
            at_depth.emplace_back(&row, 0);
        }
        at_depth.back() = {at_depth.back().data(), at_depth.back().size() + 1};
    }
    if (const auto most = std::ranges::max(at_depth, {}, &std::span<const std::size_t>::size);
        rows.size() > 10 * depths.size()) {
        throw InputError("the depth at line {} comes again at line {}, and {} rows share {}{}, so "
                         "this is no log along a well",
                         table.lines[most[0]], table.lines[most[1]], rows.size(), depths.size(),
                         depths.size() == 1 ? " depth" : " depths");
    }
    if (depths.size() < rows.size()) {
        loaded.warnings.add("repeated_depths", text("Rows that repeat a depth are averaged: {}.",
                                                    rows.size() - depths.size()));
    }
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        if (column != table.depth_column && table.words[column] < std::ssize(table.lines)) {
            LogCurve& curve = loaded.log.curves.emplace_back(std::move(table.columns[column]));
            std::vector<double> means(depths.size());
            std::ranges::transform(at_depth, means.begin(),
                                   [&](auto same) { return mean_at(curve.values, same); });
            curve.values = std::move(means);
        }
    }
    number_namesakes(loaded.log.curves);
    return loaded;
}

LoadedLog read_log(const Path& path, const LogRequest& request) {
    if (has_extension(path, ".dlis .lis") || start_of(path, 15).ends_with("V1.00RECORD")) {
        throw InputError("{} is a binary DLIS or LIS log. Export it as LAS from your log software, "
                         "or convert it with dlisio and lasio in Python.",
                         path);
    }
    const std::string content = table_text(path, max_log_bytes, request.section);
    require_memory(12.0 * static_cast<double>(content.size()), text("{}", path));
    try {
        LogTable table = extension_of(path) == ".las"
                             ? parse_las(content, request.section, request.depth_curve)
                             : parse_log_csv(content, request.well, request.depth_curve);
        table.well = request.well.empty() || lower_case(table.well) == lower_case(request.well)
                         ? table.well
                         : request.well;
        if (std::string& unit = table.columns[table.depth_column].unit;
            unit.empty() && request.depth_unit.empty() && !request.usual_depth_unit.empty()) {
            unit = request.usual_depth_unit;
            table.warnings.add(
                "depth_unit_assumed",
                text("The depths have no unit, and are read in {}, as the log's are.", unit));
        }
        return to_well_log(std::move(table), request.depth_unit);
    } catch (const InputError& error) {
        const std::string_view cause = error.what();
        throw InputError("Cannot read {}: {}{}", path, cause, cause.ends_with('?') ? "" : ".");
    }
}

} // namespace arenite
