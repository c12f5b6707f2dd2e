#pragma once

#include "base/json.h"
#include "generator/generate.h"
#include "generator/training_set.h"

namespace arenite {

struct ValidationOptions {
    Index realisations = 6;
    Axis axis = Axis::z;
    Device device = {};
};

/// Cells of 64³ voxels, each measured alone. k is 0 in those that do not percolate.
struct CellMeasures {
    std::vector<double> porosity;
    std::vector<double> specific_surface_per_m;
    std::vector<double> k_mD;
};

struct Realisation {
    RockSummary summary;
    CellMeasures cells;
    /// The porosity of every cell before the threshold is fitted.
    PorosityGrid as_drawn;
    double misfit = 0;
    double block_seams = 1;
    double cell_seams = 1;
};

/// How rock that is generated from a scan's grid compares with the scan.
struct Validation {
    std::string scan_name;
    std::string model_fingerprint;
    std::string model_credits;
    /// If so, the comparison flatters the model, and the search for copies is a real test.
    bool trained_on_scan = false;
    PorosityGrid grid;
    Index extrapolated_cells = 0;

    RockSummary scan;
    CellMeasures scan_cells;
    /// The scan's two halves along each axis across the flow: how much real samples differ.
    std::vector<RockSummary> other_samples;

    CellMeasures round_trip_cells;
    double round_trip_iou = 0;
    /// Those of seeds 0, 1, 2 …
    std::vector<Realisation> realisations;
    RockSummary gaussian_field;

    /// See closest_matches(). The Gaussian field shows what chance alone gives.
    std::vector<double> generated_matches;
    std::vector<double> gaussian_matches;
};

/// Throws InputError if the scan has no whole cell, lacks pore or solid, or differs from the model
/// in voxel size.
void require_comparable(const Model& model, const NamedRock& scan,
                        const ValidationOptions& options);

/// Uses the scan's whole cells.
Validation validate(const Model& model, const NamedRock& scan,
                    const ValidationOptions& options = {}, const Job& job = {});

/// One figure of the scan, beside the same of its imitations.
struct Comparison {
    const char* key;
    const char* title;
    double scan = 0;
    double generated_mean = 0;
    double generated_deviation = 0;
    double gaussian_field = 0;
};

std::vector<Comparison> compare(const Validation& validation);

void to_json(Json& json, const Validation& validation);

} // namespace arenite
