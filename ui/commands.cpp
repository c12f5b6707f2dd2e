#include "ui/commands.h"

#include "ui/dialogs/file_choice.h"
#include "ui/dialogs/scan_dialog.h"
#include "ui/dialogs/train_dialog.h"

namespace arenite::ui {

Commands::Commands(QWidget* window, Workspace& workspace, std::function<RockRole()> shown)
    : QObject(window), window_(window), workspace_(workspace), shown_(std::move(shown)) {
    const auto to = [this](void (Workspace::*method)(const QString&)) {
        return std::bind_front(method, &workspace_);
    };
    open_scan = action("open_scan", tr("&Open scan…"), tr("Open…"),
                       tr("Open a segmented TIFF, .npy or HDF5 volume"), [=, this] {
                           choose_input(window_, tr("Open scan"), FileKind::volume,
                                        to(&Workspace::read_scan));
                       });
    open_model = action("open_model", tr("Open &model…"), tr("Open…"),
                        tr("Use a model that was trained before"), [=, this] {
                            choose_input(window_, tr("Open model"), FileKind::model,
                                         to(&Workspace::open_model));
                        });
    train = action("train", tr("&Train a model…"), tr("Train…"), tr("Learn the open scan's rock"),
                   [this] {
                       choose_output(window_, tr("Save the model as"), FileKind::model, "model",
                                     std::bind_front(&Commands::confirm_training, this));
                   });
    grid_from_scan = action("grid_from_scan", tr("Grid from &scan"), tr("From scan"),
                            tr("Give each cell the porosity that it has in the scan"),
                            [this] { workspace_.take_grid_from_scan(); });
    open_grid =
        action("open_grid", tr("Open &grid…"), tr("Open…"), tr("Open a porosity grid"), [=, this] {
            choose_input(window_, tr("Open grid"), FileKind::grid, to(&Workspace::open_grid));
        });
    save_grid = action("save_grid", tr("&Save grid…"), tr("Save…"), tr("Save the porosity grid"),
                       [=, this] {
                           choose_output(window_, tr("Save grid"), FileKind::grid, "grid",
                                         to(&Workspace::save_grid));
                       });
    export_volume =
        action("export_volume", tr("Export &volume…"), tr("Volume…"),
               tr("Write the rock that is shown, with 1 = pore"), [this] {
                   choose_output(window_, tr("Export volume"), FileKind::volume, "rock",
                                 std::bind_front(&Workspace::export_volume, &workspace_, shown_()));
               });
    export_table = action(
        "export_table", tr("Export k_r t&able…"), tr("k_r table…"),
        tr("Write Pc and k_r of the rock that is shown, once they are computed"), [this] {
            choose_output(window_, tr("Export k_r table"), FileKind::table, "kr",
                          std::bind_front(&Workspace::export_flow_table, &workspace_, shown_()));
        });
    open_scan->setShortcut(QKeySequence::Open);
    save_grid->setShortcut(QKeySequence::Save);
    export_volume->setShortcut(tr("Ctrl+E"));

    connect(&workspace, &Workspace::scan_read, this, &Commands::confirm_scan);
    connect(&workspace, &Workspace::measured, this, &Commands::update_enabled);
    connect(&workspace.jobs(), &JobRunner::started, this, &Commands::update_enabled);
    connect(&workspace.jobs(), &JobRunner::ended, this, &Commands::update_enabled);
    update_enabled();
}

QAction* Commands::action(const char* name, const QString& label, const QString& short_label,
                          const QString& tip, const std::function<void()>& act) {
    auto* made = new QAction(label, this);
    made->setObjectName(name);
    made->setIconText(short_label);
    made->setToolTip(tip);
    connect(made, &QAction::triggered, this, act);
    return made;
}

void Commands::update_enabled() {
    const bool idle = !workspace_.jobs().busy();
    const auto& shown = workspace_.rock(shown_());
    for (QAction* always : {open_scan, open_model, open_grid, save_grid}) {
        always->setEnabled(idle);
    }
    for (QAction* on_scan : {train, grid_from_scan}) {
        on_scan->setEnabled(idle && workspace_.rock(RockRole::scan));
    }
    export_volume->setEnabled(idle && shown);
    export_table->setEnabled(idle && shown && shown->summary &&
                             !shown->summary->drainage.sw.empty());
}

void Commands::confirm_scan(const PendingScan& pending) {
    auto* dialog = new ScanDialog(window_, pending);
    connect(dialog, &QDialog::accepted, dialog, [this, dialog, pending] {
        workspace_.accept_scan(pending, dialog->pore_labels(), dialog->voxel_m());
    });
    dialog->open();
}

void Commands::confirm_training(const QString& file) {
    auto* dialog = new TrainDialog(window_, file, workspace_.model());
    connect(dialog, &QDialog::accepted, dialog,
            [this, dialog, file] { workspace_.train_model(file, dialog->options()); });
    dialog->open();
}

} // namespace arenite::ui
