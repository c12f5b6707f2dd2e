#include "ui/dialogs/train_dialog.h"

#include "ui/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>

namespace arenite::ui {

TrainDialog::TrainDialog(QWidget* parent, const QString& file, std::shared_ptr<const Model> current)
    : QDialog(parent),
      minutes_(number_box("minutes", {0.05, 10000, 5, 2}, TrainingOptions().minutes, tr(" min"),
                          tr("Longer training gives better rock"))),
      credits_(
          named(new QLineEdit, "credits", tr("The scan's source and licence, kept in the model"))),
      from_current_(
          named(new QCheckBox(tr("Start from the current model")), "from_current",
                tr("Learns a rock much sooner. The new model keeps that one's credits."))),
      current_(std::move(current)),
      resumes_(std::filesystem::exists(checkpoint_path(to_path(file)))) {
    setWindowTitle(tr("Train a model"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(420);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(resumes_ ? tr("Resume") : tr("Train"), QDialogButtonBox::AcceptRole)
        ->setObjectName("accept");
    auto* form = new QFormLayout(this);
    form->addRow(plain_label(
        resumes_ ? tr("A run for %1 was left unfinished. It goes on from its checkpoint.").arg(file)
                 : tr("Training runs in the background and saves %1. If it is stopped, choose "
                      "the same file to resume.")
                       .arg(file)));
    form->addRow(tr("Time in all"), minutes_);
    from_current_->setEnabled(current_ && !resumes_);
    from_current_->setChecked(from_current_->isEnabled());
    form->addRow(QString(), from_current_);
    form->addRow(tr("Credits"), credits_);
    form->addRow(tr("Device"), new QLabel(QString::fromStdString(choose_device().name())));
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

TrainingOptions TrainDialog::options() const {
    return {.start_from = from_current_->isChecked() ? current_ : nullptr,
            .minutes = minutes_->value(),
            .device = choose_device(),
            .credits = credits_->text().toStdString(),
            .resume = resumes_};
}

} // namespace arenite::ui
