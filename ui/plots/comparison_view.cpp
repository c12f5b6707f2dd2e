#include "ui/plots/comparison_view.h"

#include "study/rock/comparison_figures.h"
#include "study/rock/envelope.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTableWidget>
#include <cmath>

namespace arenite::ui {

ComparisonView::ComparisonView()
    : figures_(named(new QTableWidget(3, headline_titles.size()), "figures",
                     tr("Generated figures are means over the realisations. In the plots real rock "
                        "is dashed, and a band spans the realisations. The manual's page on the "
                        "window defines each misfit."))),
      plots_{new CurvePlot("s2_plot", Qt::AlignTop | Qt::AlignRight),
             new CurvePlot("porosity_plot", Qt::AlignTop | Qt::AlignLeft),
             new CurvePlot("sizes_plot", Qt::AlignBottom | Qt::AlignRight),
             new CurvePlot("k_plot", Qt::AlignBottom | Qt::AlignLeft),
             new CurvePlot("pc_plot", Qt::AlignTop | Qt::AlignRight),
             new CurvePlot("kr_plot", Qt::AlignTop | Qt::AlignHCenter)} {
    figures_->setHorizontalHeaderLabels({headline_titles.begin(), headline_titles.end()});
    figures_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    figures_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    figures_->verticalHeader()->setMinimumSectionSize(fontMetrics().height());
    figures_->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    figures_->setFixedHeight(4 * (fontMetrics().height() + 6));
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(6, 6, 6, 2);
    layout->addWidget(figures_, 0, 0, 1, 3);
    for (int place = 0; CurvePlot* plot : plots_) {
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        layout->addWidget(plot, 1 + place / 3, place % 3);
        layout->setRowStretch(1 + place / 3, 1);
        ++place;
    }
}

void ComparisonView::show_table(const Comparison& rocks) {
    std::vector<std::vector<double>> all(rocks.generated.size());
    std::ranges::transform(rocks.generated, all.begin(), headline_values);
    const std::vector<double> unknown(headline_titles.size(), gap);
    const std::vector<double> real = rocks.real ? headline_values(*rocks.real) : unknown;
    const std::vector<double> made = all.empty() ? unknown : envelope_of(all).mean;
    figures_->setVerticalHeaderLabels(
        {qt(rocks.real_name), tr("Generated (%1)").arg(all.size()), tr("Difference")});
    for (int column = 0; column < figures_->columnCount(); ++column) {
        const double percent = 100 * (made[column] - real[column]) / std::abs(real[column]);
        for (int row = 0; const QString& words :
                          {figure(real[column]), figure(made[column]),
                           std::isfinite(percent) ? qt(text("{:+.1f}%", percent)) : figure(gap)}) {
            auto* cell = new QTableWidgetItem(words);
            cell->setTextAlignment(Qt::AlignCenter);
            figures_->setItem(row++, column, cell);
        }
    }
}

void ComparisonView::show_rocks(const Comparison& rocks, Process process, bool logarithmic) {
    show_table(rocks);
    for (std::size_t place = 0;
         const Figure& each : {s2_figure(rocks), cell_porosity_figure(rocks), sizes_figure(rocks),
                               permeability_figure(rocks), pc_figure(rocks, process),
                               kr_figure(rocks, process, logarithmic)}) {
        plots_.at(place++)->show_figure(each);
    }
}

} // namespace arenite::ui
