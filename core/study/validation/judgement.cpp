#include "study/validation/judgement.h"

#include "generator/generate.h"
#include "generator/training_set.h"
#include "study/rock/misfits.h"
#include "study/rock/summary.h"

#include <cmath>

namespace arenite {

namespace {

/// One measure of the generated rocks. All but the tolerance of S2 are relative to the scan's.
struct Finding {
    const char* name;
    double tolerance;
    /// Of the realisations' mean.
    double error = 0;
    /// Between the realisations.
    double spread = 0;
    /// The standard error that chance alone gives.
    double noise = 0;

    [[nodiscard]] bool is_off() const { return std::abs(error) > tolerance; }
    [[nodiscard]] bool is_surely_off() const { return is_off() && std::abs(error) > 2 * noise; }
    [[nodiscard]] bool is_in_doubt() const { return is_off() || noise > tolerance; }
};

using Difference = std::function<double(const RockSummary&, const RockSummary&)>;

/// `between_halves` leaves out what their porosities explain, which the grid fixes.
Finding measured(Finding finding, const RockSummary& scan, const std::vector<RockSummary>& halves,
                 const std::vector<RockSummary>& generated, const Difference& from_scan,
                 const Difference& between_halves) {
    const auto rocks = static_cast<double>(generated.size());
    for (const RockSummary& rock : generated) {
        finding.error += from_scan(rock, scan) / rocks;
    }
    double variance = 0;
    for (const RockSummary& rock : generated) {
        variance += std::pow(from_scan(rock, scan) - finding.error, 2) / (rocks - 1);
    }
    // The mean of two halves is off by about half of their difference.
    double of_scan = 0;
    for (std::size_t first = 0; first < halves.size(); first += 2) {
        const double difference = between_halves(halves[first], halves.at(first + 1));
        of_scan += std::pow(std::isnan(difference) ? 2 : difference, 2) / 2 /
                   static_cast<double>(halves.size());
    }
    finding.spread = std::sqrt(variance);
    // Each estimate of one sample's scatter rests on few values, so the two are pooled.
    finding.noise = std::sqrt((of_scan + variance) / 2 + variance / rocks);
    return finding;
}

Difference ratio_of(double RockSummary::* measure) {
    return [=](const RockSummary& a, const RockSummary& b) { return a.*measure / b.*measure - 1; };
}

Difference apart_from_porosity(double RockSummary::* measure, double power) {
    return [=](const RockSummary& a, const RockSummary& b) {
        const double first = a.*measure / std::pow(a.porosity, power);
        const double second = b.*measure / std::pow(b.porosity, power);
        return 2 * (first - second) / (first + second);
    };
}

std::string names_of(const std::array<Finding, 3>& findings, bool (Finding::*test)() const) {
    std::vector<std::string> names;
    for (const Finding& finding : findings) {
        if ((finding.*test)()) {
            names.emplace_back(finding.name);
        }
    }
    return listed(names);
}

} // namespace

std::vector<RockSummary> summarise_halves(const Rock& rock, Axis flow_axis, const Job& job) {
    std::vector<RockSummary> halves;
    for (const Axis axis : all_axes) {
        for (int half = 0; half < 2 && axis != flow_axis; ++half) {
            Box box{{}, rock.shape()};
            (half == 0 ? box.end : box.begin)[axis] = rock.shape()[axis] / 2;
            halves.push_back(summarise(rock.crop(box), flow_axis, {},
                                       job.part(0.25 * static_cast<double>(halves.size()),
                                                0.25 * static_cast<double>(halves.size() + 1))));
        }
    }
    return halves;
}

Verdict judge(const RockSummary& scan, const std::vector<RockSummary>& halves,
              const std::vector<RockSummary>& generated) {
    constexpr const char* more_rock = "Validate on a larger scan of the same rock.";
    if (scan.permeability_m2 == 0) {
        return {Verdict::scan_too_small,
                text("The scan's pores do not connect along {}, so there is no k to compare. {}",
                     name(scan.flow_axis), more_rock)};
    }
    constexpr auto permeability = &RockSummary::permeability_m2;
    constexpr auto surface = &RockSummary::specific_surface_per_m;
    // The powers are Kozeny-Carman's, and that of pores which keep their shape as they grow.
    const std::array findings{
        measured({"k", 0.2}, scan, halves, generated, ratio_of(permeability),
                 apart_from_porosity(permeability, 3)),
        measured({"surface", 0.1}, scan, halves, generated, ratio_of(surface),
                 apart_from_porosity(surface, 2.0 / 3)),
        measured({"S2", 0.03}, scan, halves, generated, s2_misfit, s2_misfit)};
    const auto& [k, area, s2] = findings;
    const std::string figures =
        text("Against the scan, k is off by {:+.0f}% ± {:.0f}%, surface by {:+.1f}% ± {:.1f}% and "
             "S2 by {:.3f} ± {:.3f}, where ± is what chance gives. From one realisation to the "
             "next, k differs by {:.0f}%.",
             100 * k.error, 100 * k.noise, 100 * area.error, 100 * area.noise, s2.error, s2.noise,
             100 * k.spread);
    if (const std::string off = names_of(findings, &Finding::is_surely_off); !off.empty()) {
        return {Verdict::train_longer,
                text("{} Chance does not explain the error in {}. Train for longer, or start from "
                     "the starter model. If that does not help, the scan holds too few grains.",
                     figures, off)};
    }
    if (const std::string open = names_of(findings, &Finding::is_in_doubt); !open.empty()) {
        return {Verdict::scan_too_small,
                text("{} So small a sample cannot settle {}. {}", figures, open, more_rock)};
    }
    return {Verdict::fit, figures};
}

Verdict judge_held_out(const Model& model, const std::vector<NamedRock>& scans, Device device,
                       const Job& job) {
    constexpr std::uint64_t seeds = 4;
    constexpr Index most_cells = 6;
    constexpr std::array from_best{"", Verdict::fit, Verdict::scan_too_small,
                                   Verdict::train_longer};
    Verdict worst;
    const auto share = 1 / static_cast<double>(scans.size());
    for (std::size_t number = 0; number < scans.size(); ++number) {
        const Job part = job.part(static_cast<double>(number) * share,
                                  static_cast<double>(number + 1) * share, "Validating");
        const Rock& scan = scans[number].rock;
        Box slab = held_out_part(scan.shape(), training_side(model.architecture));
        for (const Axis axis : all_axes) {
            slab.end[axis] = slab.begin[axis] +
                             std::min(slab.shape()[axis] / cell_voxels, most_cells) * cell_voxels;
        }
        // Along the slab, by the shorter way, on which the sealed sides matter less.
        std::array axes = all_axes;
        std::ranges::stable_sort(axes, {}, [&](Axis axis) { return slab.shape()[axis]; });
        const Axis axis = axes[1];
        const Rock real = scan.crop(slab).with(model.micro);
        Grid grid = cell_porosity(real);
        std::ranges::fill(grid.rock_type.values(),
                          number < rock_types(model).size() ? static_cast<double>(number + 1) : 0);
        std::vector<RockSummary> generated;
        for (std::uint64_t seed = 0; seed < seeds; ++seed) {
            const Job making =
                part.part(0.2 * static_cast<double>(seed), 0.2 * static_cast<double>(seed + 1));
            generated.push_back(summarise(
                generate(model, grid, {.seed = seed, .device = device}, making.part(0, 0.7)).rock,
                axis, {}, making.part(0.7, 1)));
        }
        Verdict own = judge(summarise(real, axis, {}, part.part(0.8, 0.87)),
                            summarise_halves(real, axis, part.part(0.87, 1)), generated);
        own.advice = text("It was tried on {} held-out voxels of {}. {}", real.shape(),
                          scans[number].name, own.advice);
        if (std::ranges::find(from_best, own.outcome) >
            std::ranges::find(from_best, worst.outcome)) {
            worst = own;
        }
    }
    return worst;
}

} // namespace arenite
