#pragma once

#include "operations/import_log.h"

namespace arenite::operations {

struct LogReport : Result {
    /// The curves, unless one was named, and then the porosity, if there is one.
    WellLog log;
    std::size_t curves_listed = 0;
    std::optional<PorosityLog> porosity;
};

void fields(Fields& field, LogReport& report);
std::string describe(const LogReport& report);

/// Lists a log's curves, or reads the one that is named as porosity. A log whose only source of
/// porosity is a density curve gets both.
LogReport inspect_log(const LogResult& source, const PorosityChoice& choice);

} // namespace arenite::operations
