#pragma once

#include "operations/grid_from_log.h"
#include "operations/project_study.h"
#include "ui/workbench.h"

namespace arenite::ui {

/// An undoable change. The log's study follows it, unless that needs other realisations.
void keep_settings(Workbench& bench, const Item& log, const StudySettings& settings);
/// The same for an edit of the current log's.
void change_settings(Workbench& bench,
                     const std::function<void(StudySettings&, const WellLog&)>& edit);

// These queue jobs.
void start_study(Workbench& bench, const Item& log, const std::string& device);
/// Writes the study with its log and models, for the command line.
void start_saving_study(Workbench& bench, const Item& log, const Path& folder,
                        const Completion& then);
/// Submits the study that was saved there to Slurm.
void start_submitting_study(Workbench& bench, const Path& folder);
void start_opening_study(Workbench& bench, const Path& file);
/// With the study's conditioning, cells and seed, and the model of the zone at that depth.
void start_grid_at(Workbench& bench, const Item& log, const operations::LogInterval& interval);
} // namespace arenite::ui
