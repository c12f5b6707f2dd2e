#include "ui/views/captions.h"

#include "ui/widgets.h"

#include <QVBoxLayout>
#include <cmath>

namespace arenite::ui {

namespace {

QColor backing_of(const QPainter& painter) {
    QColor colour = painter.background().color();
    colour.setAlpha(200);
    return colour;
}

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
    painter.setBackground(colours::view_background);
    paint_(painter);
}

QColor ink_of(const QPainter& painter) {
    return painter.background().color().lightness() > 128 ? QColor(Qt::black) : colours::view_text;
}

void paint_caption(QPainter& painter, const QRect& view, Qt::Alignment corner,
                   const QString& words) {
    const QRect box = painter.boundingRect(inside(view), static_cast<int>(corner), words);
    painter.fillRect(box.adjusted(-3, -1, 3, 1), backing_of(painter));
    painter.setPen(ink_of(painter));
    painter.drawText(box, static_cast<int>(corner), words);
}

void paint_scale_bar(QPainter& painter, const QRect& view, double um_per_pixel) {
    // The longest of 1, 2 and 5 times a power of ten that fits a fifth of the view.
    const double room_um = view.width() * um_per_pixel / 5;
    const double decade = std::pow(10, std::floor(std::log10(room_um)));
    const double length_um = decade * (room_um >= 5 * decade ? 5 : room_um >= 2 * decade ? 2 : 1);
    const QRectF bar(caption_margin, inside(view).bottom() - 2, length_um / um_per_pixel, 3);
    painter.fillRect(bar.adjusted(-3, -3, 3, 3), backing_of(painter));
    painter.fillRect(bar, ink_of(painter));
    paint_caption(painter, view.adjusted(0, 0, 0, -7), Qt::AlignLeft | Qt::AlignBottom,
                  length_um >= 1000 ? QString("%1 mm").arg(length_um / 1000)
                                    : QString("%1 µm").arg(length_um));
}

void paint_legend(QPainter& painter, const QRect& view, const Palette& palette) {
    const QFontMetrics metrics(painter.font());
    const int line = metrics.height();
    QRect box(0, 0, 0, line * static_cast<int>(palette.classes.size()));
    for (const ColourClass& each : palette.classes) {
        box.setWidth(std::max(box.width(), line + metrics.horizontalAdvance(each.name) + 2));
    }
    if (palette.scale) {
        box.setSize({std::max(6 * line, metrics.horizontalAdvance(palette.scale->title) + 2),
                     2 * line + 8});
    }
    if (box.isEmpty()) {
        return;
    }
    // Above the view's button.
    box.moveBottomRight(inside(view).bottomRight() - QPoint(0, line - 2));
    painter.fillRect(box.adjusted(-3, -1, 3, 1), backing_of(painter));
    painter.setPen(ink_of(painter));
    for (QRect row(box.topLeft(), QSize(box.width(), line));
         const ColourClass& each : palette.classes) {
        painter.fillRect(row.left(), row.top() + 3, line - 6, line - 6, each.colour);
        painter.drawText(row.adjusted(line, 0, 0, 0), Qt::AlignVCenter, each.name);
        row.translate(0, line);
    }
    if (const std::optional<ColourScale>& scale = palette.scale) {
        QLinearGradient ramp(box.topLeft(), box.topRight());
        for (double stop = 0; const QColor& colour : scale->ramp) {
            ramp.setColorAt(stop++ / static_cast<double>(scale->ramp.size() - 1), colour);
        }
        painter.fillRect(box.adjusted(0, line, 0, -line), ramp);
        painter.drawText(box, Qt::AlignTop | Qt::AlignHCenter, scale->title);
        painter.drawText(box, Qt::AlignBottom | Qt::AlignLeft, figure(scale->lowest, 2));
        painter.drawText(box, Qt::AlignBottom | Qt::AlignRight, figure(scale->highest, 2));
        if (scale->logarithmic) {
            painter.drawText(box, Qt::AlignBottom | Qt::AlignHCenter, QObject::tr("log"));
        }
    }
}

} // namespace arenite::ui
