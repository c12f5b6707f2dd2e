#include "ui/plots/plot_grid.h"
#include "base/text.h"
#include "ui/plots/legend.h"

#include <QGridLayout>

namespace arenite::ui {

PlotGrid::PlotGrid(const char* name) : grid_(new QGridLayout), legend_(new LegendStrip) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 2);
    column->addLayout(grid_, 1);
    column->addWidget(legend_);
}

void PlotGrid::show_figures(const std::vector<Figure>& figures, std::vector<Curve> shared_legend) {
    while (plots_.size() < figures.size()) {
        plots_.push_back(
            new CurvePlot(text("{}_{}", objectName().toStdString(), plots_.size()).c_str(), {}));
        plots_.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    const int columns = static_cast<int>(
        figures.size() <= 3 ? std::max<std::size_t>(figures.size(), 1) : (figures.size() + 1) / 2);
    for (int place = 0; CurvePlot* plot : plots_) {
        const bool used = std::cmp_less(place, figures.size());
        grid_->removeWidget(plot);
        grid_->addWidget(plot, used ? place / columns : 0, used ? place % columns : 0);
        plot->setVisible(used);
        if (used) {
            const Figure& figure = figures[place];
            const bool same =
                plot->shown().title == figure.title && plot->shown().y_title == figure.y_title;
            plot->share_legend(std::ranges::all_of(legend_entries(figure), [&](const Curve& entry) {
                return std::ranges::contains(shared_legend, entry.name, &Curve::name);
            }));
            plot->show_figure(figure);
            if (!same) {
                plot->reset_zoom();
            }
        }
        ++place;
    }
    legend_->show_entries(std::move(shared_legend));
}

} // namespace arenite::ui
