#include "ui/main_window.h"

#include "base/installation.h"
#include "base/platform/memory.h"
#include "operations/command_line.h"
#include "ui/dialogs/help_window.h"
#include "ui/figures/figure_dialog.h"
#include "ui/frame/project_tree.h"
#include "ui/frame/properties_panel.h"
#include "ui/jobs/job_panel.h"
#include "ui/pages/check_page.h"
#include "ui/pages/compare_page.h"
#include "ui/pages/export_page.h"
#include "ui/pages/generate_page.h"
#include "ui/pages/import_page.h"
#include "ui/pages/porosity_page.h"
#include "ui/pages/start_page.h"
#include "ui/pages/train_page.h"
#include "ui/pages/well_page.h"
#include "ui/tasks/demo.h"
#include "ui/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace arenite::ui {

namespace {

QAction* add_action(QMenu* menu, const char* name, const QString& words, const QKeySequence& key,
                    const std::function<void()>& act) {
    QAction* action = menu->addAction(words, key, menu, [menu, act] {
        // A key does not move the focus, which is what makes a field take a typed number.
        if (auto* field = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget())) {
            field->interpretText();
        }
        attempt(menu->parentWidget(), act);
    });
    action->setObjectName(name);
    return action;
}

} // namespace

void MainWindow::prepare_process() {
    QSurfaceFormat::setDefaultFormat(QVTKOpenGLNativeWidget::defaultFormat());
    platform::use_one_heap();
}

