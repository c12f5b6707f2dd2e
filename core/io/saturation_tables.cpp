#include "io/saturation_tables.h"

#include "base/errors.h"
#include "base/units.h"
#include "base/words.h"
#include "io/tables.h"

#include <cmath>
#include <format>

namespace arenite {

namespace {

constexpr std::size_t max_rows = 20; // the simulators' default limit
constexpr double min_step = 2e-4;    // twice what they need, as Sg is printed to 1e-4

struct Row {
    double sg = 0;
    double krg = 0;
    double krw = 1;
    double pc_Pa = 0;
};

using Table = std::vector<Row>;

/// By rising Sg, as it is printed.
Table rows_of(const FlowCurves& curves) {
    Table rows;
    for (std::size_t row = 0; row < curves.sw.size(); ++row) {
        rows.push_back({std::round(std::clamp(1 - curves.sw[row], 0.0, 1.0) * 1e4) / 1e4,
                        curves.krg[row], curves.krw[row], curves.pc_Pa[row]});
    }
    std::ranges::stable_sort(rows, {}, [](const Row& row) { return std::pair(row.sg, row.pc_Pa); });
    return rows;
}

/// Drops the rows that their neighbours predict best. The last one without gas flow stays, as it
/// sets the critical saturation.
void thin(Table& table) {
    while (table.size() > max_rows) {
        std::pair<double, std::size_t> least{std::numeric_limits<double>::infinity(), 1};
        for (std::size_t at = 1; at + 1 < table.size(); ++at) {
            const Row& before = table[at - 1];
            const Row& row = table[at];
            const Row& after = table[at + 1];
            const auto error = [&](double Row::* column) {
                return std::abs(std::lerp(before.*column, after.*column,
                                          (row.sg - before.sg) / (after.sg - before.sg)) -
                                row.*column);
            };
            const double loss =
                error(&Row::krg) + error(&Row::krw) + 0.1 * error(&Row::pc_Pa) / (row.pc_Pa + 100);
            if (row.krg > 0 || after.krg == 0) {
                least = std::min(least, {loss * (after.sg - before.sg), at});
            }
        }
        table.erase(table.begin() + static_cast<Index>(least.second));
    }
}

/// From a rock full of brine to `last`, with columns that never turn back.
Table monotone_table(const Table& rows, const Row& last, double critical_sg) {
    constexpr double negligible = 1e-9;
    Table table{Row{}};
    for (const Row& row : rows) {
        const Row& before = table.back();
        if (row.sg - before.sg > 0.9 * min_step && last.sg - row.sg > 0.9 * min_step) {
            const bool flows = row.krg > negligible && row.sg > critical_sg;
            table.push_back({row.sg, std::clamp(flows ? row.krg : 0, before.krg, last.krg),
                             std::clamp(row.krw > negligible ? row.krw : 0, 0.0, before.krw),
                             std::clamp(row.pc_Pa, before.pc_Pa, last.pc_Pa)});
        }
    }
    table.push_back(last);
    thin(table);
    return table;
}

/// The two share both end points. Below the residual gas, brine's k_r goes straight to 1.
std::array<Table, 2> tables_of(const SaturationRegion& region) {
    const Table rows = rows_of(region.drainage);
    const Row last{rows.back().sg, std::clamp(std::ranges::max(region.drainage.krg), 0.0, 1.0), 0,
                   std::max(std::ranges::max(region.drainage.pc_Pa), 0.0)};
    const Table drainage = monotone_table(rows, last, 0);
    const Table returning = rows_of(region.imbibition);
    const double critical =
        (std::ranges::find_if(drainage, [](const Row& row) { return row.krg > 0; }) - 1)->sg;
    return {drainage,
            monotone_table(returning, last,
                           std::max(critical, returning.empty() ? 0 : returning.front().sg))};
}

/// Eclipse reads 132 columns, and would take the rest of a longer line as data.
std::string comment(const std::string& words) {
    constexpr std::size_t width = 120;
    const std::string line = on_one_line(words);
    std::string lines;
    for (std::size_t start = 0; start < line.size();) {
        std::size_t end = std::min(start + width, line.size());
        const std::size_t blank = line.rfind(' ', end);
        end = end < line.size() && blank > start && blank < line.size() ? blank + 1 : end;
        lines += "-- " + line.substr(start, end - start) + '\n';
        start = end;
    }
    return lines;
}

struct NamedTable {
    const SaturationRegion* region;
    const char* process;
    Table rows;
};

std::string keyword_text(const std::string& keyword, const std::vector<NamedTable>& tables,
                         double pascals, const char* unit) {
    const bool by_water = keyword == "WSF" || keyword == "SWFN";
    const bool both_phases = keyword == "SGOF" || keyword == "SGWFN";
    std::string deck = '\n' + keyword + '\n';
    for (int number = 1; const auto& [region, process, rows] : tables) {
        deck += comment(text("Table ", number++, ": ", process, " of ", region->name,
                             region->extrapolated ? " (EXTRAPOLATED porosity)" : ""));
        deck += text(by_water ? "--   Sw          krw" : "--   Sg          krg",
                     both_phases ? "          krw" : "",
                     keyword == "WSF" ? "" : text("       Pc ", unit), '\n');
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const Row& row = rows[by_water ? rows.size() - 1 - at : at];
            deck += std::format(" {:.4f} {:12.6g}", by_water ? 1 - row.sg : row.sg,
                                by_water ? row.krw : row.krg);
            deck += both_phases ? std::format(" {:12.6g}", row.krw) : "";
            // With SWFN, which holds the Pc between gas and water, SGFN's is that against oil.
            deck += keyword == "WSF"
                        ? ""
                        : std::format(" {:12.6g}", keyword == "SGFN" ? 0 : row.pc_Pa / pascals);
            deck += '\n';
        }
        deck += "/\n";
    }
    return deck;
}

std::string csv_of(const std::vector<NamedTable>& tables, double pascals, const char* unit) {
    std::vector<Column> columns{{"zone"}, {"process"}, {"extrapolated"},   {"sg"},
                                {"krg"},  {"krw"},     {text("pc_", unit)}};
    for (const auto& [region, process, rows] : tables) {
        for (const Row& row : rows) {
            add_row(columns, {region->name, process, region->extrapolated ? "yes" : "no"},
                    {row.sg, row.krg, row.krw, row.pc_Pa / pascals});
        }
    }
    return csv_table(columns);
}

} // namespace

