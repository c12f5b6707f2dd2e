#include "ui/plots/axes_dialog.h"
#include "ui/parameter_form.h"

#include <QDialog>
#include <QPushButton>
#include <QVBoxLayout>

namespace arenite::ui {

void ask_for_axes(CurvePlot* plot) {
    const PlotView& view = plot->view();
    const auto ends = std::make_shared<std::array<double, 4>>(
        std::array{view.x.from, view.x.to, view.y.from, view.y.to});
    for (double& end : *ends) {
        end = QString::number(end, 'g', 6).toDouble();
    }
    Parameters list;
    for (std::size_t place = 0; const char* key : {"x_from", "x_to", "y_from", "y_to"}) {
        list.emplace_back(&ends->at(place), key, place % 2 == 0 ? "From" : "To",
                          "An end of the axis.")
            .heading = place < 2 ? plot->shown().x_title : plot->shown().y_title;
        ++place;
    }
    auto* dialog = new QDialog(plot);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Axes"));
    dialog->setMinimumWidth(18 * plot->fontMetrics().height());
    auto* form = new ParameterForm(list, "axes_");
    QPushButton* close =
        make_button({{"close_axes", QObject::tr("Close"), QObject::tr("Keep these ranges")},
                     [dialog] { dialog->accept(); }});
    close->setAutoDefault(false);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(form);
    column->addWidget(close, 0, Qt::AlignRight);
    QObject::connect(form, &Form::changed, plot, [plot, ends] {
        plot->zoom_to({ends->at(0), ends->at(1)}, {ends->at(2), ends->at(3)});
        Q_EMIT plot->zoomed();
    });
    dialog->open();
}

} // namespace arenite::ui
