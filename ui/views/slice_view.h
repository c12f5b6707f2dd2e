#pragma once

#include "ui/figures/drawable.h"
#include "ui/views/rock_overlays.h"
#include "ui/views/slice_plane.h"

namespace arenite::ui {

struct SliceLook {
    std::shared_ptr<const ViewedRock> rock = nullptr;
    std::shared_ptr<const Levels> levels = nullptr;
    std::shared_ptr<const Palette> palette = nullptr;
    Point crosshair = {};
    bool shows_crosshair = true;
    bool shows_legend = false;

    bool operator==(const SliceLook&) const = default;
};

/// One orthoslice through a crosshair.
class SliceView : public QWidget, public Drawable {
    Q_OBJECT

public:
    explicit SliceView(Axis normal);

    /// The crosshair must lie in the rock.
    void show_look(const SliceLook& look);
    Strokes strokes(QSize size, const Paper& paper) override;

Q_SIGNALS:
    void crosshair_moved(arenite::Point to);
    void pointed_at(arenite::Point voxel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] Shape shape() const { return look_.rock->rock.shape(); }
    [[nodiscard]] QRectF frame(QSize size) const;
    const QImage& image();
    void paint(QPainter& painter, QSize size, bool with_legend);

    SlicePlane plane_;
    SliceLook look_;
    /// For each pixel, 256 times its phase and its level. New colours need no new reading of the
    /// voxels. Each of these is empty while it is out of date.
    Array3<std::uint16_t> codes_;
    QImage image_;
    double zoom_ = 1;
    QPointF pan_;
    QPointF pointer_;
    int wheel_remainder_ = 0;
};

} // namespace arenite::ui
