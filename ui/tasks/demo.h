#pragma once

#include "ui/workbench.h"

namespace arenite::ui {

/// Generates and checks a layered rock, and adds a synthetic log with a study that is ready to run.
void start_demo(Workbench& bench);

} // namespace arenite::ui
