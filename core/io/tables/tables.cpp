#include "io/tables/tables.h"

#include "base/units.h"
#include "io/tables/csv.h"

#include "base/text.h"
#include <cmath>

namespace arenite {

void add_row(std::vector<Column>& columns, const std::vector<std::string>& words,
             const std::vector<double>& numbers) {
    auto column = columns.begin();
    for (const std::string& word : words) {
        (column++)->words.push_back(word);
    }
    for (const double number : numbers) {
        (column++)->numbers.push_back(number);
    }
}

std::string csv_table(const std::vector<Column>& columns) {
    std::string table;
    std::size_t rows = 0;
    for (const Column& column : columns) {
        table += csv_text(column.title) + (&column == &columns.back() ? '\n' : ',');
        rows = std::max({rows, column.numbers.size(), column.words.size()});
    }
    for (std::size_t row = 0; row < rows; ++row) {
        for (const Column& column : columns) {
            if (row < column.words.size()) {
                table += csv_text(column.words[row]);
            } else if (row < column.numbers.size() && !std::isnan(column.numbers[row])) {
                table += text("{:.12g}", column.numbers[row]);
            }
            table += &column == &columns.back() ? '\n' : ',';
        }
    }
    return table;
}

std::string flow_csv(const FlowCurves& drainage, const FlowCurves& imbibition) {
    const auto both = [&](std::vector<double> FlowCurves::* column) {
        std::vector<double> values = drainage.*column;
        values.insert(values.end(), (imbibition.*column).begin(), (imbibition.*column).end());
        return values;
    };
    std::vector<std::string> process(drainage.sw.size(), "drainage");
    process.insert(process.end(), imbibition.sw.size(), "imbibition");
    return csv_table({{"process", {}, process},
                      {"sw", both(&FlowCurves::sw)},
                      {"pc_Pa", both(&FlowCurves::pc_Pa)},
                      {"krw", both(&FlowCurves::krw)},
                      {"krg", both(&FlowCurves::krg)}});
}

std::string s2_csv(const TwoPointCurves& curves, double voxel_m) {
    const auto& [z, y, x] = curves.along;
    Column lags{"lag_voxels"};
    Column lengths{"lag_um"};
    for (std::size_t lag = 0; lag < std::max({z.size(), y.size(), x.size()}); ++lag) {
        lags.numbers.push_back(static_cast<double>(lag));
        lengths.numbers.push_back(static_cast<double>(lag) * voxel_m / units::micrometre);
    }
    return csv_table(
        {lags, lengths, {"s2_x", x}, {"s2_y", y}, {"s2_z", z}, {"s2_radial", curves.radial}});
}

} // namespace arenite
