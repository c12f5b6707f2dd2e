#pragma once

#include "project/project.h"
#include "study/rock/comparison.h"

namespace arenite::operations {

/// The scan that a rock's grid was taken from, or else the first that its model learned. Null if
/// the project has neither.
const Item* own_scan(const Project& project, const Item& rock);

/// What the user has chosen to see.
struct ComparisonChoice {
    /// Either may be null.
    const Item* rock = nullptr;
    const Item* scan = nullptr;
    /// The settings that the user now has, which the checks may be out of date for.
    FlowParameters asked = {};
    /// The id of a check that is to be shown, if it has those settings.
    std::string opened = {};
    /// If so, the rock is scored against the scan however their grids differ.
    bool scan_is_picked = false;
};

/// The newest check of a rock with the chosen settings, or else its newest of all, or null.
const Item* check_of(const Project& project, const Item* rock, const ComparisonChoice& choice);

/// The checks of a rock and of its other realisations, beside the scan's or, with no scan, beside
/// the model's training rock.
Comparison compare(const Project& project, const ComparisonChoice& choice);

} // namespace arenite::operations
