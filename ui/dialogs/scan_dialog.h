#pragma once

#include "ui/workspace.h"

#include <QDialog>

class QCheckBox;
class QDoubleSpinBox;
class QLabel;

namespace arenite::ui {

class SliceView;

/// Asks which labels are pore and how large a voxel is, beside a slice that shows the choice.
class ScanDialog : public QDialog {
public:
    ScanDialog(QWidget* parent, PendingScan pending);

    [[nodiscard]] std::vector<double> pore_labels() const;
    [[nodiscard]] double voxel_m() const;

private:
    void show_choice();

    PendingScan pending_;
    Scan middle_slice_;
    std::vector<QCheckBox*> labels_;
    QDoubleSpinBox* voxel_um_;
    SliceView* slice_;
    QLabel* verdict_;
    QPushButton* open_ = nullptr;
};

} // namespace arenite::ui
