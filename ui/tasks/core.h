#pragma once

#include "ui/workbench.h"

namespace arenite::ui {

// Each asks for a file and how to read it, and adds what it holds to the study of the current log.

/// The plugs take the place of any earlier ones.
void choose_plugs(QWidget* parent, Workbench& bench);
void choose_pc_curve(QWidget* parent, Workbench& bench);
void choose_kr_curve(QWidget* parent, Workbench& bench);
/// Their zones take the place of any earlier ones, and have the current model.
void choose_tops(QWidget* parent, Workbench& bench);

} // namespace arenite::ui
