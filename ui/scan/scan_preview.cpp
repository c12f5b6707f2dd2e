#include "ui/scan/scan_preview.h"

#include "ui/colours.h"
#include "ui/widgets.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace arenite::ui {

ScanPreview::ScanPreview() {
    named(this, "scan_preview", tr("Pore is tinted blue. Drag to draw the crop box."));
    setMinimumSize(160, 160);
    setCursor(Qt::CrossCursor);
}

void ScanPreview::show_slice(const Array3<float>& slice,
                             const std::function<bool(float)>& is_pore) {
    shape_ = slice.shape();
    const Index step = std::max(shape_.y, shape_.x) / 1200 + 1;
    image_ = QImage(static_cast<int>((shape_.x + step - 1) / step),
                    static_cast<int>((shape_.y + step - 1) / step), QImage::Format_RGB32);
    const auto [lowest, highest] = std::ranges::minmax(slice.values());
    for (int row = 0; row < image_.height(); ++row) {
        auto* line = reinterpret_cast<QRgb*>(image_.scanLine(row));
        for (int column = 0; column < image_.width(); ++column) {
            const float value = slice[Point{0, row * step, column * step}];
            const int grey =
                value > lowest && value <= highest
                    ? static_cast<int>(20 + 215 * (value - lowest) / (highest - lowest))
                    : 20;
            line[column] = is_pore(value) ? qRgb(grey / 4, 80 + grey / 3, 180 + grey / 4)
                                          : qRgb(grey, grey, grey);
        }
    }
    update();
}

void ScanPreview::show_crop(const Box& crop) {
    crop_ = crop;
    update();
}

void ScanPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colours::view_background);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, frame().width() < image_.width());
    painter.drawImage(frame(), image_);
    const QRectF kept = SlicePlane().rectangle_of(crop_, frame(), shape_);
    QPainterPath outside;
    outside.addRect(frame());
    outside.addRect(kept);
    painter.fillPath(outside, QColor(0, 0, 0, 150));
    painter.setPen(QPen(colours::crosshair, 2));
    painter.drawRect(kept);
}

void ScanPreview::mousePressEvent(QMouseEvent* event) {
    anchor_ = SlicePlane().point_under(event->position(), frame(), shape_, 0);
    dragged_ = false;
}

void ScanPreview::mouseMoveEvent(QMouseEvent* event) {
    const Box box =
        box_between(anchor_, SlicePlane().point_under(event->position(), frame(), shape_, 0));
    if (box.shape().x > 2 && box.shape().y > 2) {
        dragged_ = true;
        show_crop(box);
    }
}

void ScanPreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(dragged_, false)) {
        Q_EMIT crop_drawn(crop_);
    }
}

} // namespace arenite::ui
