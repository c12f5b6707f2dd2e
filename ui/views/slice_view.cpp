#include "ui/views/slice_view.h"

#include "base/units.h"
#include "ui/figures/figure_dialog.h"
#include "ui/views/captions.h"

#include <QMouseEvent>
#include <QPaintEngine>
#include <QPointer>

namespace arenite::ui {

SliceView::SliceView(Axis normal) : plane_{normal} {
    named(this, QString("slice_") + name(normal),
          tr("Click to move the crosshair, and scroll to move the slice. Scroll with Ctrl to zoom, "
             "and drag with the right button to move."));
    setMinimumSize(120, 120);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    add_figure_menu(this);
}

void SliceView::show_look(const SliceLook& look) {
    if (look.rock != look_.rock || look.levels != look_.levels ||
        look.crosshair[plane_.normal] != look_.crosshair[plane_.normal]) {
        codes_ = {};
    }
    if (codes_.size() == 0 || look.palette != look_.palette) {
        image_ = {};
    }
    if (std::exchange(look_, look) != look) {
        update();
    }
}

QRectF SliceView::frame(QSize size) const {
    QRectF area = plane_.fit(shape(), QRectF({}, QSizeF(size) * zoom_));
    const double enlarged =
        area.width() / plane_.fit(shape(), QRectF({}, QSizeF(this->size()) * zoom_)).width();
    area.moveCenter(QRectF({}, size).center() + pan_ * enlarged);
    return area;
}

const QImage& SliceView::image() {
    // A longer slice is thinned.
    constexpr Index max_side = 4096;
    const Shape pixels{1, std::min(shape()[plane_.down()], max_side),
                       std::min(shape()[plane_.right()], max_side)};
    if (codes_.size() == 0) {
        codes_ = Array3<std::uint16_t>(pixels);
        const Rock& rock = look_.rock->rock;
        std::vector<Index> columns(pixels.x);
        std::ranges::generate(columns, [&, column = Index()]() mutable {
            return column++ * shape()[plane_.right()] / pixels.x;
        });
        for (Index row = 0; row < pixels.y; ++row) {
            Point at = plane_.point(look_.crosshair[plane_.normal], 0,
                                    row * shape()[plane_.down()] / pixels.y);
            std::ranges::transform(columns, codes_.row(0, row), [&](Index column) {
                at[plane_.right()] = column;
                return 256 * label_of(rock[at]) +
                       (look_.levels ? look_.levels->at(at) : Levels::none);
            });
        }
    }
    if (image_.isNull()) {
        image_ =
            QImage(static_cast<int>(pixels.x), static_cast<int>(pixels.y), QImage::Format_RGB32);
        std::ranges::transform(codes_.values(), reinterpret_cast<QRgb*>(image_.bits()),
                               [&colours = look_.palette->in_slice](std::uint16_t code) {
                                   return colours[code / 256][code % 256];
                               });
    }
    return image_;
}

void SliceView::paint(QPainter& painter, QSize size, bool with_legend) {
    const QRect view({}, size);
    painter.fillRect(view, painter.background());
    if (!look_.rock) {
        return;
    }
    const QRectF area = frame(size);
    // Voxels stay squares while each has a pixel.
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          area.width() * painter.deviceTransform().m11() < image().width() &&
                              painter.paintEngine()->type() == QPaintEngine::Raster);
    painter.drawImage(area, image());
    const QRectF voxel = plane_.square_of(look_.crosshair, area, shape());
    if (QColor line = colours::crosshair; look_.shows_crosshair) {
        line.setAlpha(190);
        painter.fillRect(QRectF(area.left(), std::floor(voxel.center().y()), area.width(), 1),
                         line);
        painter.fillRect(QRectF(std::floor(voxel.center().x()), area.top(), 1, area.height()),
                         line);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paint_caption(painter, view, Qt::AlignTop | Qt::AlignLeft,
                  QString("%1 = %2").arg(name(plane_.normal)).arg(look_.crosshair[plane_.normal]));
    paint_caption(painter, view, Qt::AlignTop | Qt::AlignRight,
                  QString("%1 →  %2 ↓").arg(name(plane_.right()), name(plane_.down())));
    paint_scale_bar(painter, view, to_micrometres(look_.rock->rock.voxel_m()) / voxel.width());
    if (with_legend) {
        paint_legend(painter, view, *look_.palette);
    }
}

void SliceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setBackground(colours::view_background);
    paint(painter, size(), look_.shows_legend);
}

Strokes SliceView::strokes(QSize size, const Paper& paper) {
    return {[view = QPointer(this), size, paper](QPainter& painter) {
        painter.setBackground(paper.white ? QColor(Qt::white) : colours::view_background);
        if (view != nullptr) {
            view->paint(painter, size, paper.alone || view->look_.shows_legend);
        }
    }};
}

void SliceView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    mouseMoveEvent(event);
}

void SliceView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(pointer_, event->position());
    if (!look_.rock) {
        return;
    }
    const Point voxel =
        plane_.point_under(pointer_, frame(size()), shape(), look_.crosshair[plane_.normal]);
    if (event->buttons() == Qt::LeftButton) {
        Q_EMIT crosshair_moved(voxel);
    } else if (event->buttons() != Qt::NoButton && zoom_ > 1) {
        pan_ += moved;
        update();
    }
    Q_EMIT pointed_at(voxel);
}

void SliceView::wheelEvent(QWheelEvent* event) {
    if (!look_.rock) {
        return;
    }
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double before = std::exchange(
            zoom_, std::clamp(zoom_ * std::pow(1.002, event->angleDelta().y()), 1.0, 64.0));
        const QPointF fixed = event->position() - QRectF(rect()).center();
        pan_ = zoom_ == 1 ? QPointF() : fixed + (pan_ - fixed) * zoom_ / before;
        update();
        return;
    }
    // A touchpad sends parts of a notch.
    const auto notches = std::div(wheel_remainder_ + event->angleDelta().y(),
                                  int{QWheelEvent::DefaultDeltasPerStep});
    wheel_remainder_ = notches.rem;
    Point to = look_.crosshair;
    to[plane_.normal] -= notches.quot;
    Q_EMIT crosshair_moved(nearest_within(to, shape()));
}

} // namespace arenite::ui
