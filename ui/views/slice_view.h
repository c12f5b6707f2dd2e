#pragma once

#include "base/rock.h"
#include "ui/views/slice_plane.h"

#include <QImage>
#include <QWidget>

namespace arenite::ui {

/// One orthoslice through a crosshair. A click moves the crosshair, and the wheel the slice.
class SliceView : public QWidget {
    Q_OBJECT
public:
    explicit SliceView(Axis normal);

    void show_slice(const Rock& rock, Point crosshair);
    /// Leaves out the crosshair and the captions.
    void set_plain();

Q_SIGNALS:
    void crosshair_moved(arenite::Point to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QRectF frame() const;
    void paint_scale_bar(QPainter& painter) const;

    SlicePlane plane_;
    Rock rock_;
    Point crosshair_;
    QImage image_;
    bool plain_ = false;
    int wheel_remainder_ = 0;
};

} // namespace arenite::ui
