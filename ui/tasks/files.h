#pragma once

#include "operations/import_item.h"
#include "ui/workbench.h"

namespace arenite::ui {

/// Queues a job that adds a log, a grid or a model to the project, and then shows it.
void start_import(Workbench& bench, ItemKind kind, const Path& path);
/// The same for a log. If the file leaves a choice open, a dialog asks for it.
void start_reading_log(QWidget* parent, Workbench& bench, const Path& path);

inline constexpr const char* log_filters = "Well logs (*.las *.LAS *.csv *.txt *.xlsx )";

} // namespace arenite::ui
