#include "base/text.h"
#include "io/logs/log_files.h"
#include "io/tables/tables.h"

#include <cmath>

namespace arenite {

namespace {

constexpr double null_value = -999.25;

/// LAS allows only printable ASCII. Any other letter becomes one question mark.
std::string in_ascii(const std::string& words) {
    std::string line;
    const std::string plain = single_line(words);
    for (std::size_t at = 0; at < plain.size(); ++at) {
        const auto byte = static_cast<unsigned char>(plain[at]);
        if (byte < 0x7f) {
            line += plain[at];
        } else if (byte >= 0xc0 || at == 0 || static_cast<unsigned char>(plain[at - 1]) < 0x80) {
            const std::string_view rest = std::string_view(plain).substr(at);
            line += rest.starts_with("µ") || rest.starts_with("μ")   ? 'u'
                    : rest.starts_with("³")                          ? '3'
                    : rest.starts_with("²") || rest.starts_with("₂") ? '2'
                                                                     : '?';
        }
    }
    return line;
}

/// With this many significant digits, and without the exponent that LAS forbids.
std::string decimal(double value, int digits) {
    const int size = value == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(value))));
    const std::string number = text("{:.{}f}", value, std::clamp(digits - 1 - size, 1, 40));
    return number.substr(0, std::max(number.find_last_not_of('0'), number.find('.') + 1) + 1);
}

/// The first dot ends a mnemonic, the first blank a unit, and the last colon a value.
std::string without(std::string_view reserved, const std::string& words) {
    std::string line = in_ascii(words);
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
             "~Well\nSTRT.M {} : First depth\nSTOP.M {} : Last depth\n"
             "STEP.M {} : Step\nNULL. {} : Gap\nWELL. {} : Well\n",
             decimal(log.depth_m.front(), 12), decimal(log.depth_m.back(), 12),
             decimal(depth_step(log.depth_m), 6), null_value, in_ascii(log.well));
    las +=
        text("UWI. {} : Unique well identifier\n", in_ascii(log.uwi.empty() ? log.well : log.uwi));
    for (const char* mandatory : {"COMP", "FLD", "LOC", "CTRY", "SRVC", "DATE"}) {
        las += text("{}. :\n", mandatory);
    }
    las += "~Curve\nDEPT.M : Depth\n";
    for (const LogCurve& curve : log.curves) {
        las += text("{}.{} : {}\n", without(".: ~#", curve.name), without(": ", curve.unit),
                    without(":", curve.description));
    }
    if (!note.empty()) {
        las += "~Other\n";
        for (const std::string_view line : split(note, '\n')) {
            las += "Note: " + in_ascii(std::string(line)) + '\n';
        }
    }
    las += "~ASCII\n";
    for (std::size_t row = 0; row < log.depth_m.size(); ++row) {
        las += text("{:>12}", decimal(log.depth_m[row], 12));
        for (const LogCurve& curve : log.curves) {
            las += text(
                " {:>12}",
                decimal(std::isfinite(curve.values[row]) ? curve.values[row] : null_value, 10));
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
