#include "well/core_permeability.h"

#include "base/curves.h"
#include "base/fields.h"
#include "base/well_log.h"
#include "well/kriging.h"

#include <numeric>
#include <set>

namespace arenite {

namespace {

using Plugs = std::vector<MeasuredRockSample>;

// How far log10 k is expected to lie from the model's before any plug is seen: for the well, for
// one zone beside the others, and for each standard deviation of a log.
constexpr double well_decades = 1.2;
constexpr double zone_decades = 0.3;
constexpr double guide_decades = 0.5;

/// P10, P50 and P90 of the normal distribution.
constexpr Bands<double> normal_scores{-1.2815515655446004, 0, 1.2815515655446004};

/// In porosity and its logarithm, the misfit can bend as k does.
std::vector<double> logs_of(const LoggedRock& rock) {
    std::vector<double> logs{rock.porosity, std::log(std::max(rock.porosity, 0.01))};
    logs.insert(logs.end(), rock.guides.begin(), rock.guides.end());
    return logs;
}

/// Turns logs into the guides of the kriging.
class Guides {
public:
    Guides(const Plugs& plugs, const std::vector<LoggedRock>& well) {
        scales_.resize(logs_of(well.front()).size());
        for (const MeasuredRockSample& plug : plugs) {
            const std::vector<double> logs = logs_of(plug.rock);
            for (std::size_t log = 0; log < logs.size(); ++log) {
                scales_[log].lowest = std::fmin(scales_[log].lowest, logs[log]);
                scales_[log].highest = std::fmax(scales_[log].highest, logs[log]);
                scales_[log].cored.add(logs[log]);
            }
            zones_.try_emplace(plug.rock.zone, std::ssize(zones_));
        }
        for (const LoggedRock& rock : well) {
            const std::vector<double> logs = logs_of(rock);
            for (std::size_t log = 0; log < logs.size(); ++log) {
                scales_[log].logged.add(logs[log]);
            }
        }
        // A log that hardly varies shows its noise, which must not be blown up into a trend.
        scales_[0].least_spread = 0.03;
        scales_[1].least_spread = 0.2;
    }

    [[nodiscard]] Sites sites(const std::vector<LoggedRock>& rocks) const {
        const Index logs = std::ssize(scales_);
        Sites found{{}, Eigen::MatrixXd::Zero(std::ssize(rocks), logs + std::ssize(zones_) + 2)};
        for (Index row = 0; const LoggedRock& rock : rocks) {
            found.depth_m.push_back(rock.depth_m);
            for (Index log = 0; const double value : logs_of(rock)) {
                found.guides(row, log) = guide_decades * scales_[log].score(value);
                ++log;
            }
            // Zones without plugs have the last column, which only adds its doubt.
            const auto zone = zones_.find(rock.zone);
            found.guides(row, logs) = well_decades;
            found.guides(row++,
                         logs + 1 + (zone != zones_.end() ? zone->second : std::ssize(zones_))) =
                zone_decades;
        }
        return found;
    }

private:
    struct Moments {
        double count = 0;
        double mean = 0;
        double squares = 0;

        void add(double value) {
            if (!std::isnan(value)) {
                const double before = value - mean;
                mean += before / ++count;
                squares += before * (value - mean);
            }
        }
        [[nodiscard]] double deviation() const {
            return count > 0 ? std::sqrt(squares / count) : 0;
        }
    };
    struct Scale {
        Moments cored;
        Moments logged;
        double lowest = gap;
        double highest = gap;
        double least_spread = 1e-12;

        /// Past the plugs' range it stays level, so that the model's own trend goes on from there.
        [[nodiscard]] double score(double value) const {
            return std::isnan(value + lowest)
                       ? 0
                       : (std::clamp(value, lowest, highest) - cored.mean) /
                             std::max({logged.deviation(), cored.deviation(), least_spread});
        }
    };

