#pragma once

#include "io/log_files.h"
#include "ui/workbench.h"

namespace arenite::ui {

// These queue a job that adds what a file holds to the project.

void start_log_import(Workbench& bench, const Path& path, const LogRequest& request);
void start_grid_import(Workbench& bench, const Path& path);
void start_model_import(Workbench& bench, const Path& path);

inline constexpr const char* log_filters = "Logs and core plugs (*.las *.LAS *.csv *.txt)";

} // namespace arenite::ui
