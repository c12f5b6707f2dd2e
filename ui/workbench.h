#pragma once

#include "ui/document.h"
#include "ui/jobs/job_queue.h"
#include "ui/views/rock_cache.h"
#include "ui/workspace.h"

namespace arenite::ui {

enum class PageId : std::uint8_t {
    start,
    import,
    porosity,
    train,
    generate,
    check,
    exports,
    well,
    compare
};

/// What the pages share.
class Workbench : public QObject {
    Q_OBJECT

public:
    Document document;
    JobQueue jobs;
    RockCache rocks{jobs};
    Workspace workspace;
    /// As the Check page has them.
    FlowParameters flow;

    /// The project, as it is to be saved.
    [[nodiscard]] Project snapshot() const {
        return {document.project().items, workspace.gather()};
    }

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
    /// Shows a result on the Check page, with the settings that made it.
    void result_opened(const std::string& id);
    /// The Check page is to open on the rock `id`, unless another than `instead_of` is chosen
    /// first.
    void rock_suggested(const std::string& id, const std::string& instead_of);
    void comparison_wanted(const std::vector<std::string>& ids);
    void command_wanted();
};

} // namespace arenite::ui
