#include "ui/main_window.h"

#include "base/installation.h"
#include "ui/jobs/job_bar.h"
#include "ui/plots/check_panel.h"
#include "ui/steps_panel.h"
#include "ui/views/rock_views.h"

#include <QCloseEvent>
#include <QLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QStatusBar>

namespace arenite::ui {

namespace {

/// On a small screen a panel scrolls, so that the window never outgrows it.
QWidget* scrolling(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setWidget(panel);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace) : workspace_(workspace) {
    setWindowTitle("Arenite");
    setStyleSheet("QGroupBox { font-weight: bold; }");
    auto* views = new RockViews(workspace);
    auto* commands = new Commands(this, workspace, [views] { return views->shown(); });
    auto* results = new CheckPanel(workspace);
    results->layout()->addWidget(
        step_box(tr("6  Export"), nullptr, {commands->export_volume, commands->export_table}));

    auto* columns = new QSplitter;
    columns->addWidget(scrolling(new StepsPanel(workspace, *commands)));
    columns->addWidget(views);
    columns->addWidget(scrolling(results));
    columns->setStretchFactor(1, 1);
    columns->setSizes({340, 750, 410});
    setCentralWidget(columns);
    statusBar()->addPermanentWidget(new JobBar(workspace.jobs()));
    add_menus(*commands);
    resize(QSize(1500, 940).boundedTo(screen()->availableSize()));

    const JobRunner* jobs = &workspace.jobs();
    connect(views, &RockViews::shown_changed, commands, &Commands::update_enabled);
    connect(&workspace, &Workspace::noted, this,
            [this](const QString& message) { statusBar()->showMessage(message); });
    connect(jobs, &JobRunner::started, statusBar(), &QStatusBar::clearMessage);
    connect(jobs, &JobRunner::cancelled, this,
            [this] { statusBar()->showMessage(tr("Cancelled")); });
    connect(jobs, &JobRunner::failed, this, [this](const QString& title, const QString& reason) {
        tell(true, tr("%1 failed").arg(title), reason);
    });
}

void MainWindow::add_menus(const Commands& commands) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions({commands.open_scan, commands.open_model, commands.train});
    file->addSeparator();
    file->addActions({commands.open_grid, commands.save_grid});
    file->addSeparator();
    file->addActions({commands.export_volume, commands.export_table});
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    QAction* undo = workspace_.edits().createUndoAction(this);
    QAction* redo = workspace_.edits().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts(QKeySequence::Redo);
    menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo, commands.grid_from_scan});

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Arenite"), this, [this] {
        const auto& model = workspace_.model();
        tell(false, tr("About Arenite"),
             tr("Arenite %1\n\n%2")
                 .arg(version(), model != nullptr ? QString::fromStdString(model->credits) : ""));
    });
}

void MainWindow::tell(bool failure, const QString& title, const QString& message) {
    auto* box = new QMessageBox(failure ? QMessageBox::Warning : QMessageBox::NoIcon, title,
                                message, QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QStringList losses;
    if (workspace_.jobs().busy()) {
        losses += tr("A job is running, and will be stopped.");
    }
    if (!workspace_.edits().isClean()) {
        losses += tr("The porosity grid has changes that are not saved.");
    }
    event->setAccepted(losses.isEmpty() ||
                       QMessageBox::question(this, tr("Close Arenite?"), losses.join('\n'),
                                             QMessageBox::Close | QMessageBox::Cancel,
                                             QMessageBox::Cancel) == QMessageBox::Close);
}

} // namespace arenite::ui
