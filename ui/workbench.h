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

    /// A completion that adds items to the project, and logs their warnings.
    Completion adding(std::vector<Item> items) {
        return [this, made = std::move(items)] {
            document.add(made);
            for (const Item& item : made) {
                warn_of(item.origin.warnings);
            }
        };
    }

    /// Writes to the log and the status bar.
    void note(const QString& line) { Q_EMIT jobs.logged(line); }
    void warn_of(const Warnings& warnings) {
        for (const Warning& warning : warnings) {
            note(QString::fromStdString(warning.line()));
        }
    }

Q_SIGNALS:
    void page_wanted(arenite::ui::PageId page);
    /// With the settings of the Generate page: the whole rock, or some cells of the current one.
    void generation_wanted(const arenite::ui::Completion& then);
    void regeneration_wanted(const arenite::Box& cells);
};

} // namespace arenite::ui
