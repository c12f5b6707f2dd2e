#pragma once

#include "generator/train.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QLineEdit;

namespace arenite::ui {

/// Asks how long to train the model that is to be saved as `file`.
class TrainDialog : public QDialog {
public:
    TrainDialog(QWidget* parent, const QString& file, std::shared_ptr<const Model> current);

    [[nodiscard]] TrainingOptions options() const;

private:
    QDoubleSpinBox* minutes_;
    QLineEdit* credits_;
    QCheckBox* from_current_;
    std::shared_ptr<const Model> current_;
    bool resumes_;
};

} // namespace arenite::ui
