#include "ui/figures/drawable.h"
#include "ui/colours.h"

#include <QPointer>

namespace arenite::ui {
namespace {

QRect place_in(const QWidget* group, const QWidget* view) {
    return {view->mapTo(group, QPoint()), view->size()};
}

QRect bounds_of(QWidget* group) {
    QRect bounds;
    for (const QWidget* view : drawables_in(group)) {
        bounds |= place_in(group, view);
    }
    return bounds;
}

} // namespace

QColor ground_of(const QWidget* view) {
    return view->property("on_white").toBool() ? QColor(Qt::white) : colours::view_background;
}

Strokes as_on_screen(QWidget* view, QSize size, const Paper& paper) {
    return {[widget = QPointer(view), size, paper](QPainter& painter) {
        if (widget == nullptr) {
            return;
        }
        widget->setProperty("on_white", paper.white);
        painter.fillRect(QRect({}, size), ground_of(widget));
        const QSizeF fitted = QSizeF(widget->size()).scaled(size, Qt::KeepAspectRatio);
        painter.translate((size.width() - fitted.width()) / 2,
                          (size.height() - fitted.height()) / 2);
        painter.scale(fitted.width() / widget->width(), fitted.width() / widget->width());
        widget->render(&painter, {}, {}, {});
        widget->setProperty("on_white", false);
    }};
}

std::vector<QWidget*> drawables_in(QWidget* group) {
    std::vector<QWidget*> views;
    for (QWidget* widget : group->findChildren<QWidget*>() + QList{group}) {
        if (widget->isVisible() && dynamic_cast<Drawable*>(widget) != nullptr) {
            views.push_back(widget);
        }
    }
    return views;
}

QSize size_on_screen(QWidget* group) {
    return bounds_of(group).size();
}

Strokes strokes_of(QWidget* group, QSize size, Paper paper) {
    const std::vector<QWidget*> views = drawables_in(group);
    const QRect bounds = bounds_of(group);
    const QTransform stretch = QTransform::fromScale(1.0 * size.width() / bounds.width(),
                                                     1.0 * size.height() / bounds.height());
    paper.alone = views.size() == 1;
    Strokes all{
        [size, ground = paper.white ? QColor(Qt::white) : group->palette().window().color()](
            QPainter& painter) { painter.fillRect(QRect({}, size + QSize(1, 1)), ground); }};
    for (QWidget* view : views) {
        const QRect area = stretch.mapRect(place_in(group, view).translated(-bounds.topLeft()));
        for (auto& stroke :
             dynamic_cast<Drawable*>(view)->strokes(area.size().expandedTo({1, 1}), paper)) {
            all.emplace_back(
                [area, font = view->font(), draw = std::move(stroke)](QPainter& painter) {
                    painter.save();
                    painter.setClipRect(area);
                    painter.translate(area.topLeft());
                    painter.setFont(font);
                    draw(painter);
                    painter.restore();
                });
        }
    }
    return all;
}

} // namespace arenite::ui
