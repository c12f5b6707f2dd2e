#include "io/logs/tops_file.h"

#include "base/errors.h"
#include "io/tables/column_titles.h"

#include <set>

namespace arenite {

namespace {

struct TopsColumns {
    std::size_t name = 0;
    std::size_t top = 0;
    std::optional<std::size_t> base;
    std::optional<std::size_t> well;
};

TopsColumns find_columns(const std::vector<ColumnTitle>& titles, const CsvRow& first) {
    TopsColumns found;
    std::vector<std::size_t> names;
    std::vector<std::size_t> depths;
    for (std::size_t column = 0; column < titles.size(); ++column) {
        const ColumnTitle& title = titles[column];
        if (title.says("well uwi borehole")) {
            found.well = found.well.value_or(column);
        } else if (title.says("base bot")) {
            found.base = title.says("tvd") ? found.base : found.base.value_or(column);
        } else if (!first.field(column).empty()) {
            (field_number(first.field(column)) ? depths : names).push_back(column);
        }
    }
    const auto prefer = [&](std::vector<std::size_t>& columns, std::string_view starts) {
        const auto lacks = [&](std::size_t column) { return !titles[column].says(starts); };
        if (!std::ranges::all_of(columns, lacks)) {
            std::erase_if(columns, lacks);
        }
    };
    prefer(names, "form strat unit zone name surf mark hori top");
    prefer(depths, "md meas");
    prefer(depths, "top dep");
    if (names.size() == 1 && depths.size() == 2 && titles[depths[1]].words.empty() &&
        field_number(first.field(depths[1])) > field_number(first.field(depths[0]))) {
        found.base = depths.back();
        depths.pop_back();
    }
    if (names.empty() || depths.size() != 1 ||
        (names.size() > 1 && titles[names[0]].words.empty())) {
        throw InputError("tops need one column of names and one of depths, or titles such as "
                         "Formation, Top and Base");
    }
    found.name = names.front();
    found.top = depths.front();
    return found;
}

double metres_of(const ColumnTitle& title, const std::string& given) {
    for (const std::string& word : given.empty() ? title.words : std::vector{given}) {
        if (const auto metres = word == "in" ? std::nullopt : metres_in(word)) {
            return *metres;
        }
    }
    throw InputError("the depths have no unit. Give {} m or ft, or write it in their title",
                     Key{"tops_depth_unit"});
}

} // namespace

std::vector<FormationTop> parse_tops(std::string_view content, const std::string& unit,
                                     const std::string& well) {
    const std::vector<CsvRow> rows = parse_csv(content);
    const auto first = std::ranges::find_if(
        rows, [](const CsvRow& row) { return row.fields.size() > 1 && numbers_in(row) > 0; });
    if (first == rows.end()) {
        throw InputError("no row has both a name and a depth");
    }
    const std::vector<ColumnTitle> titles = titles_of({rows.begin(), first}, first->fields.size());
    const TopsColumns columns = find_columns(titles, *first);
    const double metres = metres_of(titles[columns.top], unit);
    std::set<std::string> wells;
    for (const CsvRow& row : std::span(first, rows.end())) {
        if (columns.well && field_number(row.field(columns.top))) {
            wells.emplace(row.field(*columns.well));
        }
    }
    if (wells.size() > 1 && !wells.contains(well)) {
        throw InputError("it has the tops of several wells. Name one with {}: {}", Key{"tops_well"},
                         listed({wells.begin(), wells.end()}));
    }
    std::vector<FormationTop> tops;
    for (const CsvRow& row : std::span(first, rows.end())) {
        const std::optional<double> top = field_number(row.field(columns.top));
        if (top && (wells.size() < 2 || row.field(columns.well.value_or(0)) == well)) {
            const auto base = columns.base ? field_number(row.field(*columns.base)) : std::nullopt;
            tops.push_back({std::string(row.field(columns.name)), *top * metres,
                            base > top ? std::optional(base.value_or(0) * metres) : std::nullopt});
        }
    }
    std::ranges::stable_sort(tops, {}, &FormationTop::top_m);
    return tops;
}

} // namespace arenite
