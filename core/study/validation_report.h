#pragma once

#include "study/validation.h"

namespace arenite {

/// The main figures, as lines of plain text.
std::string comparison_table(const Validation& validation);

/// One self-contained HTML page.
std::string validation_report(const Validation& validation);

} // namespace arenite
