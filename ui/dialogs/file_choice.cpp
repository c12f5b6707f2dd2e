#include "ui/dialogs/file_choice.h"

#include "base/outputs.h"
#include "ui/widgets.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace arenite::ui {

namespace {

QFileDialog* make_dialog(QWidget* parent, const QString& title, const QString& filters,
                         const FileAction& act) {
    auto* dialog =
        new QFileDialog(parent->window(), title, QSettings().value("folder").toString(), filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent,
                     [parent, act](const QString& file) {
                         QSettings().setValue("folder", QFileInfo(file).path());
                         QMetaObject::invokeMethod(
                             parent, [=] { attempt(parent, [&] { act(to_path(file)); }); },
                             Qt::QueuedConnection);
                     });
    return dialog;
}

} // namespace

void choose_input(QWidget* parent, const QString& title, const QString& filters,
                  const FileAction& act) {
    QFileDialog* dialog = make_dialog(parent, title, filters + QObject::tr(";;All files (*)"), act);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void choose_folder(QWidget* parent, const QString& title, const FileAction& act) {
    QFileDialog* dialog = make_dialog(parent, title, {}, act);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void choose_output(QWidget* parent, const QString& title, const QString& filters,
                   const std::string& suggestion, const FileAction& act) {
    const Precious written = filters.contains("*.arenite")       ? Precious::project
                             : filters.contains("*.safetensors") ? Precious::model
                                                                 : Precious::nothing;
    QFileDialog* dialog = make_dialog(parent, title, filters, [=](const Path& path) {
        require_nothing_precious(path, written);
        act(path);
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const auto follow_filter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow_filter);
    follow_filter(filters);
    // A dot in an item's name would pass for the start of an extension.
    dialog->selectFile(qt(suggestion).replace(QRegularExpression(R"([./\\:\n])"), "_"));
    dialog->open();
}

} // namespace arenite::ui
