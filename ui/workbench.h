#pragma once

#include "ui/document.h"
#include "ui/jobs/job_queue.h"
#include "ui/views/rock_cache.h"

namespace arenite::ui {

enum class PageId : std::uint8_t { start, import, porosity, train, generate, check, exports, well };

/// What the pages share.
class Workbench : public QObject {
    Q_OBJECT

public:
    Document document;
    JobQueue jobs;
    RockCache rocks{jobs};

    /// A completion that adds items to the project.
    Completion adding(std::vector<Item> items, const std::vector<std::string>& warnings = {}) {
        return [this, warnings, made = std::move(items)] {
            document.add(made);
            warn_of(warnings);
        };
    }

    /// Writes to the log and the status bar.
    void note(const QString& line) { Q_EMIT jobs.logged(line); }
    void warn_of(const std::vector<std::string>& warnings) {
        for (const std::string& warning : warnings) {
            note(QString::fromStdString(warning));
        }
    }

Q_SIGNALS:
    void page_wanted(arenite::ui::PageId page);
    /// With the settings of the Generate page: the whole rock, or some cells of the current one.
    void generation_wanted(const arenite::ui::Completion& then);
    void regeneration_wanted(const arenite::Box& cells);
};

} // namespace arenite::ui