void require_valid(const TableOptions& options) {
    if (std::ranges::count(table_keywords, options.keyword) == 0 ||
        std::ranges::count(table_units, options.units) == 0) {
        throw InputError("Tables take one keyword of ",
                         listed({table_keywords.begin(), table_keywords.end()}),
                         ", and metric or field units.");
    }
}

bool SaturationRegion::drains() const {
    return !drainage.sw.empty() && std::ranges::min(drainage.sw) < 0.999;
}

std::string saturation_tables(const std::vector<SaturationRegion>& regions,
                              const TableOptions& options,
                              const std::vector<std::string>& comments) {
    std::vector<NamedTable> tables;
    for (std::size_t process = 0; process < (options.hysteresis ? 2U : 1U); ++process) {
        for (const SaturationRegion& region : regions) {
            tables.push_back(
                {&region, process == 0 ? "drainage" : "imbibition", tables_of(region).at(process)});
        }
    }
    const bool metric = options.units == "metric";
    const double pascals = metric ? units::bar : units::psi;
    const char* unit = metric ? "bar" : "psi";
    if (options.keyword == "CSV") {
        return csv_of(tables, pascals, unit);
    }
    std::string deck;
    for (const std::string& words : comments) {
        deck += comment(words);
    }
    deck += comment(text("Units: ", metric ? "METRIC" : "FIELD", ". RUNSPEC needs: TABDIMS ",
                         tables.size(), " 1 ", max_rows, " /"));
    if (options.hysteresis) {
        deck += comment(
            text("For hysteresis, add SATOPTS HYSTER and EHYSTR, and set IMBNUM to SATNUM + ",
                 regions.size(), "."));
    }
    const std::string& keyword = options.keyword;
    for (const std::string_view each :
         words_of(keyword == "GSF" || keyword == "WSF"     ? "GSF WSF"
                  : keyword == "SGFN" || keyword == "SWFN" ? "SGFN SWFN"
                                                           : std::string_view(keyword))) {
        deck += keyword_text(std::string(each), tables, pascals, unit);
    }
    if (const auto faults = check_tables(deck); !faults.empty()) {
        throw std::logic_error("The tables would not be valid: " + listed(faults));
    }
    return deck;
}

} // namespace arenite
