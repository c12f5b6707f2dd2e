#include "ui/views/slice_view.h"

#include "base/units.h"
#include "ui/colours.h"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

namespace arenite::ui {

namespace {

constexpr int margin = 8;

QImage slice_image(const PoreMask& pores, SlicePlane plane, Index slice) {
    QImage image(static_cast<int>(pores.shape()[plane.right()]),
                 static_cast<int>(pores.shape()[plane.down()]), QImage::Format_Indexed8);
    image.setColorTable({colours::grain.rgb(), colours::pore.rgb()});
    for (int row = 0; row < image.height(); ++row) {
        uchar* line = image.scanLine(row);
        for (int column = 0; column < image.width(); ++column) {
            line[column] = pores[plane.point(slice, column, row)];
        }
    }
    return image;
}

} // namespace

SliceView::SliceView(Axis normal) : plane_{normal} {
    setObjectName(QString("slice_") + name(normal));
    setToolTip(tr("Pore is blue. Click to move the crosshair; scroll to move the slice."));
    setMinimumSize(160, 160);
}

void SliceView::show_slice(const Rock& rock, Point crosshair) {
    if (rock.pores != rock_.pores || crosshair[plane_.normal] != crosshair_[plane_.normal]) {
        image_ = slice_image(*rock.pores, plane_, crosshair[plane_.normal]);
    }
    rock_ = rock;
    crosshair_ = crosshair;
    update();
}

void SliceView::set_plain() {
    plain_ = true;
    setToolTip({});
}

QRectF SliceView::frame() const {
    const int caption = fontMetrics().height() + margin;
    return plane_.fit(rock_.pores->shape(), rect().adjusted(margin, caption, -margin, -caption));
}

void SliceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours::view_background);
    if (!rock_.pores) {
        return;
    }
    const QRectF area = frame();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < 3 * image_.width());
    painter.drawImage(area, image_);
    if (plain_) {
        return;
    }

    const QPointF centre = plane_.square_of(crosshair_, area, rock_.pores->shape()).center();
    QColor line = colours::crosshair;
    line.setAlpha(150);
    painter.setPen(line);
    painter.drawLine(QLineF(area.left(), centre.y(), area.right() - 1, centre.y()));
    painter.drawLine(QLineF(centre.x(), area.top(), centre.x(), area.bottom() - 1));

    painter.setPen(colours::view_text);
    const QRect captions = rect().adjusted(margin, margin / 2, -margin, -margin / 2);
    painter.drawText(captions, Qt::AlignTop | Qt::AlignLeft,
                     QString("%1 = %2").arg(name(plane_.normal)).arg(crosshair_[plane_.normal]));
    painter.drawText(captions, Qt::AlignTop | Qt::AlignRight,
                     QString("%1 →   %2 ↓").arg(name(plane_.right()), name(plane_.down())));
    paint_scale_bar(painter);
}

void SliceView::paint_scale_bar(QPainter& painter) const {
    // The longest of 1, 2 and 5 times a power of ten that fits a third of the slice.
    const double across_um = image_.width() * rock_.voxel_m / units::micrometre;
    const double decade = std::pow(10, std::floor(std::log10(across_um / 3)));
    const double fits = across_um / 3 / decade;
    const double length_um = decade * (fits >= 5 ? 5 : fits >= 2 ? 2 : 1);

    const QRectF area = frame();
    const double middle = area.bottom() + (fontMetrics().height() + margin) / 2.0;
    const QRectF bar(area.left(), middle - 1.5, area.width() * length_um / across_um, 3);
    painter.fillRect(bar, colours::view_text);
    painter.drawText(QRectF(bar.right() + margin, middle - 20, 200, 40), Qt::AlignVCenter,
                     length_um >= 1000 ? tr("%1 mm").arg(length_um / 1000)
                                       : tr("%1 µm").arg(length_um));
}

void SliceView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void SliceView::mouseMoveEvent(QMouseEvent* event) {
    if (rock_.pores && event->buttons().testFlag(Qt::LeftButton)) {
        Q_EMIT crosshair_moved(plane_.point_under(event->position(), frame(), rock_.pores->shape(),
                                                  crosshair_[plane_.normal]));
    }
}

void SliceView::wheelEvent(QWheelEvent* event) {
    if (!rock_.pores) {
        return;
    }
    // A touchpad sends parts of a notch.
    const auto notches = std::div(wheel_remainder_ + event->angleDelta().y(),
                                  int{QWheelEvent::DefaultDeltasPerStep});
    wheel_remainder_ = notches.rem;
    Point to = crosshair_;
    to[plane_.normal] = std::clamp<Index>(to[plane_.normal] - notches.quot, 0,
                                          rock_.pores->shape()[plane_.normal] - 1);
    Q_EMIT crosshair_moved(to);
}

} // namespace arenite::ui
