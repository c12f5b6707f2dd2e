#pragma once

#include "generator/train.h"

#include <QDialog>

class QDoubleSpinBox;
class QLineEdit;

namespace arenite::ui {

/// Asks how long to train the model that is to be saved as `file`.
class TrainDialog : public QDialog {
public:
    TrainDialog(QWidget* parent, const QString& file);

    [[nodiscard]] TrainingOptions options() const;

private:
    QDoubleSpinBox* minutes_;
    QLineEdit* credits_;
    bool resumes_;
};

} // namespace arenite::ui
