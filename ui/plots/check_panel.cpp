#include "ui/plots/check_panel.h"

#include "flow/network_flow.h"
#include "ui/colours.h"
#include "ui/plots/curve_plot.h"
#include "ui/widgets.h"

#include <QComboBox>
#include <QGroupBox>
#include <QHeaderView>
#include <QTabBar>
#include <QTableWidget>

namespace arenite::ui {

namespace {

struct Compared {
    QString name;
    const RockSummary* summary;
    Qt::PenStyle style;
};

const RockSummary* summary_of(const std::optional<OpenRock>& open) {
    return open && open->summary ? &*open->summary : nullptr;
}

std::array<Compared, 2> rocks_to_compare(const Workspace& workspace) {
    Compared real{QObject::tr("Scan"), summary_of(workspace.rock(RockRole::scan)), Qt::DashLine};
    const auto& model = workspace.model();
    if (!workspace.rock(RockRole::scan) && model != nullptr && model->training_rock) {
        real = {QObject::tr("Training rock"), &*model->training_rock, Qt::DashLine};
    }
    return {
        real,
        {QObject::tr("Generated"), summary_of(workspace.rock(RockRole::generated)), Qt::SolidLine}};
}

QStringList figures_of(const RockSummary* summary) {
    if (summary == nullptr) {
        return {"–", "–", "–", "–", "–"};
    }
    const double millidarcies = summary->permeability_m2 / units::millidarcy;
    return {QString::number(summary->porosity, 'f', 3),
            QString::number(summary->specific_surface_per_m / 1e3, 'g', 3),
            QString::number(summary->euler_per_m3 / 1e9, 'g', 4),
            QObject::tr("%1 along %2")
                .arg(QString::number(millidarcies, millidarcies < 100 ? 'g' : 'f',
                                     millidarcies < 100 ? 3 : 0),
                     name(summary->flow_axis)),
            summary->imbibition.sw.empty()
                ? "–"
                : QString::number(1 - summary->imbibition.sw.back(), 'f', 3)};
}

QTableWidget* figures_table() {
    const QStringList rows{QObject::tr("Porosity"), QObject::tr("Surface, 1/mm"),
                           QObject::tr("Euler number, 1/mm³"), QObject::tr("Permeability, mD"),
                           QObject::tr("Residual CO₂")};
    auto* table = new QTableWidget(static_cast<int>(rows.size()), 2);
    table->setObjectName("figures");
    table->setVerticalHeaderLabels(rows);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setFixedHeight(static_cast<int>(rows.size() + 1) * (table->fontMetrics().height() + 9));
    return table;
}

} // namespace

CheckPanel::CheckPanel(Workspace& workspace)
    : workspace_(workspace), s2_(new CurvePlot("s2_plot", tr("Lag, µm"), tr("Radial S<sub>2</sub>"),
                                               Qt::AlignTop | Qt::AlignRight)),
      kr_(new CurvePlot("kr_plot", tr("Brine saturation"), tr("Relative permeability"),
                        Qt::AlignTop | Qt::AlignHCenter)),
      figures_(figures_table()), process_(new QTabBar), warning_(plain_label()) {
    const Fluids defaults;
    auto* axis = named(new QComboBox, "flow_axis", tr("The direction of flow"));
    axis->addItems({tr("Along z"), tr("Along y"), tr("Along x")});
    auto* tension = number_box("tension", {0.1, 1000, 1, 1},
                               defaults.tension_N_per_m / units::millinewton_per_metre, tr(" mN/m"),
                               tr("The tension between CO₂ and brine"));
    auto* receding = number_box("receding", {0, 89, 5, 0}, defaults.receding_angle / units::degree,
                                tr("° receding"), tr("The contact angle in drainage"));
    auto* advancing =
        number_box("advancing", {0, 89, 5, 0}, defaults.advancing_angle / units::degree,
                   tr("° advancing"), tr("The contact angle in imbibition"));
    process_->addTab(tr("Drainage"));
    process_->addTab(tr("Imbibition"));
    process_->setDrawBase(false);
    auto* compute =
        button("compute", tr("Compute"),
               tr("Measure S₂, permeability and k_r of the scan and the generated rock"));
    kr_->setAxisScale(QwtAxis::XBottom, 0, 1);
    kr_->setAxisScale(QwtAxis::YLeft, 0, 1);

    auto* box = new QGroupBox(tr("5  Check"));
    auto* column = new QVBoxLayout(box);
    column->addLayout(row_of({axis, tension}));
    column->addLayout(row_of({receding, advancing}));
    column->addWidget(compute);
    column->addWidget(figures_);
    column->addWidget(warning_);
    column->addWidget(s2_, 2);
    column->addWidget(process_);
    column->addWidget(kr_, 3);
    (new QVBoxLayout(this))->addWidget(box);

    const auto enable = [this, compute] {
        compute->setEnabled(!workspace_.jobs().busy() && (workspace_.rock(RockRole::scan) ||
                                                          workspace_.rock(RockRole::generated)));
    };
    connect(compute, &QPushButton::clicked, this, [=, this] {
        workspace_.measure(static_cast<Axis>(axis->currentIndex()),
                           {.tension_N_per_m = tension->value() * units::millinewton_per_metre,
                            .receding_angle = receding->value() * units::degree,
                            .advancing_angle = advancing->value() * units::degree});
    });
    connect(receding, &QDoubleSpinBox::valueChanged, advancing, &QDoubleSpinBox::setMinimum);
    connect(process_, &QTabBar::currentChanged, this, &CheckPanel::show_results);
    connect(&workspace.jobs(), &JobRunner::started, this, enable);
    connect(&workspace.jobs(), &JobRunner::ended, this, enable);
    connect(&workspace, &Workspace::rock_changed, this, enable);
    connect(&workspace, &Workspace::rock_changed, this, &CheckPanel::show_results);
    connect(&workspace, &Workspace::model_changed, this, &CheckPanel::show_results);
    connect(&workspace, &Workspace::measured, this, &CheckPanel::show_results);
    enable();
    show_results();
}

void CheckPanel::show_results() {
    std::vector<Curve> s2;
    std::vector<Curve> kr;
    int column = 0;
    warning_->clear();
    for (const auto& [title, summary, style] : rocks_to_compare(workspace_)) {
        figures_->setHorizontalHeaderItem(column, new QTableWidgetItem(title));
        for (int row = 0; const QString& figure : figures_of(summary)) {
            auto* item = new QTableWidgetItem(figure);
            item->setTextAlignment(Qt::AlignCenter);
            figures_->setItem(row++, column, item);
        }
        ++column;
        if (summary == nullptr) {
            continue;
        }
        s2.push_back({title, radial_lags_um(*summary), summary->s2.radial,
                      style == Qt::SolidLine ? colours::water : palette().text().color(), style});
        const FlowCurves& flow =
            process_->currentIndex() == 0 ? summary->drainage : summary->imbibition;
        if (!flow.sw.empty() && summary->controlling_radius_voxels < resolved_radius) {
            warning_->setText(title + ": " +
                              describe_coarse_throats(summary->controlling_radius_voxels).c_str());
        }
        if (!flow.sw.empty()) {
            kr.push_back({tr("%1, CO₂").arg(title), flow.sw, flow.krg, colours::gas, style});
            kr.push_back({tr("%1, brine").arg(title), flow.sw, flow.krw, colours::water, style});
        }
    }
    warning_->setHidden(warning_->text().isEmpty());
    s2_->show_curves(s2);
    kr_->show_curves(kr);
}

} // namespace arenite::ui
