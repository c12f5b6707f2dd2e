#include "ui/plots/comparison_view.h"

#include "study/rock/comparison_figures.h"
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
    for (int row = 0; const std::vector<std::string>& words : headline_rows(rocks)) {
        figures_->setVerticalHeaderItem(row, new QTableWidgetItem(qt(words.front())));
        for (int column = 0; column < figures_->columnCount(); ++column) {
            auto* cell = new QTableWidgetItem(qt(words.at(column + 1)));
            cell->setTextAlignment(Qt::AlignCenter);
            figures_->setItem(row, column, cell);
        }
        ++row;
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
