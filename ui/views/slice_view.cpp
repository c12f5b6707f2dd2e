#include "ui/views/slice_view.h"

#include "base/units.h"
#include "ui/views/captions.h"
#include "ui/widgets.h"

#include <QGridLayout>
#include <QMouseEvent>
#include <QOpenGLFunctions>
#include <QOpenGLPixelTransferOptions>
#include <QOpenGLShaderProgram>
#include <QOpenGLTexture>
#include <QOpenGLVertexArrayObject>

namespace arenite::ui {

namespace {

/// A longer slice is thinned, so that any graphics card holds it.
constexpr Index max_texture_side = 4096;

/// Fills a texture with `channels` bytes for each point of a slice.
template <typename Fill>
void load_slice(QOpenGLTexture& texture, Shape shape, SlicePlane plane, Index slice, int channels,
                const Fill& fill) {
    const Index columns = std::min(shape[plane.right()], max_texture_side);
    const Index rows = std::min(shape[plane.down()], max_texture_side);
    std::vector<Index> column_offsets(columns);
    for (Index column = 0; column < columns; ++column) {
        column_offsets[column] =
            column * shape[plane.right()] / columns * strides(shape)[plane.right()];
    }
    std::vector<std::uint8_t> bytes(rows * columns * channels);
    for (Index row = 0; row < rows; ++row) {
        const Index first =
            offset_of(plane.point(slice, 0, row * shape[plane.down()] / rows), shape);
        for (Index column = 0; column < columns; ++column) {
            fill(&bytes[(row * columns + column) * channels], first + column_offsets[column]);
        }
    }
    texture.destroy();
    texture.setSize(static_cast<int>(columns), static_cast<int>(rows));
    texture.setFormat(channels == 1 ? QOpenGLTexture::R8_UNorm : QOpenGLTexture::RGB8_UNorm);
    texture.setMinMagFilters(channels == 1 ? QOpenGLTexture::Nearest : QOpenGLTexture::Linear,
                             QOpenGLTexture::Nearest);
    texture.setWrapMode(QOpenGLTexture::ClampToEdge);
    texture.allocateStorage();
    QOpenGLPixelTransferOptions packed;
    packed.setAlignment(1);
    texture.setData(channels == 1 ? QOpenGLTexture::Red : QOpenGLTexture::RGB,
                    QOpenGLTexture::UInt8, bytes.data(), &packed);
}

} // namespace

struct SliceView::Graphics {
    QOpenGLShaderProgram program;
    QOpenGLVertexArrayObject vertices;
    QOpenGLTexture voxels{QOpenGLTexture::Target2D};
    QOpenGLTexture cells{QOpenGLTexture::Target2D};
};

SliceView::SliceView(Axis normal) : plane_{normal} {
    named(this, QString("slice_") + name(normal),
          tr("Pore is blue. Click to move the crosshair, and scroll to move the slice. Scroll with "
             "Ctrl to zoom, and drag with the right button to move."));
    setMinimumSize(120, 120);
    setMouseTracking(true);
    new Captions(this, [this](QPainter& painter) { paint_captions(painter); });
}

QWidget* four_views(QWidget* volume, const std::array<SliceView*, 3>& slices) {
    auto* views = new QWidget;
    auto* grid = new QGridLayout(views);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int place = 0;
         QWidget* view : std::array<QWidget*, 4>{volume, slices[0], slices[1], slices[2]}) {
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(view, place / 2, place % 2);
        ++place;
    }
    return views;
}

SliceView::~SliceView() {
    makeCurrent();
}

void SliceView::show_look(const SliceLook& look) {
    SliceLook same_slice = look_;
    same_slice.crosshair[plane_.right()] = look.crosshair[plane_.right()];
    same_slice.crosshair[plane_.down()] = look.crosshair[plane_.down()];
    uploaded_ = uploaded_ && same_slice == look;
    if (std::exchange(look_, look) != look) {
        update();
    }
}

QRectF SliceView::frame() const {
    QRectF area = plane_.fit(shape(), QRectF(0, 0, width() * zoom_, height() * zoom_));
    area.moveCenter(QRectF(rect()).center() + pan_);
    return area;
}

void SliceView::initializeGL() {
    graphics_ = std::make_unique<Graphics>();
    graphics_->program.addCacheableShaderFromSourceCode(
        QOpenGLShader::Vertex, "#version 150\n" + shader_source("slice.vert"));
    graphics_->program.addCacheableShaderFromSourceCode(
        QOpenGLShader::Fragment, "#version 150\n" + shader_source("slice.frag"));
    graphics_->program.link();
    graphics_->vertices.create();
    uploaded_ = false;
}

