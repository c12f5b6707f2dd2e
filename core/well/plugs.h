#pragma once

#include "base/parameters.h"
#include "base/warnings.h"
#include "base/well_log.h"

namespace arenite {

/// What routine core analysis has measured. What it has not is a gap.
struct Plug {
    /// As the laboratory's file has it, before any shift.
    double depth_m = 0;
    /// Total porosity.
    double porosity = gap;
    double kh_mD = gap;
    double kv_mD = gap;
    double sw = gap;
};

void fields(Fields& field, Plug& plug);

inline constexpr const char* no_column = "none";

/// An empty name stands for the only column that looks right, and `no_column` for none.
struct PlugColumns {
    std::string porosity = {};
    std::string porosity_unit = {};
    std::string kh = {};
    std::string kv = {};
    std::string k_unit = {};
    std::string sw = {};
};

Parameters parameters(PlugColumns& columns);

/// With a name in place of each empty one. Throws InputError if several columns look right.
PlugColumns columns_in(const WellLog& table, PlugColumns columns);

/// The rows that have any value. Throws InputError if a column or its unit is not clear.
std::vector<Plug> plugs_from(const WellLog& table, const PlugColumns& asked, Warnings& warnings);

} // namespace arenite
