#include "io/tables/saturation_tables.h"

#include "base/errors.h"
#include "base/text.h"
#include "base/units.h"
#include "io/tables/table_rows.h"
#include "io/tables/tables.h"

namespace arenite {

namespace {

/// Eclipse reads 132 columns, and would take the rest of a longer line as data.
std::string comment(const std::string& words) {
    constexpr std::size_t width = 120;
    const std::string line = single_line(words);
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
    TableRows rows;
};

std::string keyword_text(const std::string& keyword, const std::vector<NamedTable>& tables,
                         double pascals, const char* unit) {
    const bool by_water = keyword == "WSF" || keyword == "SWFN";
    const bool both_phases = keyword == "SGOF" || keyword == "SGWFN";
    std::string deck = '\n' + keyword + '\n';
    for (int number = 1; const auto& [region, process, rows] : tables) {
        deck += comment(text("Table {}: {} of {}{}", number++, process, region->name,
                             region->extrapolated ? " (EXTRAPOLATED porosity)" : ""));
        deck += text("{}{}{}\n", by_water ? "--   Sw          krw" : "--   Sg          krg",
                     both_phases ? "          krw" : "",
                     keyword == "WSF" ? "" : text("       Pc {}", unit));
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const TableRow& row = rows[by_water ? rows.size() - 1 - at : at];
            deck += text(" {:.4f} {:12.6g}", by_water ? 1 - row.sg : row.sg,
                         by_water ? row.krw : row.krg);
            deck += both_phases ? text(" {:12.6g}", row.krw) : "";
            // With SWFN, which holds the Pc between gas and water, SGFN's is that against oil.
            deck += keyword == "WSF"
                        ? ""
                        : text(" {:12.6g}", keyword == "SGFN" ? 0 : row.pc_Pa / pascals);
            deck += '\n';
        }
        deck += "/\n";
    }
    return deck;
}

std::string csv_of(const std::vector<NamedTable>& tables, double pascals, const char* unit) {
    std::vector<Column> columns{{"zone"}, {"process"}, {"extrapolated"},     {"sg"},
                                {"krg"},  {"krw"},     {text("pc_{}", unit)}};
    Column numbers{"table"};
    Column rocks{"learned_rock"};
    for (double number = 1; const auto& [region, process, rows] : tables) {
        for (const TableRow& row : rows) {
            add_row(columns, {region->name, process, region->extrapolated ? "yes" : "no"},
                    {row.sg, row.krg, row.krw, row.pc_Pa / pascals});
            numbers.numbers.push_back(number);
            rocks.words.push_back(region->learned_rock);
        }
        ++number;
    }
    if (!tables.front().region->learned_rock.empty()) {
        columns.insert(columns.end(), {numbers, rocks});
    }
    return csv_table(columns);
}

} // namespace

Parameters parameters(TableOptions& options) {
    return {
        Parameter(&options.keyword, "keyword", "Keyword",
                  "The keyword of the saturation tables. GSF comes with WSF, and SGFN with SWFN.")
            .among(table_keywords),
        Parameter(&options.units, "units", "Units",
                  "The tables' unit system. Pc is in bar (metric) or in psi (field).")
            .among(table_units),
        Parameter(&options.hysteresis, "hysteresis", "Imbibition tables, for hysteresis",
                  "Give each region a second table, for imbibition.")};
}

bool SaturationRegion::drains() const {
    return !drainage.sw.empty() && std::ranges::min(drainage.sw) < 0.999 &&
           std::ranges::max(drainage.krg) > 0;
}

std::string saturation_tables(const std::vector<SaturationRegion>& regions,
                              const TableOptions& options,
                              const std::vector<std::string>& comments) {
    std::vector<NamedTable> tables;
    std::vector<NamedTable> imbibition_tables;
    for (const SaturationRegion& region : regions) {
        auto [drainage, imbibition] = table_rows(region.drainage, region.imbibition);
        tables.push_back({&region, "drainage", std::move(drainage)});
        imbibition_tables.push_back({&region, "imbibition", std::move(imbibition)});
    }
    if (options.hysteresis) {
        std::ranges::move(imbibition_tables, std::back_inserter(tables));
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
    deck += comment(text("Units: {}. RUNSPEC needs: TABDIMS {} 1 {} /", metric ? "METRIC" : "FIELD",
                         tables.size(), max_table_rows));
    if (options.hysteresis) {
        deck += comment(text("For hysteresis, add SATOPTS HYSTER, set IMBNUM to SATNUM + {}, and "
                             "use Carlson's model:",
                             regions.size()));
        deck += comment("EHYSTR 0.1 0 0.1 1* KR /");
    }
    const std::string& keyword = options.keyword;
    for (const std::string_view each :
         split_on_any(keyword == "GSF" || keyword == "WSF"     ? "GSF WSF"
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
