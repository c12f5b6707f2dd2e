#include "io/tables/kr_file.h"

#include "base/errors.h"
#include "io/tables/column_titles.h"

namespace arenite {

namespace {

struct KrColumns {
    std::vector<ColumnTitle> titles;

    [[nodiscard]] std::optional<std::size_t> find(std::string_view names) const {
        const auto found =
            std::ranges::find_if(titles, [&](const ColumnTitle& title) { return title.is(names); });
        return found != titles.end() ? std::optional<std::size_t>(found - titles.begin())
                                     : std::nullopt;
    }

    [[nodiscard]] std::optional<double> share(const CsvRow& row, std::size_t column) const {
        const std::optional<double> value = field_number(row.field(column));
        const double whole = titles[column].whole();
        // A k_r that is relative to an effective permeability may pass 1.
        if (value && (*value < -0.01 * whole || *value > 1.5 * whole)) {
            throw InputError(
                "line {} has {:g}, which is no fraction. A column in per cent needs % in its title",
                row.line, *value);
        }
        return value ? std::optional(std::max(*value / whole, 0.0)) : std::nullopt;
    }
};

std::vector<Process> processes_named(std::string_view field, Process otherwise) {
    const std::string word = lower_case(field);
    if (word.starts_with("both")) {
        return {Process::drainage, Process::imbibition};
    }
    return {word.find("drain") < word.size() ? Process::drainage
            : word.find("imb") < word.size() ? Process::imbibition
                                             : otherwise};
}

bool is_non_wetting(const CsvRow& row, std::size_t column) {
    const ColumnTitle phase{{lower_case(row.field(column))}};
    if (!phase.says("w b g o co2 n")) {
        throw InputError("line {} has the phase \"{}\", which is not water, brine, gas, CO2 or oil",
                         row.line, row.field(column).substr(0, 40));
    }
    return !phase.says("w b");
}

} // namespace

std::vector<KrPoint> parse_kr(std::string_view content, Process process) {
    const std::vector<CsvRow> rows = parse_csv(content);
    const auto first =
        std::ranges::find_if(rows, [](const CsvRow& row) { return numbers_in(row) >= 2; });
    const KrColumns columns{titles_of(
        {rows.begin(), first},
        first == rows.begin()
            ? 0
            : std::max(first[-1].fields.size(), first != rows.end() ? first->fields.size() : 0))};
    const auto wetting = columns.find("sw sb swater sbrine");
    const auto saturation = wetting ? wetting : columns.find("sg so snw sco2 sgas soil");
    const auto phase = columns.find("phase fluid");
    const auto cycle = columns.find("cycle process");
    const std::array of_phases{columns.find("krw krb krwater krbrine"),
                               columns.find("krg kro krnw krn krco2 krgas kroil krow krgw"),
                               phase ? columns.find("kr") : std::nullopt};
    if (!saturation || !(of_phases[0] || of_phases[1] || of_phases[2])) {
        throw InputError(
            "measured k_r needs columns with the titles Sw or Sg, and krw, krg or kro");
    }
    std::vector<KrPoint> points;
    for (const CsvRow& row : std::span(first, rows.end())) {
        const std::optional<double> share = columns.share(row, *saturation);
        for (std::size_t kind = 0; kind < of_phases.size() && share; ++kind) {
            const std::optional<std::size_t> column = of_phases.at(kind);
            const std::optional<double> kr = column ? columns.share(row, *column) : std::nullopt;
            if (!kr) {
                continue;
            }
            const bool non_wetting = kind == 2 && phase ? is_non_wetting(row, *phase) : kind == 1;
            for (const Process each : processes_named(cycle ? row.field(*cycle) : "", process)) {
                points.push_back(
                    {std::clamp(wetting ? *share : 1 - *share, 0.0, 1.0), *kr, non_wetting, each});
            }
        }
    }
    if (points.empty()) {
        throw InputError("no row has both a saturation and a k_r");
    }
    return points;
}

} // namespace arenite
