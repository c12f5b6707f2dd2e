#include "ui/pages/page.h"
#include "ui/figures/drawable.h"

#include <QScrollArea>

namespace arenite::ui {

Page::Page(Workbench& workbench)
    : bench(workbench), document(workbench.document), controls(*new Form), footer(*new Form) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(&controls);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* side = new QWidget;
    side->setFixedWidth(std::max(300, 20 * fontMetrics().height()));
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(scroll, 1);
    // Otherwise a note that appears takes its room from the buttons.
    footer.layout()->setSizeConstraints(QLayout::SetDefaultConstraint, QLayout::SetMinimumSize);
    column->addWidget(&footer);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(side);
    connect(&document, &Document::changed, this, &Page::refresh_if_seen);
}

void Page::set_view(QWidget* view) {
    offer_as_figure(this, tr("All views of the page"));
    qobject_cast<QHBoxLayout*>(layout())->addWidget(view, 1);
}

void Page::showEvent(QShowEvent* /*event*/) {
    refresh_if_seen();
}

void Page::refresh_if_seen() {
    if (isVisible()) {
        refresh();
    }
}

ParameterForm* Page::add_parameters(const Parameters& list, const std::string& prefix) {
    ParameterForm* form = controls.add(new ParameterForm(list, prefix));
    connect(form, &Form::changed, this, &Page::refresh_if_seen);
    return form;
}

} // namespace arenite::ui
