#pragma once

#include "base/curves.h"
#include "base/parameters.h"

#include <string>

namespace arenite {

/// GSF comes with WSF, and SGFN with SWFN.
inline constexpr std::array table_keywords{"SGOF", "SGWFN", "GSF", "WSF", "SGFN", "SWFN", "CSV"};
inline constexpr std::array table_units{"metric", "field"};

struct TableOptions {
    std::string keyword = "SGOF";
    std::string units = "metric";
    bool hysteresis = true;
};

Parameters parameters(TableOptions& options);

/// The rock of one saturation region. Its curves' rows may come in any order.
struct SaturationRegion {
    std::string name;
    FlowCurves drainage;
    FlowCurves imbibition;
    bool extrapolated = false;
    /// In words, the rock that the model learned, if the curves are of generated rock.
    std::string learned_rock = {};

    /// Whether enough gas enters, and flows, to make a table of.
    [[nodiscard]] bool drains() const;
};

/// An include file for Eclipse or OPM Flow, or CSV: a table of at most 20 rows for the drainage of
/// each region, then one for the imbibition of each. Every region must drain. An include file has
/// passed check_tables().
std::string saturation_tables(const std::vector<SaturationRegion>& regions,
                              const TableOptions& options,
                              const std::vector<std::string>& comments = {});

/// The rules that the tables in a deck's text break, each with its line.
std::vector<std::string> check_tables(std::string_view deck);

} // namespace arenite
