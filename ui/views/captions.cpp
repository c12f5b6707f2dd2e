#include "ui/views/captions.h"

#include "ui/widgets.h"

#include <QVBoxLayout>
#include <cmath>

namespace arenite::ui {

namespace {

constexpr QColor ground{0x20, 0x24, 0x2b, 200};

QRect inside(const QRect& view) {
    return view.adjusted(caption_margin, caption_margin, -caption_margin, -caption_margin);
}

} // namespace

Captions::Captions(QWidget* view, std::function<void(QPainter&)> paint) : paint_(std::move(paint)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->addWidget(this);
}

void Captions::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_(painter);
}

void paint_caption(QPainter& painter, const QRect& view, Qt::Alignment corner,
                   const QString& words) {
    const QRect box = painter.boundingRect(inside(view), static_cast<int>(corner), words);
    painter.fillRect(box.adjusted(-3, -1, 3, 1), ground);
    painter.setPen(colours::view_text);
    painter.drawText(box, static_cast<int>(corner), words);
}

void paint_scale_bar(QPainter& painter, const QRect& view, double um_per_pixel) {
    // The longest of 1, 2 and 5 times a power of ten that fits a fifth of the view.
    const double room_um = view.width() * um_per_pixel / 5;
    const double decade = std::pow(10, std::floor(std::log10(room_um)));
    const double length_um = decade * (room_um >= 5 * decade ? 5 : room_um >= 2 * decade ? 2 : 1);
    const QRectF bar(caption_margin, inside(view).bottom() - 2, length_um / um_per_pixel, 3);
    painter.fillRect(bar.adjusted(-3, -3, 3, 3), ground);
    painter.fillRect(bar, colours::view_text);
    paint_caption(painter, view.adjusted(0, 0, 0, -7), Qt::AlignLeft | Qt::AlignBottom,
                  length_um >= 1000 ? QString("%1 mm").arg(length_um / 1000)
                                    : QString("%1 µm").arg(length_um));
}

void paint_legend(QPainter& painter, const QRect& view, const CellOverlay& overlay) {
    const int line = painter.fontMetrics().height();
    QRect box(0, 0, std::max(6 * line, painter.fontMetrics().horizontalAdvance(overlay.title)),
              2 * line + 8);
    box.moveBottomRight(inside(view).bottomRight());
    painter.fillRect(box.adjusted(-3, -1, 3, 1), ground);
    QLinearGradient ramp(box.topLeft(), box.topRight());
    for (double stop = 0; const QColor& colour : overlay.ramp) {
        ramp.setColorAt(stop++ / static_cast<double>(overlay.ramp.size() - 1), colour);
    }
    painter.fillRect(box.adjusted(0, line, 0, -line), ramp);
    painter.setPen(colours::view_text);
    painter.drawText(box, Qt::AlignTop | Qt::AlignHCenter, overlay.title);
    painter.drawText(box, Qt::AlignBottom | Qt::AlignLeft, figure(overlay.lowest, 2));
    painter.drawText(box, Qt::AlignBottom | Qt::AlignRight, figure(overlay.highest, 2));
}

} // namespace arenite::ui
