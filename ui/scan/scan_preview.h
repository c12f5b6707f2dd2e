#pragma once

#include "base/array3.h"
#include "ui/views/slice_plane.h"

#include <QImage>
#include <QWidget>
#include <functional>

namespace arenite::ui {

/// A slice of a scan as its file has it, with pore tinted, and a crop box that the mouse draws.
class ScanPreview : public QWidget {
    Q_OBJECT

public:
    ScanPreview();

    void show_slice(const Array3<float>& slice, const std::function<bool(float)>& is_pore);
    void show_crop(const Box& crop);

Q_SIGNALS:
    /// Only y and x count.
    void crop_drawn(const arenite::Box& crop);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF frame() const {
        return SlicePlane().fit(shape_, rect().adjusted(4, 4, -4, -4));
    }

    QImage image_;
    Shape shape_{1, 1, 1};
    Box crop_;
    Point anchor_;
    bool dragged_ = false;
};

} // namespace arenite::ui
