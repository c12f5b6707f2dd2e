#pragma once

#include "operations/preview_scan.h"
#include "ui/figures/drawable.h"
#include "ui/views/slice_plane.h"

#include <QImage>
#include <QWidget>

namespace arenite::ui {

/// What the three planes of a preview show. Points are the overview's.
struct PreviewScene {
    std::shared_ptr<const operations::ScanOverview> overview;
    /// Of `crop`.
    std::shared_ptr<const operations::Segmentation> rock;
    Box crop;
    Point crosshair;
    /// If there are none, pore is not tinted.
    std::optional<operations::ImportOptions> options;
};

/// A slice of a scan, filtered within its crop and with pore tinted. The mouse draws the crop.
class ScanPreview : public QWidget, public Drawable {
    Q_OBJECT

public:
    explicit ScanPreview(Axis normal);

    void show_scene(const PreviewScene& scene);
    void reset_zoom();
    Strokes strokes(QSize size, const Paper& paper) override {
        return as_on_screen(this, size, paper);
    }

Q_SIGNALS:
    /// Along the normal it is as it was.
    void crop_drawn(const arenite::Box& crop);
    void crosshair_moved(arenite::Point to);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QRectF frame() const;
    [[nodiscard]] Point point_under(QPointF position) const;

    SlicePlane plane_;
    QImage image_;
    Shape shape_{1, 1, 1};
    Box crop_;
    Point crosshair_;
    double zoom_ = 1;
    QPointF shift_;
    QPointF pressed_;
    Point anchor_;
    bool dragged_ = false;
};

} // namespace arenite::ui
