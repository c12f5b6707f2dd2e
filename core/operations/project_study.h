#pragma once

#include "project/project.h"

namespace arenite::operations {

// A project keeps a study as a log, its settings and its models. Zones name their models by id.

Item settings_item(const Item& log, const StudySettings& settings);
/// Those that the project keeps for this log, or else a guess at its curves.
StudySettings settings_of(const Project& project, const Item& log);

struct ProjectStudy {
    Study study;
    /// The items that it is made of, the log first.
    std::vector<Item> inputs;
};

/// Throws InputError if the log has no zone, or a zone no model.
ProjectStudy study_of(const Project& project, const Item& log);
/// The log, the models and the settings.
std::vector<Item> items_of(Study study);

} // namespace arenite::operations
