#include "ui/scan/scan_preview.h"

#include "ui/colours.h"
#include "ui/figures/figure_dialog.h"
#include "ui/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace arenite::ui {

namespace {

/// `level` is 0 for the darkest grey that is shown, and 1 for that of bright grain.
QRgb tinted(double level, Phase phase) {
    // NaN comes out as the darkest.
    const int grey = 20 + (level > 0 ? static_cast<int>(std::min(200 * level, 235.0)) : 0);
    return phase == Phase::pore          ? qRgb(grey / 4, 80 + grey / 3, 180 + grey / 4)
           : phase == Phase::microporous ? qRgb(40 + grey / 2, 120 + grey / 2, 70 + grey / 2)
                                         : qRgb(grey, grey, grey);
}

} // namespace

ScanPreview::ScanPreview(Axis normal) : plane_{normal} {
    add_figure_menu(this);
    named(this,
          normal == Axis::z ? QString("scan_preview")
                            : QString("scan_preview_%1").arg(name(normal)),
          tr("Drag to draw the crop, and click to move the other planes. Scroll to move this one, "
             "Ctrl+scroll to zoom, and right-drag to move."));
    setMinimumSize(100, 100);
    setCursor(Qt::CrossCursor);
}

void ScanPreview::show_scene(const PreviewScene& scene) {
    shape_ = scene.overview->scan.shape();
    crop_ = scene.crop;
    crosshair_ = scene.crosshair;
    const Axis normal = plane_.normal;
    const Index slice = crosshair_[normal];
    image_ = QImage(static_cast<int>(shape_[plane_.right()]),
                    static_cast<int>(shape_[plane_.down()]), QImage::Format_RGB32);
    const double lowest = scene.rock->histogram().quantile(0.002);
    const double range = std::max(scene.rock->histogram().quantile(0.97) - lowest,
                                  1e-3 * (scene.rock->histogram().highest() - lowest));
    // `phases` holds the slices of `place` from `first` on, or is empty.
    const auto paint = [&](const Scan& scan, const Box& place, const Array3<std::uint8_t>& phases,
                           Index first) {
        const Point start = moved({}, normal, slice - place.begin[normal]);
        const Index width = place.shape()[plane_.right()];
        const Index step = strides(scan.shape())[plane_.right()];
        const Index phase_step = strides(phases.shape())[plane_.right()];
        std::visit(
            [&](const auto& samples) {
                for (Index line = 0; line < place.shape()[plane_.down()]; ++line) {
                    const Point at = moved(start, plane_.down(), line);
                    const auto* greys = &samples[at];
                    const std::uint8_t* labels =
                        phases.size() > 0 ? &phases[moved(at, normal, -first)] : nullptr;
                    QRgb* pixels = reinterpret_cast<QRgb*>(image_.scanLine(
                                       static_cast<int>(place.begin[plane_.down()] + line))) +
                                   place.begin[plane_.right()];
                    for (Index pixel = 0; pixel < width; ++pixel) {
                        pixels[pixel] = tinted(
                            (static_cast<double>(greys[pixel * step]) - lowest) / range,
                            labels != nullptr ? static_cast<Phase>(labels[pixel * phase_step])
                                              : Phase::solid);
                    }
                }
            },
            scan.samples);
    };

    if (crop_.shape() != shape_) {
        paint(scene.overview->scan, {{}, shape_}, {}, 0);
    }
    if (slice >= crop_.begin[normal] && slice < crop_.end[normal]) {
        // A watershed reaches a few voxels across the slice.
        Box slab{{}, crop_.shape()};
        slab.begin[normal] = std::max<Index>(slice - crop_.begin[normal] - 3, 0);
        slab.end[normal] = std::min(slice - crop_.begin[normal] + 4, slab.end[normal]);
        paint(scene.rock->scan(), crop_,
              scene.options ? scene.rock->phases(*scene.options, slab, {}, {}) : PoreMask(),
              slab.begin[normal]);
    }
    update();
}

void ScanPreview::reset_zoom() {
    zoom_ = 1;
    shift_ = {};
    update();
}

QRectF ScanPreview::frame() const {
    const QRectF fitted = plane_.fit(shape_, rect().adjusted(4, 4, -4, -4));
    QRectF zoomed({}, fitted.size() * zoom_);
    zoomed.moveCenter(fitted.center() + shift_);
    return zoomed;
}

Point ScanPreview::point_under(QPointF position) const {
    return plane_.point_under(position, frame(), shape_, crosshair_[plane_.normal]);
}

void ScanPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), ground_of(this));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, frame().width() < image_.width());
    painter.drawImage(frame(), image_);
    const QRectF kept = plane_.rectangle_of(crop_, frame(), shape_);
    QPainterPath outside;
    outside.addRect(frame());
    outside.addRect(kept);
    painter.fillPath(outside, QColor(0, 0, 0, 130));
    painter.setPen(QPen(colours::crosshair, 2));
    painter.drawRect(kept);
    const QPointF centre = plane_.square_of(crosshair_, frame(), shape_).center();
    painter.setPen(QPen(colours::crosshair, 1, Qt::DotLine));
    painter.drawLine(QPointF(frame().left(), centre.y()), QPointF(frame().right(), centre.y()));
    painter.drawLine(QPointF(centre.x(), frame().top()), QPointF(centre.x(), frame().bottom()));
    const QString caption =
        QString("%1 right, %2 down").arg(name(plane_.right()), name(plane_.down()));
    const QRect tag = fontMetrics()
                          .boundingRect(caption)
                          .translated(8, 4 + fontMetrics().height())
                          .adjusted(-3, 0, 3, 0);
    painter.fillRect(tag, QColor(0, 0, 0, 160));
    painter.setPen(Qt::white);
    painter.drawText(tag, Qt::AlignCenter, caption);
}

void ScanPreview::mousePressEvent(QMouseEvent* event) {
    pressed_ = event->position();
    anchor_ = point_under(pressed_);
    dragged_ = false;
}

void ScanPreview::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::RightButton)) {
        shift_ += event->position() - std::exchange(pressed_, event->position());
    } else if (Box box = box_between(anchor_, point_under(event->position()));
               box.shape()[plane_.right()] > 2 && box.shape()[plane_.down()] > 2) {
        dragged_ = true;
        box.begin[plane_.normal] = crop_.begin[plane_.normal];
        box.end[plane_.normal] = crop_.end[plane_.normal];
        crop_ = box;
    }
    update();
}

void ScanPreview::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(dragged_, false)) {
        Q_EMIT crop_drawn(crop_);
    } else if (event->button() == Qt::LeftButton) {
        Q_EMIT crosshair_moved(anchor_);
    }
}

void ScanPreview::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    reset_zoom();
}

void ScanPreview::wheelEvent(QWheelEvent* event) {
    const int turn = event->angleDelta().y();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPointF from_centre = event->position() - frame().center();
        const double before =
            std::exchange(zoom_, std::clamp(zoom_ * std::pow(1.0015, turn), 1.0, 64.0));
        shift_ = zoom_ > 1 ? shift_ + from_centre * (1 - zoom_ / before) : QPointF();
        update();
    } else if (turn != 0) {
        Point to = crosshair_;
        to[plane_.normal] += turn > 0 ? -1 : 1;
        Q_EMIT crosshair_moved(nearest_within(to, shape_));
    }
}

} // namespace arenite::ui
