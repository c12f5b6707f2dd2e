#include "operations/inspect_log.h"

#include "base/fields.h"

#include <cmath>
#include <span>

namespace arenite::operations {

namespace {

Index values_in(const std::vector<double>& samples) {
    return std::ranges::count_if(samples, [](double value) { return !std::isnan(value); });
}

const char* kind_name(const LogCurve& curve) {
    return std::array{"porosity", "density", ""}.at(static_cast<std::size_t>(kind_of(curve)));
}

std::vector<double> flagged_depths(const PorosityLog& log) {
    std::vector<double> depths;
    for (std::size_t sample = 0; sample < log.porosity.size(); ++sample) {
        if (log.is_flagged(sample)) {
            depths.push_back(log.depth_m[sample]);
        }
    }
    return depths;
}

struct ListedCurve : LogCurve {};

void fields(Fields& field, ListedCurve& curve) {
    field("name", curve.name);
    field("unit", curve.unit);
    field.derived("kind", std::string(kind_name(curve)));
    field("values", curve.values);
}

} // namespace

void fields(Fields& field, LogReport& report) {
    result_fields(field, report);
    field("well", report.log.well);
    field("depth_m", report.log.depth_m);
    if (report.curves_listed > 0 || !report.porosity) {
        std::vector<ListedCurve> curves(report.curves_listed);
        std::ranges::transform(std::span(report.log.curves).first(curves.size()), curves.begin(),
                               [](const LogCurve& curve) { return ListedCurve{curve}; });
        field("curves", curves);
    }
    if (report.porosity) {
        field("curve", report.porosity->curve);
        field("from_density", report.porosity->from_density);
        field("porosity", report.porosity->porosity);
        field.derived("flagged_depth_m", flagged_depths(*report.porosity));
    }
}

std::string describe(const LogReport& report) {
    const WellLog& log = report.log;
    std::string words = text("{} depths from {:.2f} to {:.2f} m", log.depth_m.size(),
                             log.depth_m.front(), log.depth_m.back());
    for (const LogCurve& curve : std::span(log.curves).first(report.curves_listed)) {
        words +=
            '\n' + single_line(text("{:10} {:8} {:8} {:6} values  {}", curve.name, curve.unit,
                                    kind_name(curve), values_in(curve.values), curve.description));
    }
    if (const auto& read = report.porosity) {
        double sum = 0;
        for (std::size_t sample = 0; sample < read->porosity.size(); ++sample) {
            sum += read->is_flagged(sample) || std::isnan(read->porosity[sample])
                       ? 0
                       : read->porosity[sample];
        }
        const Index flagged = std::ssize(flagged_depths(*read));
        const Index sound = values_in(read->porosity) - flagged;
        words += text("\n{}: {} porosities with a mean of {:.4f}, {} flagged, {} gaps", read->curve,
                      sound, sum / static_cast<double>(std::max<Index>(sound, 1)), flagged,
                      std::ssize(read->porosity) - values_in(read->porosity));
    }
    return words;
}

LogReport inspect_log(const LogResult& source, const PorosityChoice& choice) {
    LogReport report{static_cast<const Result&>(source),
                     source.log,
                     choice.curve.empty() ? source.log.curves.size() : 0,
                     {}};
    const auto count = [&](CurveKind kind) {
        return std::ranges::count(source.log.curves, kind, kind_of);
    };
    report.log.curves.resize(report.curves_listed);
    if (!choice.curve.empty() ||
        (count(CurveKind::porosity) == 0 && count(CurveKind::density) == 1)) {
        const PorosityLog& porosity = report.porosity.emplace(porosity_log(source.log, choice));
        report.warnings.add(porosity.warnings);
        report.log.curves.push_back(
            {"POROSITY", "V/V", "From " + porosity.curve, porosity.porosity});
    }
    return report;
}

} // namespace arenite::operations
