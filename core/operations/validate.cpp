#include "operations/validate.h"

#include "base/fields.h"
#include "base/fingerprint.h"
#include "base/installation.h"
#include "base/units.h"
#include "flow/network/extraction.h"
#include "flow/network/network_flow.h"
#include "generator/backend.h"
#include "generator/generate.h"
#include "morphology/convexity.h"
#include "morphology/minkowski.h"
#include "study/rock/summary.h"
#include "study/validation/artefacts.h"
#include "study/validation/baselines.h"
#include "study/validation/judgement.h"
#include "study/validation/validation_report.h"

#include <cmath>

namespace arenite::operations {

namespace {

/// Of a large rock, at most this many evenly spaced cells.
CellMeasures measure_cells(const Rock& rock, Axis axis, const Job& job) {
    constexpr Index max_cells = 128;
    const Shape cells = rock.shape() / cell_voxels;
    const Index wanted = std::min(count(cells), max_cells);
    CellMeasures measures;
    for (Index taken = 0; taken < wanted; ++taken) {
        job.report(taken, wanted);
        const Point cell = point_at(taken * count(cells) / wanted, cells);
        const Rock part = rock.crop(Box{cell, cell + Point{1, 1, 1}} * cell_voxels);
        measures.porosity.push_back(total_porosity(part));
        measures.specific_surface_per_m.push_back(specific_surface(part.pores()) / rock.voxel_m());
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

ValidationRow row_of(double scan, const std::vector<double>& generated, double gaussian_field) {
    ValidationRow row{.scan = scan, .gaussian_field = gaussian_field};
    const auto size = static_cast<double>(generated.size());
    for (const double value : generated) {
        row.generated_mean += value / size;
    }
    for (const double value : generated) {
        row.generated_deviation += std::pow(value - row.generated_mean, 2) / (size - 1);
    }
    row.generated_deviation = std::sqrt(row.generated_deviation);
    return row;
}

void conclude(Validation& result, const Rock& real, const Rock& field) {
    std::vector<RockSummary> generated(result.realisations.size());
    std::ranges::transform(result.realisations, generated.begin(), &Realisation::summary);
    result.verdict = judge(result.scan, result.other_samples, generated);
    for (const ValidationMeasure& measure : validation_measures()) {
        if (measure.needs_three_phases && real.has_two_phases()) {
            continue;
        }
        const auto of = [&](const RockSummary& rock) { return measure.of(rock, result.scan); };
        std::vector<double> values(generated.size());
        if (measure.of != nullptr) {
            std::ranges::transform(generated, values.begin(), of);
            result.rows[measure.key] = row_of(of(result.scan), values, of(result.gaussian_field));
        } else {
            std::ranges::transform(result.realisations, values.begin(),
                                   &Realisation::grain_convexity);
            result.rows[measure.key] =
                row_of(grain_convexity(real.pores()), values, grain_convexity(field.pores()));
        }
    }
}

void require_comparable(const Model& model, const NamedRock& scan) {
    if (std::abs(scan.rock.voxel_m() / model.voxel_m - 1) > 0.01) {
        throw InputError(
            "The model makes voxels of {:g} µm, but {} has {:g} µm. Train a model on this rock.",
            to_micrometres(model.voxel_m), scan.name, to_micrometres(scan.rock.voxel_m()));
    }
    if (scan.rock.has_two_phases() == model.micro.porosity.has_value()) {
        throw InputError("The model makes rock of {} phases, but {} has {}. A microporous phase is "
                         "named with {}.",
                         model.micro.porosity ? "three" : "two", scan.name,
                         model.micro.porosity ? "two" : "three", Key{"micro"});
    }
    if (const double mean = mean_porosity(cell_porosity(scan.rock.pores()));
        mean == 0 || mean == 1) {
        throw InputError("There is nothing to compare with: {} is all pore or all solid.",
                         scan.name);
    }
}

Validation compare_with_scan(const Model& model, const NamedRock& scan,
                             const ValidateParameters& options, const Job& job) {
    const Device device = choose_device(options.device);
    // The model's porosity defines the grid, and both rocks flow with the same k.
    const Microporosity micro =
        Microporosity{model.micro.porosity}.or_else(scan.rock.micro()).or_else(model.micro);
    const PorosityGrid grid = cell_porosity(scan.rock.with(micro));
    Grid asked = grid;
    std::ranges::fill(asked.rock_type.values(), options.rock_type);
    require_able(model, asked);
    Validation result;
    result.provenance.source = result.scan_name = scan.name;
    result.provenance.model = fingerprint(model);
    result.provenance.credits = model.credits;
    result.provenance.device = device.name();
    result.warnings = extrapolation_warnings(model, grid);
    result.cells = grid.shape();
    result.trained_on_scan =
        Fingerprint().add(scan.rock.labels().values()).hex() == model.training.data_fingerprint;
    result.extrapolated_cells = std::ssize(extrapolated_cells(model, grid));
    const Axis axis = options.axis;
    const double voxel_m = scan.rock.voxel_m();
    const Rock real = scan.rock.crop({{}, grid.shape() * cell_voxels}).with(micro);
    result.scan = summarise(real, axis, {}, job.part(0, 0.02));
    result.scan_cells = measure_cells(real, axis, job.part(0.02, 0.03, "Measuring the scan"));
    result.other_samples = summarise_halves(real, axis, job.part(0.03, 0.06, "Measuring the scan"));

    const Job tokenizing = job.part(0.06, 0.09, "Checking the tokenizer");
    const Rock decoded(backend().round_trip(model, real.labels(), device, tokenizing.part(0, 0.6)),
                       voxel_m, micro);
    result.round_trip_cells = measure_cells(decoded, axis, tokenizing.part(0.6, 1));
    result.round_trip_iou = intersection_over_union(real.pores(), decoded.pores());

    const Job baseline = job.part(0.09, 0.2, "Making the baseline");
    const Rock field(
        gaussian_rock(result.scan, cell_porosity(real.pores()), 0, baseline.part(0, 0.3)), voxel_m);
    result.gaussian_field = summarise(field, axis, {}, baseline.part(0.3, 0.6));
    result.gaussian_matches =
        closest_matches(field.pores(), scan.rock.pores(), baseline.part(0.6, 1));

    std::vector<PorosityGrid> as_drawn;
    const auto share = 1 / static_cast<double>(options.realisations);
    for (std::uint64_t seed = 0; std::cmp_less(seed, options.realisations); ++seed) {
        const auto number = static_cast<double>(seed);
        const Job part = job.part(0.2, 1).part(number * share, (number + 1) * share);
        auto [rock, report] =
            arenite::generate(model, asked, {.seed = seed, .device = device}, part.part(0, 0.7));
        rock = rock.with(micro);
        result.realisations.push_back(
            {seed, summarise(rock, axis, {}, part.part(0.7, 0.85)),
             measure_cells(rock, axis, part.part(0.85, 0.9, "Measuring")),
             mean_misfit(grid, report.as_drawn), mean_misfit(grid, cell_porosity(rock)),
             seam_score(rock.pores(), cell_voxels / 2), seam_score(rock.pores(), cell_voxels),
             grain_convexity(rock.pores())});
        as_drawn.push_back(std::move(report.as_drawn));
        if (seed == 0) {
            result.generated_matches = closest_matches(rock.pores(), scan.rock.pores(),
                                                       part.part(0.9, 1, "Searching for copies"));
        }
    }
    conclude(result, real, field);
    result.files["report.html"] = validation_report(result, grid, as_drawn);
    return result;
}

} // namespace

Parameters parameters(ValidateParameters& validation) {
    return {Parameter(&validation.realisations, "realisations", "Realisations",
                      "The number of rocks to generate from the scan's grid.")
                .from(2, 1000),
            Parameter(&validation.rock_type, "rock_type", "Rock type",
                      "Which of the model's scans this one is like, counted from 1, or 0 for any.")
                .from(0, max_rock_types),
            axis_parameter(validation.axis), device_parameter(validation.device)};
}

Validation validate(const Model& model, const NamedRock& scan, const ValidateParameters& options,
                    const Path& folder, const Job& job) {
    require_in_range(options);
    require_comparable(model, scan);
    if (folder.empty()) {
        return compare_with_scan(model, scan, options, job);
    }
    make_folder(folder);
    require_writable(folder / "report.html");
    Validation result = compare_with_scan(model, scan, options, job);
    write_file(folder / "validation.json", to_json(result) + '\n');
    write_file(folder / "report.html", result.files.at("report.html"));
    return result;
}

} // namespace arenite::operations
