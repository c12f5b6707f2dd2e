#pragma once

#include "base/curves.h"

namespace arenite {

/// The simulators' default limit.
inline constexpr std::size_t max_table_rows = 20;

struct TableRow {
    double sg = 0;
    double krg = 0;
    double krw = 1;
    double pc_Pa = 0;
};

using TableRows = std::vector<TableRow>;

/// The tables of drainage and of imbibition, by rising Sg as it is printed. They share their
/// saturations, so that what holds at each row holds between the rows too: no column turns back,
/// and imbibition's krg and Pc never exceed drainage's. Critical and residual gas are the curves'.
/// The curves' rows may come in any order, and gas must flow in drainage.
std::array<TableRows, 2> table_rows(const FlowCurves& drainage, const FlowCurves& imbibition);

} // namespace arenite
