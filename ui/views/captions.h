#pragma once

#include "ui/views/overlay.h"

#include <QPainter>
#include <QWidget>

namespace arenite::ui {

/// Covers a view, so that QPainter can write on what OpenGL has drawn.
class Captions : public QWidget {
public:
    Captions(QWidget* view, std::function<void(QPainter&)> paint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<void(QPainter&)> paint_;
};

inline constexpr int caption_margin = 6;

// All of these stand on the painter's background, so that they can be read over rock.

/// The colour of lines and words on that background.
QColor ink_of(const QPainter& painter);
void paint_caption(QPainter& painter, const QRect& view, Qt::Alignment corner,
                   const QString& words);
/// At the bottom left.
void paint_scale_bar(QPainter& painter, const QRect& view, double um_per_pixel);
/// At the bottom right, if the palette has one.
void paint_legend(QPainter& painter, const QRect& view, const Palette& palette);

} // namespace arenite::ui
