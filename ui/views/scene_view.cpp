#include "ui/views/scene_view.h"

#include "base/units.h"
#include "ui/figures/figure_dialog.h"
#include "ui/views/captions.h"
#include "ui/widgets.h"

#include <QMouseEvent>
#include <QPointer>
#include <QScopedValueRollback>
#include <vtkActor.h>
#include <vtkActorCollection.h>
#include <vtkCamera.h>
#include <vtkCullerCollection.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkOutlineSource.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>

namespace arenite::ui {

namespace {

void set_ground(vtkRenderer& renderer, const QColor& ground) {
    renderer.SetBackground(ground.redF(), ground.greenF(), ground.blueF());
}

void widen_lines(vtkRenderer& renderer, double factor) {
    vtkActorCollection* actors = renderer.GetActors();
    actors->InitTraversal();
    while (vtkActor* actor = actors->GetNextActor()) {
        actor->GetProperty()->SetLineWidth(
            static_cast<float>(actor->GetProperty()->GetLineWidth() * factor));
    }
}

} // namespace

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
    set_ground(*renderer_, colours::view_background);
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

    captions_ = new Captions(this, [this](QPainter& painter) { paint_captions(painter, rect()); });
    add_figure_menu(this);
    since_drawn_.start();
    redraw_timer_.setSingleShot(true);
    connect(&redraw_timer_, &QTimer::timeout, this, &SceneView::draw);
    connect(viewpoint_.get(), &Viewpoint::changed, this, &SceneView::redraw);
}

SceneView::~SceneView() = default;

void SceneView::set_box(QVector3D size_um) {
    const QVector3D half = size_um / 2;
    outline_->SetBounds(-half.x(), half.x(), -half.y(), half.y(), -half.z(), half.z());
    redraw_content();
}

void SceneView::redraw_content() {
    if (!viewpoint_->moving) {
        redraw();
    } else if (!redraw_timer_.isActive()) {
        redraw_timer_.start(
            static_cast<int>(std::max<qint64>(3 * drawing_ms_ - since_drawn_.elapsed(), 0)));
    }
}

double SceneView::um_per_pixel(QSize size) const {
    return viewpoint_->span_um / viewpoint_->pose.zoom / std::min(size.width(), size.height());
}

void SceneView::aim(double um_per_pixel, int rows, QPointF offset) {
    const Viewpoint& from = *viewpoint_;
    const QPointF pan = from.pose.pan * from.span_um - offset * um_per_pixel;
    const QVector3D focus =
        from.up() * static_cast<float>(pan.y()) - from.right() * static_cast<float>(pan.x());
    const QVector3D eye = focus - from.forward() * static_cast<float>(2 * from.span_um);
    vtkCamera* camera = renderer_->GetActiveCamera();
    camera->SetFocalPoint(focus.x(), focus.y(), focus.z());
    camera->SetPosition(eye.x(), eye.y(), eye.z());
    camera->SetViewUp(from.up().x(), from.up().y(), from.up().z());
    camera->SetParallelScale(um_per_pixel * rows / 2);
    camera->SetClippingRange(from.span_um, 3 * from.span_um);
}

void SceneView::draw() {
    if (!isVisible() || !isValid() || !updatesEnabled() || just_shown_) {
        return;
    }
    since_drawn_.start();
    aim(um_per_pixel(size()), height(), {});
    renderWindow()->Render();
    renderWindow()->WaitForCompletion();
    drawing_ms_ = since_drawn_.restart();
    update();
    captions_->update();
}

QImage SceneView::draw_tile(QPoint corner, QSize whole, const Paper& paper) {
    const QSizeF tile(renderWindow()->GetSize()[0], renderWindow()->GetSize()[1]);
    aim(um_per_pixel(whole), renderWindow()->GetSize()[1],
        QRectF(corner, tile).center() - QRectF({}, whole).center());
    const QScopedValueRollback still(viewpoint_->moving, false);
    set_ground(*renderer_, paper.white ? QColor(Qt::white) : colours::view_background);
    widen_lines(*renderer_, paper.scale);
    renderWindow()->Render();
    QImage drawn = grabFramebuffer();
    drawn.setDevicePixelRatio(1);
    widen_lines(*renderer_, 1 / paper.scale);
    set_ground(*renderer_, colours::view_background);
    return drawn;
}

