#pragma once

#include "generator/device.h"
#include "study/well_study.h"
#include "ui/workbench.h"

namespace arenite::ui {

inline constexpr const char* study_type = "study";

Item settings_item(const Item& log, const StudySettings& settings);
/// Those that the project keeps for this log, or else a guess at its curves.
StudySettings settings_of(const Document& document, const Item& log);
/// An undoable change. Zones name their models by id.
void keep_settings(Document& document, const Item& log, const StudySettings& settings);

// These queue jobs.
void start_study(Workbench& bench, const Item& log, Device device);
/// Writes the study with its log and models, for the command line.
void start_saving_study(Workbench& bench, const Item& log, const Path& folder,
                        const Completion& then);
/// Submits the study that was saved there to Slurm.
void start_submitting_study(Workbench& bench, const Path& folder);
void start_opening_study(Workbench& bench, const Path& file);
/// From the porosity at a depth or, if `interval_m` is above zero, as a scaled analogue of that
/// much below it.
void start_grid_at(Workbench& bench, const Item& log, double depth_m, double interval_m);
/// Adds a tie for each plug of a table.
void start_tying_plugs(Workbench& bench, const Item& log, const Path& file);

} // namespace arenite::ui
