#pragma once

#include "base/array3.h"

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
class SceneView : public QVTKOpenGLNativeWidget {
    Q_OBJECT

public:
    SceneView(const char* name, std::shared_ptr<Viewpoint> viewpoint);
    ~SceneView() override;

protected:
    bool event(QEvent* event) override;
    virtual void paint_captions(QPainter& painter);

    void set_box(QVector3D size_um);
    /// Draws once for any number of calls, and not while hidden.
    void redraw() { redraw_timer_.start(); }
    vtkRenderer& renderer() { return *renderer_; }
    [[nodiscard]] Viewpoint& viewpoint() const { return *viewpoint_; }

private:
    bool steer(QEvent* event);
    void draw();
    [[nodiscard]] double um_per_pixel() const;

    std::shared_ptr<Viewpoint> viewpoint_;
    vtkNew<vtkRenderer> renderer_;
    vtkNew<vtkOutlineSource> outline_;
    QTimer redraw_timer_;
    QPointF pointer_;
};

inline QVector3D xyz(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z)};
}

} // namespace arenite::ui
