#pragma once

#include "ui/project_files.h"

#include <QMainWindow>

namespace arenite::ui {

class CheckPage;
class GeneratePage;
class ImportPage;

/// The frame around the pages: menus, the project's tree, and the jobs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It starts with an empty project.
    MainWindow();
    ~MainWindow() override;

    /// Call first of all, before the QApplication is made.
    static void prepare_process();

    Workbench& bench() { return *bench_; }
    void start_new() { files_->start_new(); }
    void start_demo();
    /// A project, or any file that can be imported.
    void open(const Path& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void add_pages();
    QList<QAction*> add_docks();
    void add_file_menu();
    void add_other_menus(const QList<QAction*>& dock_actions);
    void show_title();
    void show_manual();
    void copy_command();

    std::unique_ptr<Workbench> bench_ = std::make_unique<Workbench>();
    std::unique_ptr<ProjectFiles> files_;
    QTabWidget* pages_;
    ImportPage* import_ = nullptr;
    GeneratePage* generate_ = nullptr;
    CheckPage* check_ = nullptr;
    QByteArray first_layout_;
    bool may_close_ = false;
};

} // namespace arenite::ui
