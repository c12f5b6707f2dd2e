#pragma once

#include "base/figure.h"
#include "io/tables/tables.h"
#include "study/rock/comparison.h"
#include "study/rock/stokes_result.h"

namespace arenite {

/// One rock under one set of settings, to be set beside others.
struct Case {
    std::string name;
    /// "network", "voxels" or "stokes", which gives only k.
    std::string method;
    ComparedRock rock;
    std::optional<double> entry_pc_Pa = std::nullopt;
    /// Why it has no figures, if it has none.
    std::string failure = {};
};

Case case_of(std::string name, const RockCheck& check);
/// These know little or nothing of the rock's morphology.
Case case_of(std::string name, const FlowResult& flow);
Case case_of(std::string name, const StokesResult& stokes);
Case failed_case(std::string name, std::string failure);

void fields(Fields& field, Case& each);

/// A row for each case. A column's title is its key in the JSON, unless it is `for_reading`.
std::vector<Column> case_table(const std::vector<Case>& cases, bool for_reading);
/// The same in plain text.
std::string describe(const std::vector<Case>& cases);

/// k, k_r, Pc, trapping and S2, with a curve for each case that has one.
std::vector<Figure> case_figures(const std::vector<Case>& cases, Process process,
                                 bool logarithmic_kr = false);
/// A page with the table and those figures, after any others.
std::string case_report(const std::vector<Case>& cases, const std::vector<Figure>& others = {});

} // namespace arenite
