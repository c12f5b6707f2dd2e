// Simulators accept some faulty tables without a word, so the printed text is checked here.
#include "base/errors.h"
#include "base/text.h"
#include "io/tables/saturation_tables.h"

#include <map>

namespace arenite {

namespace {

/// For each column after the saturation: a k_r that rises from 0 or falls to 0, or a Pc that rises
/// or falls.
const std::map<std::string_view, std::string_view> layouts{
    {"SGOF", "kKp"}, {"SGWFN", "kKp"}, {"GSF", "kp"}, {"WSF", "k"}, {"SGFN", "kp"}, {"SWFN", "kP"}};

struct Row {
    Index line;
    std::vector<double> values;
};

void check_table(std::string_view keyword, const std::vector<Row>& rows, Index end_line,
                 std::vector<std::string>& faults) {
    const std::string_view layout = layouts.at(keyword);
    const auto require = [&](bool holds, Index line, const char* fault) {
        if (!holds) {
            faults.push_back(text("line {}: {}", line, fault));
        }
        return holds;
    };
    if (!require(rows.size() >= 2, end_line, "a table has fewer than two rows") ||
        !std::ranges::all_of(rows, [&](const Row& row) {
            return require(row.values.size() == layout.size() + 1, row.line,
                           "the row has the wrong number of values");
        })) {
        return;
    }
    const bool by_gas = keyword.find('G') < keyword.size();
    require((by_gas ? rows.front().values[0] == 0 : rows.back().values[0] == 1), end_line,
            "the table lacks the row with no gas");
    for (const Row& row : rows) {
        const Row* before = &row == rows.data() ? nullptr : &row - 1;
        require(row.values[0] >= 0 && row.values[0] <= 1, row.line,
                "the saturation is outside 0 to 1");
        require(before == nullptr || row.values[0] - before->values[0] > 0.999e-4, row.line,
                "the saturation rises by less than 1e-4");
        for (std::size_t column = 1; column <= layout.size(); ++column) {
            const char kind = layout[column - 1];
            const bool rises = kind == 'k' || kind == 'p';
            const double value = row.values[column];
            const double change = before == nullptr ? 0 : value - before->values[column];
            require(rises ? change >= 0 : change <= 0, row.line, "a column turns back");
            if (kind == 'k' || kind == 'K') {
                require(value >= 0 && value <= 1, row.line, "a k_r is outside 0 to 1");
                require(value == 0 || &row != (rises ? &rows.front() : &rows.back()), row.line,
                        "a k_r is not 0 where its phase is least");
            }
        }
    }
}

} // namespace

std::vector<std::string> check_tables(std::string_view deck) {
    std::vector<std::string> faults;
    std::string_view keyword;
    std::vector<Row> rows;
    Index line = 0;
    for (const std::string_view whole : split(deck, '\n')) {
        Row row{++line, {}};
        for (const std::string_view word : split_on_any(whole.substr(0, whole.find("--")))) {
            if (layouts.contains(word) && rows.empty()) {
                keyword = word;
            } else if (const auto number = to_number(word); number && !keyword.empty()) {
                row.values.push_back(*number);
            } else if (word == "/" && !keyword.empty() && row.values.empty()) {
                check_table(keyword, rows, line, faults);
                rows.clear();
            } else {
                faults.push_back(text("line {}: {} is out of place", line, word));
            }
        }
        if (!row.values.empty()) {
            rows.push_back(row);
        }
    }
    if (!rows.empty() || keyword.empty()) {
        faults.push_back(text("line {}: no / ends a table", line));
    }
    return faults;
}

} // namespace arenite
