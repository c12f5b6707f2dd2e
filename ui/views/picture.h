#pragma once

#include "ui/colours.h"

#include <QPainter>
#include <QWidget>

namespace arenite::ui {

/// An image that fills the widget as far as its proportions allow.
class Picture : public QWidget {
public:
    void show_image(const QImage& image) {
        image_ = image;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), colours::view_background);
        QRect frame({}, image_.size().scaled(size(), Qt::KeepAspectRatio));
        frame.moveCenter(rect().center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(frame, image_);
    }

private:
    QImage image_;
};

} // namespace arenite::ui
