#pragma once

#include "operations/flow.h"
#include "project/project.h"
#include "ui/jobs/job_queue.h"

namespace arenite::ui {

/// One thing that can be written of an item.
struct Export {
    QString name;
    QString title;
    QString description;
    QString filters;
    /// Runs in a job.
    std::function<void(const Path&, const Job&)> write;
    Lane lane = Lane::files;
};

/// For a scan or rock, these include what its latest check has found. `options` names no file.
std::vector<Export> exports_of(const Project& project, const Item& item,
                               const operations::FlowFiles& options);

} // namespace arenite::ui
