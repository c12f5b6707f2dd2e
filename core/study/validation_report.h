#pragma once

#include "study/validation.h"

namespace arenite {

/// One self-contained HTML page.
std::string validation_report(const Validation& validation);

} // namespace arenite
