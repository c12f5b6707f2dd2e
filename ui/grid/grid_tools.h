#pragma once

#include "base/job.h"
#include "generator/model.h"
#include "ui/form.h"

namespace arenite::ui {

/// Chooses and sets up an edit of the selected cells.
class GridTools : public Form {
    Q_OBJECT

public:
    GridTools();

    /// May run on any thread. `model` may be null. Throws InputError.
    using Edit =
        std::function<LockedGrid(const LockedGrid&, const Box&, const Model* model, const Job&)>;

    [[nodiscard]] QString description() const { return operation_->currentText().toLower(); }
    [[nodiscard]] Edit edit() const;

private:
    [[nodiscard]] Edit variability() const;
    void show_rows();

    QComboBox* operation_;
    QDoubleSpinBox* first_;
    QDoubleSpinBox* second_;
    QDoubleSpinBox* change_;
    QComboBox* axis_;
    QDoubleSpinBox* thickness_;
    QDoubleSpinBox* horizontal_;
    QDoubleSpinBox* vertical_;
    QDoubleSpinBox* beds_;
    QDoubleSpinBox* dip_;
    QDoubleSpinBox* azimuth_;
    QDoubleSpinBox* seed_;
};

} // namespace arenite::ui
