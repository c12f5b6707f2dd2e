#pragma once

#include "operations/train.h"
#include "ui/pages/page.h"
#include "ui/parameter_form.h"
#include "ui/plots/curve_plot.h"
#include "ui/views/picture.h"
#include "ui/views/placeholder.h"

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
    QCheckBox* from_model_;
    QComboBox* model_;
    operations::TrainParameters training_{.options = {.resume = true}};
    ParameterForm* form_;
    QPushButton* train_;
    std::array<CurvePlot*, 2> loss_plots_{};
    CurvePlot* codebook_plot_ = nullptr;
    Picture* sample_ = nullptr;
    QLabel* sample_title_ = nullptr;
    Placeholder* placeholder_;

    bool running_ = false;
    std::vector<LossReport> losses_;
    std::vector<TrainingPreview> previews_;
};

} // namespace arenite::ui
