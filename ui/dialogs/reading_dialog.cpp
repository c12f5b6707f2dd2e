#include "ui/dialogs/reading_dialog.h"

#include <QPointer>

namespace arenite::ui {

ReadingDialog::ReadingDialog(QWidget* parent, Workbench& bench, const Path& file,
                             const Parameters& choices, std::function<Reading()> reading)
    : QDialog(parent), bench_(bench), reading_(std::move(reading)),
      form_(new ParameterForm(choices, "reading_")) {
    setObjectName("reading_dialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Read %1").arg(from_path(file.filename())));
    setMinimumWidth(26 * fontMetrics().height());
    fault_->setObjectName("reading_fault");
    fault_->setStyleSheet("background: #f6d9a8; color: #3d2a00; padding: 4px");
    read_ = make_button({{"read_file", tr("Read"), tr("Read the file with these choices")},
                         [this] { read(); },
                         true});
    read_->setDefault(true);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetMinimumSize);
    column->addWidget(form_);
    column->addWidget(fault_);
    column->addWidget(
        side_by_side({read_, make_button({{"cancel_reading", tr("Cancel"), tr("Read nothing")},
                                          [this] { reject(); }})}));
    set_note(fault_, {});
    open();
}

void ReadingDialog::read() {
    // A click takes no focus on every desktop, and a field gives its value when it loses that.
    setFocus();
    read_->setEnabled(false);
    bench_.jobs.add(
        {.title = windowTitle(),
         .lane = Lane::files,
         .work = [dialog = QPointer(this), work = reading_()](const Job&) -> Completion {
             try {
                 return [dialog, take = work()] {
                     if (dialog && dialog->isVisible()) {
                         dialog->accept();
                         take();
                     }
                 };
             } catch (const InputError& error) {
                 return [dialog, cause = explain(error)] {
                     if (dialog) {
                         set_note(dialog->fault_, cause);
                         dialog->adjustSize();
                     }
                 };
             }
         },
         .quiet = true,
         .finally =
             [button = QPointer(read_)] {
                 if (button) {
                     button->setEnabled(true);
                 }
             }});
}

} // namespace arenite::ui
