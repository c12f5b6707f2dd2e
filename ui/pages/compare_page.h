#pragma once

#include "study/sweep/sweep.h"
#include "ui/pages/page.h"
#include "ui/plots/plot_grid.h"
#include "ui/views/placeholder.h"

class QLineEdit;
class QTableWidget;

namespace arenite::ui {

/// Sets results side by side, and makes more of them by sweeps.
class ComparePage : public Page {
    Q_OBJECT

public:
    explicit ComparePage(Workbench& workbench);

private:
    struct List {
        QComboBox* key;
        QLineEdit* values;
    };

    void refresh() override;
    void add_sweep_controls();
    void list_parameters();
    void run_sweep();
    void show_sweep(const Item& item);
    void show_table();
    /// In the order of the table's rows.
    [[nodiscard]] std::vector<Case> sorted_cases() const;

    /// With none, all results are compared.
    std::vector<std::string> chosen_;
    std::vector<Case> cases_;
    std::vector<Item> unchecked_;
    Process process_ = Process::drainage;
    Sweep sweep_;

    QLabel* scope_ = nullptr;
    QPushButton* check_ = nullptr;
    QCheckBox* logarithmic_ = nullptr;
    QComboBox* source_ = nullptr;
    ParameterForm* operation_ = nullptr;
    std::array<List, 2> lists_{};
    QTableWidget* table_;
    PlotGrid* plots_ = new PlotGrid("case_plot");
    Placeholder* placeholder_ = nullptr;
};

} // namespace arenite::ui
