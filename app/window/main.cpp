#include "base/installation.h"
#include "ui/main_window.h"
#include "ui/views/volume_view.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    arenite::ui::VolumeView::prepare_graphics();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("Arenite");
    QApplication::setApplicationVersion(arenite::version());
    QCommandLineParser arguments;
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addOption({"demo", "Generate and measure a layered rock with the starter model."});
    arguments.process(application);

    arenite::ui::Workspace workspace;
    arenite::ui::MainWindow window(workspace);
    window.show();
    workspace.start(arguments.isSet("demo"));
    return QApplication::exec();
}
