#include "base/words.h"
#include "log_options.h"

#include <cmath>
#include <format>

namespace arenite::cli {

namespace {

Index values_in(const std::vector<double>& samples) {
    return std::ranges::count_if(samples, [](double value) { return !std::isnan(value); });
}

class Log final : public Command {
public:
    void declare(Options& options) override {
        options.add("FILE", input_, "A LAS or CSV file of logs or core plugs", Need::required);
        log_.declare(options);
        options.add("--out", output_, "Write what was read, in metres, as .las or .csv");
    }

    void run(Console& console) override {
        require_distinct(input_, output_);
        WellLog log = log_.read(input_, console);
        Json result{{"well", log.well}, {"depth_m", log.depth_m}};
        std::string summary = std::format("{} depths from {:.2f} to {:.2f} m", log.depth_m.size(),
                                          log.depth_m.front(), log.depth_m.back());
        const auto count = [&](CurveKind kind) {
            return std::ranges::count(log.curves, kind, kind_of);
        };
        if (!log_.names_curve()) {
            list_curves(log, result, summary);
        }
        if (log_.names_curve() ||
            (count(CurveKind::porosity) == 0 && count(CurveKind::density) == 1)) {
            const PorosityLog porosity = log_.porosity(log, console);
            describe(porosity, result, summary);
            log.curves.resize(log_.names_curve() ? 0 : log.curves.size());
            log.curves.push_back({"POROSITY", "V/V", "From " + porosity.curve, porosity.porosity});
        }
        if (!output_.empty()) {
            write_log(output_, log);
        }
        console.result(result, summary);
    }

private:
    static void list_curves(const WellLog& log, Json& result, std::string& summary) {
        result["curves"] = Json::array();
        for (const LogCurve& curve : log.curves) {
            const char* kind =
                std::array{"porosity", "density", ""}[static_cast<std::size_t>(kind_of(curve))];
            result["curves"].push_back({{"name", curve.name},
                                        {"unit", curve.unit},
                                        {"kind", kind},
                                        {"values", curve.values}});
            summary += '\n' + on_one_line(std::format("{:10} {:8} {:8} {:6} values  {}", curve.name,
                                                      curve.unit, kind, values_in(curve.values),
                                                      curve.description));
        }
        summary += "\nGive --curve to read one as porosity.";
    }

    static void describe(const PorosityLog& log, Json& result, std::string& summary) {
        std::vector<double> flagged;
        double sum = 0;
        for (std::size_t sample = 0; sample < log.porosity.size(); ++sample) {
            if (log.is_flagged(sample)) {
                flagged.push_back(log.depth_m[sample]);
            } else if (!std::isnan(log.porosity[sample])) {
                sum += log.porosity[sample];
            }
        }
        const Index sound = values_in(log.porosity) - std::ssize(flagged);
        result.update({{"curve", log.curve},
                       {"from_density", log.from_density},
                       {"porosity", log.porosity},
                       {"flagged_depth_m", flagged}});
        summary +=
            std::format("\n{}: {} porosities with a mean of {:.4f}, {} flagged, {} gaps", log.curve,
                        sound, sum / static_cast<double>(std::max<Index>(sound, 1)), flagged.size(),
                        std::ssize(log.porosity) - values_in(log.porosity));
    }

    std::string input_;
    std::string output_;
    LogOptions log_;
};

} // namespace

CommandEntry log_command() {
    return {"log", "Read a well log or a table of core plugs", std::make_unique<Log>()};
}

} // namespace arenite::cli