MainWindow::MainWindow()
    : files_(std::make_unique<ProjectFiles>(*bench_, this)), pages_(new QTabWidget) {
    set_dark_theme(prefers_dark_theme());
    setWindowIcon(QIcon(from_path(data_path("arenite.svg"))));
    setAcceptDrops(true);
    add_pages();
    add_file_menu();
    add_other_menus(add_docks());
    statusBar()->setSizeGripEnabled(false);
    resize(QSize(1500, 900).boundedTo(screen()->availableSize()));
    first_layout_ = saveState();
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray());

    connect(bench_.get(), &Workbench::page_wanted, this,
            [this](PageId page) { pages_->setCurrentIndex(static_cast<int>(page)); });
    connect(&bench_->jobs, &JobQueue::logged, this,
            [this](const QString& line) { statusBar()->showMessage(line, 15'000); });
    connect(&bench_->jobs, &JobQueue::failed, this,
            [this](const QString& title, const QString& reason) {
                tell(this, tr("%1 failed. The project is as it was.").arg(title), reason);
            });
    connect(&bench_->document, &Document::changed, this, &MainWindow::show_title);
    connect(files_.get(), &ProjectFiles::changed, this, &MainWindow::show_title);
    show_title();
}

MainWindow::~MainWindow() {
    // Jobs call the pages, and the pages call the workbench.
    bench_->jobs.stop_all();
    qDeleteAll(findChildren<QDockWidget*>());
    delete pages_;
}

void MainWindow::add_pages() {
    auto* start = new StartPage(*files_);
    import_ = new ImportPage(*bench_);
    generate_ = new GeneratePage(*bench_);
    check_ = new CheckPage(*bench_);
    const std::initializer_list<std::pair<QWidget*, QString>> pages{
        {start, tr("Start")},
        {import_, tr("1  Import")},
        {new PorosityPage(*bench_), tr("2  Porosity model")},
        {new TrainPage(*bench_), tr("3  Train")},
        {generate_, tr("4  Generate")},
        {check_, tr("5  Check")},
        {new ExportPage(*bench_), tr("6  Export")},
        {new WellPage(*bench_), tr("Well study")},
        {new ComparePage(*bench_), tr("Compare")}};
    for (const auto& [page, title] : pages) {
        pages_->addTab(page, title);
    }
    pages_->setObjectName("pages");
    pages_->setDocumentMode(true);
    pages_->tabBar()->setStyleSheet(
        "QTabBar::tab { padding: 7px 14px; border: none; border-bottom: 3px solid transparent; }"
        "QTabBar::tab:hover { background: #28858b94; } QTabBar::tab:selected { "
        "border-bottom-color: #2c82cc; background: #282c82cc; }");
    setCentralWidget(pages_);
    bench_->workspace.keep(
        "window.items",
        [this] {
            std::vector<std::string> ids;
            for (const ItemKind kind : all_item_kinds) {
                if (const Item* item = bench_->document.current(kind);
                    item != nullptr && kind != ItemKind::result) {
                    ids.push_back(item->id);
                }
            }
            return listed(ids);
        },
        [this](const std::string& kept) {
            for (const std::string_view id : split(kept, ',')) {
                bench_->document.select(std::string(id));
            }
        });
    bench_->workspace.keep(
        "window.page", [this] { return text("{}", pages_->currentIndex()); },
        [this](const std::string& kept) {
            if (const int page = qt(kept).toInt(); page > 0) {
                pages_->setCurrentIndex(page);
            }
        });
    connect(bench_.get(), &Workbench::command_wanted, this,
            [this] { attempt(this, [this] { copy_command(); }); });
    connect(start, &StartPage::demo_wanted, this, &MainWindow::start_demo);
    connect(start, &StartPage::scan_wanted, import_, &ImportPage::choose_scan);
}

QList<QAction*> MainWindow::add_docks() {
    QList<QDockWidget*> docks;
    QList<QAction*> toggles;
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    for (const auto& [title, content, area] :
         std::initializer_list<std::tuple<const char*, QWidget*, Qt::DockWidgetArea>>{
             {"Project", new ProjectTree(*bench_), Qt::LeftDockWidgetArea},
             {"Properties", new PropertiesPanel(bench_->document), Qt::LeftDockWidgetArea},
             {"Jobs", new JobPanel(bench_->jobs), Qt::BottomDockWidgetArea}}) {
        auto* dock = new QDockWidget(tr(title));
        dock->setObjectName(title);
        dock->setWidget(content);
        addDockWidget(area, dock);
        docks << dock;
        toggles << dock->toggleViewAction();
    }
    const int line = fontMetrics().height();
    resizeDocks({docks[0]}, {15 * line}, Qt::Horizontal);
    resizeDocks(docks, {24 * line, 18 * line, 6 * line}, Qt::Vertical);
    return toggles;
}

void MainWindow::add_file_menu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    add_action(menu, "new_project", tr("&New project"), QKeySequence::New, [this] {
        files_->start_new([this] { Q_EMIT bench_->page_wanted(PageId::import); });
    });
    add_action(menu, "open_project", tr("&Open project…"), QKeySequence::Open,
               [this] { files_->choose_and_open(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& file : ProjectFiles::recent()) {
            recent->addAction(QString(file).replace('&', "&&"), this,
                              [this, file] { files_->open(to_path(file)); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    add_action(menu, "save_project", tr("&Save"), QKeySequence::Save, [this] { files_->save(); });
    add_action(menu, "save_project_as", tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
               [this] { files_->save_as(); });
    menu->addSeparator();
    add_action(menu, "import_scan", tr("&Import a scan…"), Qt::CTRL | Qt::Key_I,
               [this] { import_->choose_scan(); });
    add_action(menu, "export", tr("&Export…"), Qt::CTRL | Qt::Key_E,
               [this] { Q_EMIT bench_->page_wanted(PageId::exports); });
    add_action(menu, "page_figure", tr("The page as a &figure…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
               [this] {
                   if (drawables_in(pages_->currentWidget()).empty()) {
                       throw InputError("This page shows no view or plot.");
                   }
                   (new FigureDialog(pages_->currentWidget(), FigureDialog::Kind::figure))->open();
               });
    menu->addSeparator();
    add_action(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::add_other_menus(const QList<QAction*>& dock_actions) {
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QAction* undo = bench_->document.history().createUndoAction(edit);
    QAction* redo = bench_->document.history().createRedoAction(edit);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    edit->addActions({undo, redo});
    edit->addSeparator();
    add_action(edit, "copy_command", tr("Copy the selected item as a &command"),
               Qt::CTRL | Qt::SHIFT | Qt::Key_C, [this] { copy_command(); });

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int page = 0; page < pages_->count(); ++page) {
        add_action(view, "go_to", pages_->tabText(page), QKeySequence(QString("Ctrl+%1").arg(page)),
                   [this, page] { pages_->setCurrentIndex(page); });
    }
    view->addSeparator();
    view->addActions(dock_actions);
    add_action(view, "reset_layout", tr("&Reset the layout"), {},
               [this] { restoreState(first_layout_); });
    QAction* dark = add_action(view, "dark_theme", tr("&Dark theme"), {}, switch_theme);
    dark->setCheckable(true);
    dark->setChecked(prefers_dark_theme());

    QMenu* run = menuBar()->addMenu(tr("&Run"));
    add_action(run, "run_generate", tr("&Generate"), Qt::Key_F5, [this] {
        generate_->generate();
        Q_EMIT bench_->page_wanted(PageId::generate);
    });
    add_action(run, "run_check", tr("&Check"), Qt::Key_F6, [this] {
        check_->check();
        Q_EMIT bench_->page_wanted(PageId::check);
    });
    add_action(run, "run_devices", tr("List and check the &devices"), {}, [this] {
        check_->check_devices();
        Q_EMIT bench_->page_wanted(PageId::check);
    });
    add_action(run, "cancel_all", tr("Cancel &all jobs"), {},
               [this] { bench_->jobs.cancel_listed(); });

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    add_action(help, "open_manual", tr("&Manual"), QKeySequence::HelpContents,
               [this] { show_manual(); });
    add_action(help, "run_demo", tr("&Demo"), {}, [this] { start_demo(); });
    add_action(help, "about", tr("&About Arenite"), {}, [this] {
        tell(this, qt(made_by()),
             tr("The method is that of Ren, Srinivasan and Crandall, arXiv:2410.21462.\n\nThe "
                "starter model was trained on Berea sandstone scanned at Imperial College London "
                "(Dong and Blunt 2009), CC BY 4.0.\n\nBuilt on Qt, VTK, FFmpeg, LibTorch, HDF5 and "
                "Eigen."));
    });
}

void MainWindow::show_manual() {
    // In the order of the pages.
    constexpr std::array topics{"first-project.md",
                                "segmentation.md",
                                "window.md",
                                "generator.md#training",
                                "window.md",
                                "window.md#checking-a-rock",
                                "formats.md",
                                "wells.md",
                                "window.md#comparing-cases"};
    auto* manual = findChild<HelpWindow*>();
    (manual != nullptr ? manual : new HelpWindow(this))
        ->show_page(QString("docs/") + topics.at(pages_->currentIndex()));
}

void MainWindow::copy_command() {
    const Item* selected = bench_->document.selected();
    if (selected == nullptr) {
        throw InputError("Select an item of the project first.");
    }
    const auto copy = [this, item = *selected] {
        attempt(this, [&] {
            const QString line =
                qt(operations::command_line(bench_->document.project(), item, files_->file()));
            QApplication::clipboard()->setText(line);
            bench_->note(tr("Copied: %1").arg(line));
        });
    };
    if (files_->file().empty() || bench_->document.modified()) {
        ask(this, tr("Save the project first?"),
            tr("The command reads its inputs from the project's file."),
            {{"save", tr("Save"), [this, copy] { files_->save(copy); }}, {"stay", tr("Cancel")}});
    } else {
        copy();
    }
}

void MainWindow::show_title() {
    const QString name = files_->file().empty() ? tr("Untitled") : from_path(files_->file().stem());
    setWindowTitle(name + "[*] – Arenite");
    setWindowModified(bench_->document.modified());
}

void MainWindow::start_demo() {
    files_->start_new([this] { ui::start_demo(*bench_); });
}

void MainWindow::open(const Path& path) {
    attempt(this, [&] {
        extension_of(path) == project_extension ? files_->open(path) : import_->open(path);
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(may_close_);
    if (may_close_) {
        QSettings().setValue("geometry", saveGeometry());
        QSettings().setValue("layout", saveState());
    } else {
        files_->close([this] {
            may_close_ = true;
            close();
        });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() &&
                       std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        open(to_path(url.toLocalFile()));
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace arenite::ui
