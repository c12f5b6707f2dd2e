#pragma once

#include "ui/views/rock_cache.h"
#include "ui/views/shading.h"
#include "ui/views/slice_plane.h"

#include <QOpenGLWidget>

namespace arenite::ui {

struct SliceLook {
    std::shared_ptr<const ViewedRock> rock = nullptr;
    std::shared_ptr<const CellOverlay> overlay = nullptr;
    bool isolated = false;
    Point crosshair = {};

    bool operator==(const SliceLook&) const = default;
};

/// One orthoslice through a crosshair, drawn with shaders/slice.frag.
class SliceView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit SliceView(Axis normal);
    ~SliceView() override;

    /// The crosshair must lie in the rock.
    void show_look(const SliceLook& look);

Q_SIGNALS:
    void crosshair_moved(arenite::Point to);
    void pointed_at(arenite::Point voxel);

protected:
    void initializeGL() override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Graphics;

    [[nodiscard]] Shape shape() const { return look_.rock->rock.shape(); }
    [[nodiscard]] QRectF frame() const;
    void upload();
    void paint_captions(QPainter& painter) const;

    SlicePlane plane_;
    SliceLook look_;
    bool uploaded_ = false;
    double zoom_ = 1;
    QPointF pan_;
    QPointF pointer_;
    int wheel_remainder_ = 0;
    std::unique_ptr<Graphics> graphics_;
};

/// A 3D view and three slices, two by two.
QWidget* four_views(QWidget* volume, const std::array<SliceView*, 3>& slices);

} // namespace arenite::ui
