#include "base/installation.h"
#include "ui/main_window.h"
#include "ui/widgets.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    arenite::ui::MainWindow::prepare_process();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Arenite");
    QApplication::setApplicationName("Arenite");
    QApplication::setApplicationVersion(arenite::version());
    QApplication::setDesktopFileName("arenite");

    QCommandLineParser arguments;
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addOption({"demo", "Generate and check a layered rock with the starter model."});
    arguments.addPositionalArgument(
        "FILE", "A project, or scans, logs, grids and models to import.", "[FILE...]");
    arguments.process(application);

    arenite::ui::MainWindow window;
    window.show();
    const QStringList files = arguments.positionalArguments();
    if (arguments.isSet("demo")) {
        window.start_demo();
    } else if (files.isEmpty() || !files.front().endsWith(arenite::project_extension)) {
        window.start_new();
    }
    for (const QString& file : files) {
        window.open(arenite::ui::to_path(file));
    }
    return QApplication::exec();
}