    std::vector<Scale> scales_;
    std::map<std::size_t, Index> zones_;
};

/// Of log10 k.
std::vector<Estimate> predict(const Plugs& plugs, const Guides& guides,
                              const std::vector<LoggedRock>& wanted) {
    std::vector<LoggedRock> cored;
    Eigen::VectorXd misfits(std::ssize(plugs));
    for (const MeasuredRockSample& plug : plugs) {
        misfits[std::ssize(cored)] = std::log10(plug.k_mD / plug.rock.model_k_mD);
        cored.push_back(plug.rock);
    }
    std::vector<Estimate> estimates =
        Kriging(guides.sites(cored), misfits).at(guides.sites(wanted));
    for (std::size_t place = 0; place < wanted.size(); ++place) {
        estimates[place].mean += std::log10(wanted[place].model_k_mD);
    }
    return estimates;
}

/// The intercept and the slope of log10 k against porosity.
Eigen::Vector2d regress(const Plugs& plugs) {
    Eigen::Matrix2d products = Eigen::Vector2d(0, 1e-9).asDiagonal();
    Eigen::Vector2d sums = Eigen::Vector2d::Zero();
    for (const MeasuredRockSample& plug : plugs) {
        const Eigen::Vector2d row(1, plug.rock.porosity);
        products += row * row.transpose();
        sums += row * std::log10(plug.k_mD);
    }
    return products.llt().solve(sums);
}

/// A plug as a fit without its block has predicted it. The misses are measured less predicted.
struct Unseen {
    int fold = 0;
    double miss = 0;
    double deviation = 1;
    double regression_miss = 0;
};

std::vector<Unseen> leave_blocks_out(const Plugs& plugs, const Guides& guides) {
    constexpr double block_m = 3;
    constexpr int folds = 10;
    std::vector<int> blocks{0};
    const auto block_of = [&](std::size_t plug) {
        return std::floor((plugs[plug].rock.depth_m - plugs[0].rock.depth_m) / block_m);
    };
    for (std::size_t plug = 1; plug < plugs.size(); ++plug) {
        blocks.push_back(blocks.back() + (block_of(plug) > block_of(plug - 1) ? 1 : 0));
    }
    std::vector<Unseen> unseen;
    for (int fold = 0;
         plugs.size() >= 10 && blocks.back() >= 2 && fold <= std::min(blocks.back(), folds - 1);
         ++fold) {
        Plugs seen;
        std::vector<LoggedRock> hidden;
        std::vector<double> truths;
        for (std::size_t plug = 0; plug < plugs.size(); ++plug) {
            if (blocks[plug] % folds == fold) {
                hidden.push_back(plugs[plug].rock);
                truths.push_back(std::log10(plugs[plug].k_mD));
            } else {
                seen.push_back(plugs[plug]);
            }
        }
        const Eigen::Vector2d line = regress(seen);
        for (std::size_t place = 0; const Estimate& estimate : predict(seen, guides, hidden)) {
            unseen.push_back({fold, truths[place] - estimate.mean, std::sqrt(estimate.variance),
                              truths[place] - line[0] - line[1] * hidden[place].porosity});
            ++place;
        }
    }
    return unseen;
}

/// The percentiles of the misses, in standard deviations. Those of log k are skewed, as cement
/// lowers k more than anything raises it. A few misses count for less than the normal curve does.
Bands<double> scores_of(const std::vector<Unseen>& unseen, int without_fold = -1) {
    std::vector<double> scores;
    for (const Unseen& plug : unseen) {
        if (plug.fold != without_fold) {
            scores.push_back(plug.miss / plug.deviation);
        }
    }
    std::ranges::sort(scores);
    Bands<double> bands = normal_scores;
    const auto counted = static_cast<double>(scores.size());
    for (std::size_t band = 0; band < bands.size() && !scores.empty(); ++band) {
        bands.at(band) = std::lerp(bands.at(band), quantile(scores, band_probabilities.at(band)),
                                   counted / (counted + 30));
    }
    return bands;
}

/// Each fold is scored with the percentiles of the others, so that the band too is unseen.
CrossValidation summarise(const std::vector<Unseen>& unseen) {
    CrossValidation error;
    std::map<int, Bands<double>> scores;
    std::vector<double> errors;
    const double share = 1 / static_cast<double>(unseen.size());
    for (const Unseen& plug : unseen) {
        if (!scores.contains(plug.fold)) {
            scores[plug.fold] = scores_of(unseen, plug.fold);
        }
        const auto [low, median, high] = scores[plug.fold];
        errors.push_back(median * plug.deviation - plug.miss);
        error.rms_decades += share * errors.back() * errors.back();
        error.regression_rms_decades += share * plug.regression_miss * plug.regression_miss;
        error.inside_band +=
            plug.miss >= low * plug.deviation && plug.miss <= high * plug.deviation ? share : 0;
    }
    std::ranges::sort(errors);
    error.median_ratio = std::pow(10, quantile(errors, 0.5));
    error.rms_decades = std::sqrt(error.rms_decades);
    error.regression_rms_decades = std::sqrt(error.regression_rms_decades);
    return error;
}

} // namespace

void fields(Fields& field, CrossValidation& error) {
    field("rms_decades", error.rms_decades);
    field("median_ratio", error.median_ratio);
    field("inside_band", error.inside_band);
    field("regression_rms_decades", error.regression_rms_decades);
}

CorePermeability tie_to_core(const Plugs& plugs, const std::vector<LoggedRock>& well) {
    const Guides guides(plugs, well);
    const std::vector<Unseen> unseen = leave_blocks_out(plugs, guides);
    CorePermeability result{{}, unseen.empty() ? std::nullopt : std::optional(summarise(unseen))};
    const Bands<double> scores = scores_of(unseen);
    for (const Estimate& estimate : predict(plugs, guides, well)) {
        std::ranges::transform(scores, result.k_mD.emplace_back().begin(), [&](double score) {
            return std::pow(10, estimate.mean + score * std::sqrt(estimate.variance));
        });
    }
    return result;
}

Bands<double> sandstone_band(double porosity, double model_k_mD) {
    // Both edges are as Wangen gives them in Physical Principles of Sedimentary Basin Analysis,
    // sections 2.6 and 2.7. The low one is the line through the reservoir sandstone of Bloch et al.
    // (2002). The high one is clean quartz sandstone: Fontainebleau, by Bourbié and Zinszner
    // (1985).
    const double cemented = std::pow(10, 14.9 * porosity - 1.94);
    const double clean =
        std::min(0.303 * std::pow(100 * porosity, 3.05), 2.75e-5 * std::pow(100 * porosity, 7.33));
    // Where the model lies near an edge, the plugs of one bed still scatter by half a decade.
    constexpr double least_factor = 3;
    return {std::min(cemented, model_k_mD / least_factor), model_k_mD,
            std::max(clean, model_k_mD * least_factor)};
}

} // namespace arenite
