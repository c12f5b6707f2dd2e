#pragma once

#include "base/curves.h"
#include "base/files.h"

namespace arenite {

struct Column {
    /// With the unit.
    std::string title;
    std::vector<double> numbers = {};
    /// In place of numbers.
    std::vector<std::string> words = {};
};

/// For a table whose columns of words come first.
void add_row(std::vector<Column>& columns, const std::vector<std::string>& words,
             const std::vector<double>& numbers);

/// Gaps, and the rows past a short column's end, are empty fields.
std::string csv_table(const std::vector<Column>& columns);

/// Columns process ("drainage" or "imbibition"), sw, pc_Pa, krw and krg.
std::string flow_csv(const FlowCurves& drainage, const FlowCurves& imbibition);

/// Columns lag_voxels, lag_um and S2 along x, y, z and radially.
std::string s2_csv(const TwoPointCurves& curves, double voxel_m);

} // namespace arenite
