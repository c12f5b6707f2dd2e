#include "ui/dialogs/file_choice.h"

#include <QFileDialog>

namespace arenite::ui {

namespace {

/// A filter's first pattern gives the extension for a name that is typed without one.
QStringList filters_of(FileKind kind) {
    switch (kind) {
    case FileKind::volume:
        return {QObject::tr("TIFF stack (*.tif *.tiff)"), QObject::tr("NumPy array (*.npy)"),
                QObject::tr("HDF5 (*.h5 *.hdf5)")};
    case FileKind::model:
        return {QObject::tr("Model (*.safetensors)")};
    case FileKind::grid:
        return {QObject::tr("NumPy array (*.npy)")};
    case FileKind::table:
        return {QObject::tr("CSV table (*.csv)")};
    }
    return {};
}

QStringList patterns_of(const QString& filter) {
    return filter.section('(', 1).chopped(1).split(' ');
}

QFileDialog* make_dialog(QWidget* parent, const QString& title, const FileAction& act) {
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, act, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void choose_input(QWidget* parent, const QString& title, FileKind kind, const FileAction& act) {
    QStringList patterns;
    for (const QString& filter : filters_of(kind)) {
        patterns += patterns_of(filter);
    }
    QFileDialog* dialog = make_dialog(parent, title, act);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(QObject::tr("Readable files (%1)").arg(patterns.join(' ')));
    dialog->open();
}

void choose_output(QWidget* parent, const QString& title, FileKind kind, const QString& suggestion,
                   const FileAction& act) {
    QFileDialog* dialog = make_dialog(parent, title, act);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters_of(kind));
    const auto follow_filter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(patterns_of(filter).first().section('.', 1));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow_filter);
    follow_filter(filters_of(kind).first());
    dialog->selectFile(suggestion);
    dialog->open();
}

} // namespace arenite::ui