Strokes SceneView::strokes(QSize size, const Paper& paper) {
    const QSize pixels = (size * paper.scale).expandedTo({1, 1});
    const QPointer view(this);
    // The screen keeps its picture until the last stroke is done with.
    setUpdatesEnabled(false);
    const std::shared_ptr<QImage> picture(new QImage(pixels, QImage::Format_RGB32),
                                          [view](const QImage* done) {
                                              delete done;
                                              if (view != nullptr) {
                                                  view->setUpdatesEnabled(true);
                                                  view->redraw_timer_.stop();
                                                  view->draw();
                                              }
                                          });
    Strokes all;
    const QSize tile =
        QSize(renderWindow()->GetSize()[0], renderWindow()->GetSize()[1]).expandedTo({16, 16});
    for (QPoint corner; corner.y() < pixels.height(); corner.ry() += tile.height()) {
        for (corner.rx() = 0; corner.x() < pixels.width(); corner.rx() += tile.width()) {
            all.emplace_back([=](QPainter&) {
                if (view != nullptr && view->isValid()) {
                    QPainter(picture.get())
                        .drawImage(corner, view->draw_tile(corner, pixels, paper));
                }
            });
        }
    }
    all.emplace_back([=](QPainter& painter) {
        painter.drawImage(QRect({}, size), *picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBackground(paper.white ? QColor(Qt::white) : colours::view_background);
        if (view != nullptr) {
            view->paint_captions(painter, QRect({}, size));
        }
    });
    return all;
}

Motion SceneView::motion() {
    const auto turn = [from = viewpoint_, start = viewpoint_->pose.azimuth](double share) {
        from->pose.azimuth = start + 360 * share;
        Q_EMIT from->changed();
    };
    return {tr("A turn of the rock"), turn, [turn] { turn(0); }};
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
        pose.pan += moved * um_per_pixel(size()) / viewpoint_->span_um;
    } else if (event->type() != QEvent::MouseButtonRelease) {
        return true;
    }
    viewpoint_->moving = event->type() == QEvent::MouseMove;
    Q_EMIT viewpoint_->changed();
    return true;
}

bool SceneView::event(QEvent* event) {
    const bool first_paint = event->type() == QEvent::Paint && std::exchange(just_shown_, false);
    just_shown_ = just_shown_ || event->type() == QEvent::Show;
    if (first_paint) {
        // It starts OpenGL. The scene follows once input has had a turn, as both are slow.
        renderer_->DrawOff();
        const bool handled = QOpenGLWidget::event(event); // NOLINT(bugprone-parent-virtual-call)
        renderer_->DrawOn();
        redraw_timer_.start(5);
        return handled;
    }
    if (event->type() == QEvent::Resize) {
        redraw();
    }
    // VTK's interactor gets no events: it would bind letter keys, and draw at every move.
    return steer(event) || QOpenGLWidget::event(event); // NOLINT(bugprone-parent-virtual-call)
}

void SceneView::paint_captions(QPainter& painter, const QRect& area) {
    paint_scale_bar(painter, area, um_per_pixel(area.size()));
    const double arm = 1.5 * fontMetrics().height();
    const QPointF origin(area.width() - 1.7 * arm, 1.4 * arm);
    for (const Axis axis : all_axes) {
        Point unit;
        unit[axis] = 1;
        const QPointF along(QVector3D::dotProduct(xyz(unit), viewpoint_->right()),
                            -QVector3D::dotProduct(xyz(unit), viewpoint_->up()));
        painter.setPen(QPen(ink_of(painter), 1.5));
        painter.drawLine(origin, origin + along * arm);
        painter.drawText(QRectF(origin + along * (arm + 7) - QPointF(10, 10), QSizeF(20, 20)),
                         Qt::AlignCenter, name(axis));
    }
}

} // namespace arenite::ui
