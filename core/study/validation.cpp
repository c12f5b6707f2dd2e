#include "study/validation.h"

#include "base/fingerprint.h"
#include "base/installation.h"
#include "flow/extraction.h"
#include "flow/network_flow.h"
#include "generator/round_trip.h"
#include "morphology/minkowski.h"
#include "study/artefacts.h"
#include "study/baselines.h"
#include "study/summary.h"

#include <cmath>

namespace arenite {

namespace {

/// Of a large rock, at most this many evenly spaced cells.
CellMeasures measure_cells(const Rock& rock, Axis axis, const Job& job) {
    constexpr Index max_cells = 128;
    const Shape cells = rock.pores->shape() / cell_voxels;
    const Index wanted = std::min(count(cells), max_cells);
    CellMeasures measures;
    for (Index taken = 0; taken < wanted; ++taken) {
        job.report(taken, wanted);
        const Point cell = point_at(taken * count(cells) / wanted, cells);
        const Rock part = make_rock(
            rock.pores->crop(Box{cell, cell + Point{1, 1, 1}} * cell_voxels), rock.voxel_m);
        measures.porosity.push_back(porosity(*part.pores));
        measures.specific_surface_per_m.push_back(specific_surface(*part.pores) / rock.voxel_m);
        measures.k_mD.push_back(single_phase_flow(extract_network(part, axis)).permeability_m2 /
                                units::millidarcy);
    }
    return measures;
}

double intersection_over_union(const PoreMask& a, const PoreMask& b) {
    Index both = 0;
    Index either = 0;
    for (Index voxel = 0; voxel < a.size(); ++voxel) {
        both += a[voxel] & b[voxel];
        either += a[voxel] | b[voxel];
    }
    return static_cast<double>(both) / static_cast<double>(either);
}

std::vector<RockSummary> summarise_halves(const Rock& rock, Axis flow_axis, const Job& job) {
    std::vector<RockSummary> halves;
    for (const Axis axis : all_axes) {
        for (int half = 0; half < 2 && axis != flow_axis; ++half) {
            Box box{{}, rock.pores->shape()};
            (half == 0 ? box.end : box.begin)[axis] = rock.pores->shape()[axis] / 2;
            halves.push_back(summarise(make_rock(rock.pores->crop(box), rock.voxel_m), flow_axis,
                                       {},
                                       job.part(0.25 * static_cast<double>(halves.size()),
                                                0.25 * static_cast<double>(halves.size() + 1))));
        }
    }
    return halves;
}

/// The largest difference of the radial (S2 − φ²) / (φ − φ²), at any lag.
double s2_gap(const RockSummary& a, const RockSummary& b) {
    const auto normalised = [](const RockSummary& rock, std::size_t lag) {
        const double phi = rock.porosity;
        return (rock.s2.radial[lag] - phi * phi) / (phi - phi * phi);
    };
    double gap = 0;
    for (std::size_t lag = 0; lag < a.s2.radial.size(); ++lag) {
        gap = std::max(gap, std::abs(normalised(a, lag) - normalised(b, lag)));
    }
    return gap;
}

/// The mean difference of krw and krg in drainage, over Sw from 0.05 to 0.95.
double kr_gap(const RockSummary& a, const RockSummary& b) {
    constexpr int points = 19;
    double gap = 0;
    for (int point = 1; point <= points; ++point) {
        for (const auto column : {&FlowCurves::krw, &FlowCurves::krg}) {
            gap += std::abs(drainage_value(a.drainage, column, point * 0.05) -
                            drainage_value(b.drainage, column, point * 0.05));
        }
    }
    return gap / (2 * points);
}

Json to_json(const CellMeasures& measures) {
    return {{"porosity", measures.porosity},
            {"specific_surface_per_m", measures.specific_surface_per_m},
            {"k_mD", measures.k_mD}};
}

} // namespace

void require_comparable(const Model& model, const NamedRock& scan,
                        const ValidationOptions& options) {
    if (options.realisations < 2 || options.realisations > 1000) {
        throw InputError("The number of realisations must lie between 2 and 1000.");
    }
    if (std::abs(scan.rock.voxel_m / model.voxel_m - 1) > 0.01) {
        throw InputError("The model makes voxels of ", to_micrometres(model.voxel_m), " µm, but ",
                         scan.name, " has ", to_micrometres(scan.rock.voxel_m),
                         " µm. Train a model on this rock.");
    }
    if (const double mean = mean_porosity(cell_porosity(*scan.rock.pores));
        mean == 0 || mean == 1) {
        throw InputError("There is nothing to compare with: ", scan.name,
                         " is all pore or all solid.");
    }
}

Validation validate(const Model& model, const NamedRock& scan, const ValidationOptions& options,
                    const Job& job) {
    require_comparable(model, scan, options);
    Validation result;
    result.grid = cell_porosity(*scan.rock.pores);
    result.scan_name = scan.name;
    result.model_fingerprint = fingerprint(model);
    result.model_credits = model.credits;
    result.trained_on_scan =
        Fingerprint().add(scan.rock.pores->values()).hex() == model.training.data_fingerprint;
    result.extrapolated_cells = std::ssize(extrapolated_cells(model, result.grid));
    const Axis axis = options.axis;
    const double voxel_m = scan.rock.voxel_m;
    const Rock real =
        make_rock(scan.rock.pores->crop({{}, result.grid.shape() * cell_voxels}), voxel_m);
    result.scan = summarise(real, axis, {}, job.part(0, 0.02));
    result.scan_cells = measure_cells(real, axis, job.part(0.02, 0.03, "Measuring the scan"));
    result.other_samples = summarise_halves(real, axis, job.part(0.03, 0.06, "Measuring the scan"));

    const Job tokenizing = job.part(0.06, 0.09, "Checking the tokenizer");
    const Rock decoded =
        make_rock(round_trip(model, *real.pores, options.device, tokenizing.part(0, 0.6)), voxel_m);
    result.round_trip_cells = measure_cells(decoded, axis, tokenizing.part(0.6, 1));
    result.round_trip_iou = intersection_over_union(*real.pores, *decoded.pores);

    const Job baseline = job.part(0.09, 0.2, "Making the baseline");
    const Rock field =
        make_rock(gaussian_rock(result.scan, result.grid, 0, baseline.part(0, 0.3)), voxel_m);
    result.gaussian_field = summarise(field, axis, {}, baseline.part(0.3, 0.6));
    result.gaussian_matches =
        closest_matches(*field.pores, *scan.rock.pores, baseline.part(0.6, 1));

    const auto share = 1 / static_cast<double>(options.realisations);
    for (std::uint64_t seed = 0; std::cmp_less(seed, options.realisations); ++seed) {
        const auto number = static_cast<double>(seed);
        const Job part = job.part(0.2, 1).part(number * share, (number + 1) * share);
        auto [rock, report] = generate(model, result.grid, {.seed = seed, .device = options.device},
                                       part.part(0, 0.7));
        result.realisations.push_back(
            {summarise(rock, axis, {}, part.part(0.7, 0.85)),
             measure_cells(rock, axis, part.part(0.85, 0.9, "Measuring")),
             std::move(report.as_drawn), mean_misfit(result.grid, cell_porosity(*rock.pores)),
             seam_score(*rock.pores, cell_voxels / 2), seam_score(*rock.pores, cell_voxels)});
        if (seed == 0) {
            result.generated_matches = closest_matches(*rock.pores, *scan.rock.pores,
                                                       part.part(0.9, 1, "Searching for copies"));
        }
    }
    return result;
}

std::vector<Comparison> compare(const Validation& validation) {
    std::vector<Comparison> rows;
    const auto add = [&](const char* key, const char* title, const auto& figure) {
        Comparison row{key, title, figure(validation.scan),
                       0,   0,     figure(validation.gaussian_field)};
        const auto size = static_cast<double>(validation.realisations.size());
        for (const Realisation& made : validation.realisations) {
            row.generated_mean += figure(made.summary) / size;
        }
        for (const Realisation& made : validation.realisations) {
            row.generated_deviation +=
                std::pow(figure(made.summary) - row.generated_mean, 2) / (size - 1);
        }
        row.generated_deviation = std::sqrt(row.generated_deviation);
        rows.push_back(row);
    };
    using Summary = const RockSummary&;
    add("porosity", "Porosity", [](Summary rock) { return rock.porosity; });
    add("specific_surface_per_m", "Specific surface, 1/m",
        [](Summary rock) { return rock.specific_surface_per_m; });
    add("euler_per_mm3", "Euler number, 1/mm³",
        [](Summary rock) { return rock.euler_per_m3 / 1e9; });
    add("k_mD", "Permeability, mD",
        [](Summary rock) { return rock.permeability_m2 / units::millidarcy; });
    add("kozeny_carman_mD", "Kozeny-Carman permeability, mD", [](Summary rock) {
        return kozeny_carman(rock.porosity, rock.specific_surface_per_m) / units::millidarcy;
    });
    add("s2_gap", "Largest gap in normalised radial S2",
        [&](Summary rock) { return s2_gap(rock, validation.scan); });
    add("kr_gap", "Mean gap in drainage k_r",
        [&](Summary rock) { return kr_gap(rock, validation.scan); });
    return rows;
}

void to_json(Json& json, const Validation& validation) {
    json = {{"made_by", made_by()},
            {"scan_name", validation.scan_name},
            {"model", validation.model_fingerprint},
            {"trained_on_scan", validation.trained_on_scan},
            {"cells_zyx", validation.grid.shape()},
            {"extrapolated_cells", validation.extrapolated_cells}};
    for (const Comparison& row : compare(validation)) {
        json["figures"][row.key] = {{"scan", row.scan},
                                    {"generated_mean", row.generated_mean},
                                    {"generated_deviation", row.generated_deviation},
                                    {"gaussian_field", row.gaussian_field}};
    }
    json["closest_matches"] = {{"generated", validation.generated_matches},
                               {"gaussian_field", validation.gaussian_matches}};
    json["round_trip"] = {{"iou", validation.round_trip_iou},
                          {"cells", to_json(validation.round_trip_cells)}};
    json["scan"] = validation.scan;
    json["scan"]["cells"] = to_json(validation.scan_cells);
    json["other_samples"] = validation.other_samples;
    json["gaussian_field"] = validation.gaussian_field;
    for (const Realisation& made : validation.realisations) {
        Json entry{{"seed", json["realisations"].size()},
                   {"cell_porosity_misfit", made.misfit},
                   {"misfit_before_threshold", mean_misfit(validation.grid, made.as_drawn)},
                   {"block_seam_score", made.block_seams},
                   {"cell_seam_score", made.cell_seams},
                   {"cells", to_json(made.cells)}};
        entry.update(made.summary);
        json["realisations"].push_back(entry);
    }
}

} // namespace arenite
