#include "base/text.h"
#include "io/logs/log_files.h"
#include "io/tables/tables.h"

#include "base/text.h"
#include <cmath>

namespace arenite {

namespace {

constexpr double null_value = -999.25;

/// The first dot ends a mnemonic, the first blank a unit, and the last colon a value.
std::string without(std::string_view reserved, const std::string& words) {
    std::string line = single_line(words);
    std::ranges::replace_if(
        line, [&](char letter) { return reserved.find(letter) < reserved.size(); }, '_');
    return line;
}

/// Zero if the steps differ.
double depth_step(const std::vector<double>& depths) {
    const double step = depths.size() > 1 ? depths[1] - depths[0] : 0;
    const auto uneven = [&](double above, double below) {
        return std::abs(below - above - step) > 1e-6;
    };
    return std::ranges::adjacent_find(depths, uneven) == depths.end() ? step : 0;
}

} // namespace

std::string las_text(const WellLog& log, const std::string& note) {
    std::string las =
        text("~Version\nVERS. 2.0 : CWLS Log ASCII Standard\nWRAP. NO : One line for each depth\n"
             "~Well\nSTRT.M {:.12g} : First depth\nSTOP.M {:.12g} : Last depth\n"
             "STEP.M {:.6g} : Step\nNULL. {} : Gap\nWELL. {} : Well\n",
             log.depth_m.front(), log.depth_m.back(), depth_step(log.depth_m), null_value,
             single_line(log.well));
    for (const char* mandatory : {"COMP", "FLD", "LOC", "CTRY", "SRVC", "DATE", "UWI"}) {
        las += text("{}. :\n", mandatory);
    }
    las += "~Curve\nDEPT.M : Depth\n";
    for (const LogCurve& curve : log.curves) {
        las += text("{}.{} : {}\n", without(".: ~#", curve.name), without(": ", curve.unit),
                    without(":", curve.description));
    }
    if (!note.empty()) {
        las += "~Other\nNote: " + single_line(note) + '\n';
    }
    las += "~ASCII\n";
    for (std::size_t row = 0; row < log.depth_m.size(); ++row) {
        las += text("{:12.12g}", log.depth_m[row]);
        for (const LogCurve& curve : log.curves) {
            las +=
                text(" {:12.10g}", std::isnan(curve.values[row]) ? null_value : curve.values[row]);
        }
        las += '\n';
    }
    return las;
}

void write_log(const Path& path, const WellLog& log, const std::string& note) {
    if (extension_of(path) == ".las") {
        write_file(path, las_text(log, note));
        return;
    }
    std::vector<Column> columns{{"depth_m", log.depth_m}};
    for (const LogCurve& curve : log.curves) {
        columns.push_back(
            {curve.name + (curve.unit.empty() ? "" : " (" + curve.unit + ")"), curve.values});
    }
    write_file(path, csv_table(columns));
}

} // namespace arenite
