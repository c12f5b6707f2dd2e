#include "ui/plots/plot_grid.h"

#include <QGridLayout>

namespace arenite::ui {

PlotGrid::PlotGrid(const char* name) : grid_(new QGridLayout(this)) {
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    grid_->setContentsMargins(6, 6, 6, 2);
}

void PlotGrid::show_figures(const std::vector<Figure>& figures) {
    while (plots_.size() < figures.size()) {
        plots_.push_back(new CurvePlot(text("{}_{}", objectName().toStdString(), plots_.size()).c_str(), {}));
        plots_.back()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid_->addWidget(plots_.back());
    }
    const int columns = static_cast<int>(figures.size() <= 3 ? std::max<std::size_t>(figures.size(), 1) : (figures.size() + 1) / 2);
    // Plots of many curves have the same ones, and one legend leaves the others free.
    std::vector<std::string> named;
    for (int place = 0; CurvePlot* plot : plots_) {
        const bool used = std::cmp_less(place, figures.size());
        grid_->removeWidget(plot);
        grid_->addWidget(plot, used ? place / columns : 0, used ? place % columns : 0);
        plot->setVisible(used);
        if (used) {
            const Figure& figure = figures[place];
            std::vector<std::string> names;
            for (const Curve& curve : figure.curves) {
                if (curve.in_legend && !curve.name.empty()) {
                    names.push_back(curve.name);
                }
            }
            std::ranges::sort(names);
            const bool shared = names.size() > 2 && std::ranges::includes(named, names);
            named = shared ? named : names;
            const bool same = plot->shown().title == figure.title && plot->shown().y_title == figure.y_title;
            plot->share_legend(shared);
            plot->show_figure(figure);
            if (!same) {
                plot->reset_zoom();
            }
        }
        ++place;
    }
}

} // namespace arenite::ui