void SliceView::upload() {
    const Index slice = look_.crosshair[plane_.normal];
    const std::uint8_t* labels = look_.rock->rock.labels().values().data();
    const PoreMask* isolated = look_.isolated ? look_.rock->isolated.get() : nullptr;
    load_slice(graphics_->voxels, shape(), plane_, slice, 3, [&](std::uint8_t* texel, Index voxel) {
        texel[0] = labels[voxel] == label_of(Phase::pore) ? 255 : 0;
        texel[2] = labels[voxel] == label_of(Phase::microporous) ? 255 : 0;
        texel[1] = isolated != nullptr ? 255 * (*isolated)[voxel] : 0;
    });
    if (look_.overlay) {
        const auto& levels = look_.overlay->levels;
        load_slice(graphics_->cells, levels.shape(), plane_,
                   std::min(slice / cell_voxels, levels.shape()[plane_.normal] - 1), 1,
                   [&](std::uint8_t* texel, Index cell) { *texel = levels[cell]; });
    }
}

void SliceView::paintGL() {
    QOpenGLFunctions& gl = *context()->functions();
    const QColor& ground = colours::view_background;
    gl.glClearColor(ground.redF(), ground.greenF(), ground.blueF(), 1);
    gl.glClear(GL_COLOR_BUFFER_BIT);
    if (!look_.rock) {
        return;
    }
    if (!std::exchange(uploaded_, true)) {
        upload();
    }
    QOpenGLShaderProgram& program = graphics_->program;
    program.bind();
    const Shape covered = look_.overlay ? look_.overlay->levels.shape() * cell_voxels : Shape();
    const bool has_cells = look_.crosshair[plane_.normal] < covered[plane_.normal];
    set_colours(colours::pore, has_cells ? look_.overlay.get() : nullptr);
    if (has_cells) {
        graphics_->cells.bind(1);
    }
    graphics_->voxels.bind(0);
    set_uniform("voxels", 0);
    set_uniform("cell_levels", 1);
    const auto share = [&](Axis axis) {
        return static_cast<float>(covered[axis]) / static_cast<float>(shape()[axis]);
    };
    program.setUniformValue("cells_cover", share(plane_.right()), share(plane_.down()));
    const QRectF area = frame();
    program.setUniformValue("seen", QVector4D(QVector2D(QPointF(-area.left() / area.width(),
                                                                -area.top() / area.height())),
                                              static_cast<float>(width() / area.width()),
                                              static_cast<float>(height() / area.height())));
    const QOpenGLVertexArrayObject::Binder bound(&graphics_->vertices);
    gl.glDrawArrays(GL_TRIANGLES, 0, 3);
}

void SliceView::paint_captions(QPainter& painter) const {
    if (!look_.rock) {
        return;
    }
    const QRectF area = frame();
    const QRectF voxel = plane_.square_of(look_.crosshair, area, shape());
    QColor line = colours::crosshair;
    line.setAlpha(190);
    painter.fillRect(QRectF(area.left(), std::floor(voxel.center().y()), area.width(), 1), line);
    painter.fillRect(QRectF(std::floor(voxel.center().x()), area.top(), 1, area.height()), line);
    paint_caption(painter, rect(), Qt::AlignTop | Qt::AlignLeft,
                  QString("%1 = %2").arg(name(plane_.normal)).arg(look_.crosshair[plane_.normal]));
    paint_caption(painter, rect(), Qt::AlignTop | Qt::AlignRight,
                  QString("%1 →  %2 ↓").arg(name(plane_.right()), name(plane_.down())));
    paint_scale_bar(painter, rect(),
                    look_.rock->rock.voxel_m() / units::micrometre / voxel.width());
}

void SliceView::mousePressEvent(QMouseEvent* event) {
    pointer_ = event->position();
    mouseMoveEvent(event);
}

void SliceView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - std::exchange(pointer_, event->position());
    if (!look_.rock) {
        return;
    }
    const Point voxel =
        plane_.point_under(pointer_, frame(), shape(), look_.crosshair[plane_.normal]);
    if (event->buttons() == Qt::LeftButton) {
        Q_EMIT crosshair_moved(voxel);
    } else if (event->buttons() != Qt::NoButton && zoom_ > 1) {
        pan_ += moved;
        update();
    }
    Q_EMIT pointed_at(voxel);
}

void SliceView::wheelEvent(QWheelEvent* event) {
    if (!look_.rock) {
        return;
    }
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double before = std::exchange(
            zoom_, std::clamp(zoom_ * std::pow(1.002, event->angleDelta().y()), 1.0, 64.0));
        const QPointF fixed = event->position() - QRectF(rect()).center();
        pan_ = zoom_ == 1 ? QPointF() : fixed + (pan_ - fixed) * zoom_ / before;
        update();
        return;
    }
    // A touchpad sends parts of a notch.
    const auto notches = std::div(wheel_remainder_ + event->angleDelta().y(),
                                  int{QWheelEvent::DefaultDeltasPerStep});
    wheel_remainder_ = notches.rem;
    Point to = look_.crosshair;
    to[plane_.normal] -= notches.quot;
    Q_EMIT crosshair_moved(nearest_within(to, shape()));
}

} // namespace arenite::ui
