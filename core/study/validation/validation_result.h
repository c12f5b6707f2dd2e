#pragma once

#include "base/curves.h"
#include "base/grid.h"
#include "base/result.h"
#include "generator/verdict.h"

#include <map>

namespace arenite {

/// Cells of 64³ voxels, each measured alone. k is 0 in those that do not percolate.
struct CellMeasures {
    std::vector<double> porosity;
    std::vector<double> specific_surface_per_m;
    std::vector<double> k_mD;
};

struct Realisation {
    std::uint64_t seed = 0;
    RockSummary summary = {};
    CellMeasures cells = {};
    /// The mean error of cell porosity, before and after the threshold is fitted.
    double misfit_as_drawn = 0;
    double misfit = 0;
    double block_seams = 1;
    double cell_seams = 1;
    double grain_convexity = 0;
};

/// One measure of the scan, beside the same of its imitations.
struct ValidationRow {
    double scan = 0;
    double generated_mean = 0;
    double generated_deviation = 0;
    double gaussian_field = 0;
};

/// How rock that is generated from a scan's grid compares with the scan.
struct Validation : Result {
    std::string scan_name;
    /// If so, the comparison flatters the model, and the search for copies is a real test.
    bool trained_on_scan = false;
    Shape cells;
    Index extrapolated_cells = 0;
    /// By the keys of validation_measures().
    std::map<std::string, ValidationRow> rows;

    Verdict verdict;

    RockSummary scan;
    CellMeasures scan_cells;
    /// The scan's two halves along each axis across the flow: how much real samples differ.
    std::vector<RockSummary> other_samples;

    CellMeasures round_trip_cells;
    double round_trip_iou = 0;
    std::vector<Realisation> realisations;
    RockSummary gaussian_field;

    /// See closest_matches(). The Gaussian field shows what chance alone gives.
    std::vector<double> generated_matches;
    std::vector<double> gaussian_matches;

    /// report.html, by its name.
    std::map<std::string, std::string> files;
};

struct ValidationMeasure {
    const char* key;
    const char* title;
    /// Null for one that a summary lacks.
    double (*of)(const RockSummary& rock, const RockSummary& scan);
    bool needs_three_phases = false;
};

std::vector<ValidationMeasure> validation_measures();

void fields(Fields& field, CellMeasures& measures);
void fields(Fields& field, Realisation& realisation);
void fields(Fields& field, ValidationRow& row);
/// Without the files.
void fields(Fields& field, Validation& validation);
/// The rows, as a table in plain text.
std::string describe(const Validation& validation);

} // namespace arenite
