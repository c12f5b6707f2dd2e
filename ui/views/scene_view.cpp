#include "ui/views/scene_view.h"

#include "base/units.h"
#include "ui/views/captions.h"
#include "ui/widgets.h"

#include <QMouseEvent>
#include <vtkActor.h>
#include <vtkCamera.h>
#include <vtkCullerCollection.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkOutlineSource.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>

namespace arenite::ui {

QVector3D Viewpoint::forward() const {
    const auto around = static_cast<float>(pose.azimuth * units::degree);
    const auto above = static_cast<float>(pose.elevation * units::degree);
    return {-std::cos(around) * std::cos(above), -std::sin(around) * std::cos(above),
            std::sin(above)};
}

QVector3D Viewpoint::right() const {
    return QVector3D::crossProduct(forward(), {0, 0, -1}).normalized();
}

SceneView::SceneView(const char* name, std::shared_ptr<Viewpoint> viewpoint)
    : viewpoint_(std::move(viewpoint)) {
    named(
        this, name,
        tr("Drag to turn, with the right button to move. Scroll to zoom. Double-click to reset."));
    setMinimumSize(120, 120);
    const QColor& ground = colours::view_background;
    renderer_->SetBackground(ground.redF(), ground.greenF(), ground.blueF());
    renderer_->SetBackgroundAlpha(1);
    renderer_->GetCullers()->RemoveAllItems(); // they drop data that has points but no cells
    renderer_->GetActiveCamera()->ParallelProjectionOn();
    renderWindow()->SetMultiSamples(0);
    renderWindow()->AddRenderer(renderer_);

    const vtkNew<vtkPolyDataMapper> mapper;
    mapper->SetInputConnection(outline_->GetOutputPort());
    const vtkNew<vtkActor> lines;
    lines->SetMapper(mapper);
    lines->GetProperty()->SetColor(0.5, 0.53, 0.58);
    lines->GetProperty()->LightingOff();
    renderer_->AddActor(lines);

    new Captions(this, [this](QPainter& painter) { paint_captions(painter); });
    redraw_timer_.setSingleShot(true);
    connect(&redraw_timer_, &QTimer::timeout, this, &SceneView::draw);
    connect(viewpoint_.get(), &Viewpoint::changed, this, &SceneView::redraw);
}

SceneView::~SceneView() = default;

void SceneView::set_box(QVector3D size_um) {
    const QVector3D half = size_um / 2;
    outline_->SetBounds(-half.x(), half.x(), -half.y(), half.y(), -half.z(), half.z());
    redraw();
}

double SceneView::um_per_pixel() const {
    return viewpoint_->span_um / viewpoint_->pose.zoom / std::min(width(), height());
}

void SceneView::draw() {
    if (!isVisible() || !isValid()) {
        return;
    }
    const Viewpoint& from = *viewpoint_;
    const QPointF pan = from.pose.pan * from.span_um;
    const QVector3D focus =
        from.up() * static_cast<float>(pan.y()) - from.right() * static_cast<float>(pan.x());
    const QVector3D eye = focus - from.forward() * static_cast<float>(2 * from.span_um);
    vtkCamera* camera = renderer_->GetActiveCamera();
    camera->SetFocalPoint(focus.x(), focus.y(), focus.z());
    camera->SetPosition(eye.x(), eye.y(), eye.z());
    camera->SetViewUp(from.up().x(), from.up().y(), from.up().z());
    camera->SetParallelScale(um_per_pixel() * height() / 2);
    camera->SetClippingRange(from.span_um, 3 * from.span_um);
    renderWindow()->Render();
    update();
}

bool SceneView::steer(QEvent* event) {
    Viewpoint::Pose& pose = viewpoint_->pose;
    const auto* mouse = dynamic_cast<QSinglePointEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    const QPointF moved = mouse->position() - std::exchange(pointer_, mouse->position());
    if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        pose.zoom = std::clamp(pose.zoom * std::pow(1.0015, wheel->angleDelta().y()), 0.2, 50.0);
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        pose = {};
    } else if (event->type() == QEvent::MouseMove && mouse->buttons() == Qt::LeftButton) {
        pose.azimuth += 0.45 * moved.x();
        pose.elevation = std::clamp(pose.elevation + 0.45 * moved.y(), -89.0, 89.0);
    } else if (event->type() == QEvent::MouseMove && mouse->buttons() != Qt::NoButton) {
        pose.pan += moved * um_per_pixel() / viewpoint_->span_um;
    } else if (event->type() != QEvent::MouseButtonRelease) {
        return true;
    }
    viewpoint_->moving = event->type() == QEvent::MouseMove;
    Q_EMIT viewpoint_->changed();
    return true;
}

bool SceneView::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize) {
        redraw();
    }
    // VTK's interactor gets no events: it would bind letter keys, and draw at every move.
    return steer(event) || QOpenGLWidget::event(event); // NOLINT(bugprone-parent-virtual-call)
}

void SceneView::paint_captions(QPainter& painter) {
    paint_scale_bar(painter, rect(), um_per_pixel());
    const double arm = 1.5 * fontMetrics().height();
    const QPointF origin(width() - 1.7 * arm, 1.4 * arm);
    for (const Axis axis : all_axes) {
        Point unit;
        unit[axis] = 1;
        const QPointF along(QVector3D::dotProduct(xyz(unit), viewpoint_->right()),
                            -QVector3D::dotProduct(xyz(unit), viewpoint_->up()));
        painter.setPen(QPen(colours::view_text, 1.5));
        painter.drawLine(origin, origin + along * arm);
        painter.drawText(QRectF(origin + along * (arm + 7) - QPointF(10, 10), QSizeF(20, 20)),
                         Qt::AlignCenter, name(axis));
    }
}

} // namespace arenite::ui
