#pragma once

#include "base/array3.h"
#include "ui/figures/drawable.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QVTKOpenGLNativeWidget.h>
#include <QVector3D>
#include <vtkNew.h>

class vtkOutlineSource;
class vtkRenderer;

namespace arenite::ui {

/// Where 3D views look from. Views that share one move together.
class Viewpoint : public QObject {
    Q_OBJECT

public:
    struct Pose {
        /// In degrees.
        double azimuth = 59;
        double elevation = 25;
        double zoom = 1;
        /// In shares of the scene's span.
        QPointF pan;
    };

    Pose pose;
    /// The diagonal of the largest box that is shown.
    double span_um = 1;
    bool moving = false;

    /// In x, y, z order. z points down, as depth does.
    [[nodiscard]] QVector3D forward() const;
    [[nodiscard]] QVector3D right() const;
    [[nodiscard]] QVector3D up() const { return QVector3D::crossProduct(right(), forward()); }

Q_SIGNALS:
    void changed();
};

/// A VTK scene around the origin, in micrometres, with an outline, axes and a scale bar. It is
/// projected in parallel, so that the bar holds at every depth.
class SceneView : public QVTKOpenGLNativeWidget, public Drawable, public Animated {
    Q_OBJECT

public:
    SceneView(const char* name, std::shared_ptr<Viewpoint> viewpoint);
    ~SceneView() override;

    /// In tiles of the view's own size, so that any graphics card draws any figure.
    Strokes strokes(QSize size, const Paper& paper) override;
    Motion motion() override;

protected:
    bool event(QEvent* event) override;
    virtual void paint_captions(QPainter& painter, const QRect& area);

    void set_box(QVector3D size_um);
    /// Draws once for any number of calls, and not while hidden.
    void redraw() { redraw_timer_.start(0); }
    /// The same for new content. While that moves, the other views get most of the time.
    void redraw_content();
    vtkRenderer& renderer() { return *renderer_; }
    [[nodiscard]] Viewpoint& viewpoint() const { return *viewpoint_; }

private:
    bool steer(QEvent* event);
    void draw();
    /// `offset` is that of the view's middle from the scene's, in pixels to the right and down.
    void aim(double um_per_pixel, int rows, QPointF offset);
    QImage draw_tile(QPoint corner, QSize whole, const Paper& paper);
    [[nodiscard]] double um_per_pixel(QSize size) const;

    std::shared_ptr<Viewpoint> viewpoint_;
    vtkNew<vtkRenderer> renderer_;
    vtkNew<vtkOutlineSource> outline_;
    QWidget* captions_ = nullptr;
    QTimer redraw_timer_;
    QElapsedTimer since_drawn_;
    qint64 drawing_ms_ = 0;
    bool just_shown_ = false;
    QPointF pointer_;
};

inline QVector3D xyz(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

} // namespace arenite::ui
