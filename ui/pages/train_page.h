#pragma once

#include "generator/train.h"
#include "ui/pages/fields.h"
#include "ui/pages/page.h"
#include "ui/plots/curve_plot.h"
#include "ui/views/hinted.h"
#include "ui/views/picture.h"

#include <QListWidget>

namespace arenite::ui {

/// Trains a model on scans, and shows it learn.
class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(Workbench& workbench);

private:
    void refresh() override;
    QWidget* make_monitor();
    [[nodiscard]] std::vector<Item> chosen_scans() const;
    /// Where a run on these scans keeps its state.
    [[nodiscard]] Path checkpoint() const;
    void start();
    void show_progress();

    QListWidget* scans_;
    QComboBox* start_;
    QComboBox* model_;
    QDoubleSpinBox* minutes_;
    QDoubleSpinBox* steps_;
    QDoubleSpinBox* seed_;
    QLineEdit* credits_;
    DeviceField device_;
    QCheckBox* resume_;
    QPushButton* train_;
    std::array<CurvePlot*, 2> loss_plots_{};
    CurvePlot* codebook_plot_ = nullptr;
    Picture* sample_ = nullptr;
    QLabel* sample_title_ = nullptr;
    Hinted* hinted_;

    bool running_ = false;
    std::vector<LossReport> losses_;
    std::vector<Glimpse> glimpses_;
};

} // namespace arenite::ui
