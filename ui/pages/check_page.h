#pragma once

#include "ui/pages/fields.h"
#include "ui/pages/page.h"
#include "ui/plots/comparison.h"
#include "ui/views/hinted.h"
#include "ui/views/network_view.h"

#include <QPlainTextEdit>
#include <QSlider>
#include <QTabWidget>

namespace arenite::ui {

/// Compares generated rock with its scan, plays CO2 into its network, and holds other measurements.
class CheckPage : public Page {
    Q_OBJECT

public:
    explicit CheckPage(Workbench& workbench);

    void check();

private:
    void refresh() override;
    void add_measurements();
    QWidget* make_invasion();
    /// The rock or the scan, as the user has chosen.
    [[nodiscard]] const Item* subject() const;
    [[nodiscard]] ComparedRocks gather(QStringList& warnings) const;
    void show_network();
    void show_fluids();

    QComboBox* axis_;
    FluidFields fluids_;
    QComboBox* process_ = nullptr;
    QCheckBox* logarithmic_ = nullptr;
    QComboBox* subject_ = nullptr;
    QLabel* warning_ = plain_label();
    QTabWidget* tabs_ = new QTabWidget;
    Comparison* comparison_ = new Comparison;
    NetworkView* network_ = new NetworkView;
    QSlider* saturation_ = new QSlider(Qt::Horizontal);
    QLabel* saturation_label_ = plain_label();
    QCheckBox* only_gas_ = new QCheckBox(tr("CO₂ only"));
    QPlainTextEdit* report_ = new QPlainTextEdit;
    std::array<Hinted*, 3> hinted_{};
    std::string shown_network_;
    std::string shown_report_;
    /// The brine saturation at the start and the end of the process.
    std::pair<double, double> sw_range_{1, 1};
};

} // namespace arenite::ui
