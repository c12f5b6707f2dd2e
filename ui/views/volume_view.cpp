#include "ui/views/volume_view.h"

#include "ui/views/captions.h"
#include "ui/views/shading.h"

#include <vtkActor.h>
#include <vtkCellArray.h>
#include <vtkCommand.h>
#include <vtkCubeSource.h>
#include <vtkOpenGLRenderWindow.h>
#include <vtkPointData.h>
#include <vtkPoints.h>
#include <vtkPolyData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkShaderProperty.h>
#include <vtkTextureObject.h>
#include <vtkUnsignedCharArray.h>

namespace arenite::ui {

namespace {

using Bytes = Array3<std::uint8_t>;

class Texture {
public:
    explicit Texture(int filter) {
        object_->SetMinificationFilter(filter);
        object_->SetMagnificationFilter(filter);
        object_->SetWrapS(vtkTextureObject::ClampToEdge);
        object_->SetWrapT(vtkTextureObject::ClampToEdge);
        object_->SetWrapR(vtkTextureObject::ClampToEdge);
    }

    /// Uploads the values if they are new. Null stands for one byte of `Levels::none`.
    template <typename Owner>
    void bind(const char* sampler, vtkRenderWindow* window,
              const std::shared_ptr<const Owner>& owner, Bytes Owner::* member) {
        if (object_->GetHandle() == 0 || owner != uploaded_) {
            static const Bytes none({1, 1, 1}, Levels::none);
            const Bytes& values = owner ? (*owner).*member : none;
            const Shape shape = values.shape();
            object_->SetContext(vtkOpenGLRenderWindow::SafeDownCast(window));
            // VTK only reads the array.
            object_->Create3DFromRaw(shape.x, shape.y, shape.z, 1, VTK_UNSIGNED_CHAR,
                                     const_cast<std::uint8_t*>(values.values().data()));
            uploaded_ = owner;
        }
        object_->Activate();
        set_uniform(sampler, object_->GetTextureUnit());
    }

private:
    vtkNew<vtkTextureObject> object_;
    std::shared_ptr<const void> uploaded_;
};

} // namespace

struct VolumeView::Pipeline {
    vtkNew<vtkCubeSource> box;
    vtkNew<vtkPolyDataMapper> mapper;
    Texture pores{vtkTextureObject::Linear};
    Texture levels{vtkTextureObject::Linear};
    Texture palette{vtkTextureObject::Nearest};
    vtkNew<vtkPolyDataMapper> lines;
    vtkNew<vtkActor> streamlines;
};

VolumeView::VolumeView(const char* name, std::shared_ptr<Viewpoint> viewpoint)
    : SceneView(name, std::move(viewpoint)), pipeline_(std::make_unique<Pipeline>()) {
    // They come first, so that faint rock is blended over them.
    pipeline_->streamlines->SetMapper(pipeline_->lines);
    pipeline_->streamlines->GetProperty()->LightingOff();
    pipeline_->streamlines->VisibilityOff();
    renderer().AddActor(pipeline_->streamlines);
    vtkPolyDataMapper* mapper = pipeline_->mapper;
    mapper->SetInputConnection(pipeline_->box->GetOutputPort());
    mapper->SetVBOShiftScaleMethod(vtkPolyDataMapper::ShiftScaleMethodType::DISABLE_SHIFT_SCALE);
    mapper->AddObserver(vtkCommand::UpdateShaderEvent, this, &VolumeView::set_uniforms);
    const vtkNew<vtkActor> actor;
    actor->SetMapper(mapper);
    actor->GetProperty()->BackfaceCullingOn();
    actor->GetShaderProperty()->SetVertexShaderCode(
        ("//VTK::System::Dec\n" + shader_source("volume.vert")).constData());
    actor->GetShaderProperty()->SetFragmentShaderCode(
        ("//VTK::System::Dec\n//VTK::Output::Dec\n" + shader_source("volume.frag")).constData());
    renderer().AddActor(actor);
}

VolumeView::~VolumeView() {
    makeCurrent();
    pipeline_->mapper->RemoveAllObservers();
}

void VolumeView::show_look(const VolumeLook& look) {
    if (const VolumeLook before = std::exchange(look_, look); before != look) {
        if (before.streamlines != look.streamlines ||
            (look.streamlines && before.palette != look.palette)) {
            show_streamlines();
        }
        const QVector3D size = xyz(look.voxels) * static_cast<float>(look.voxel_um);
        pipeline_->box->SetXLength(size.x());
        pipeline_->box->SetYLength(size.y());
        pipeline_->box->SetZLength(size.z());
        set_box(size);
    }
}

void VolumeView::show_streamlines() {
    pipeline_->streamlines->SetVisibility(look_.streamlines ? 1 : 0);
    if (!look_.streamlines) {
        return;
    }
    const vtkNew<vtkPoints> points;
    const vtkNew<vtkCellArray> lines;
    const vtkNew<vtkUnsignedCharArray> colours;
    colours->SetNumberOfComponents(3);
    for (const Streamline& line : *look_.streamlines) {
        lines->InsertNextCell(static_cast<int>(line.points.size()));
        for (std::size_t place = 0; const auto& [z, y, x] : line.points) {
            const QVector3D at =
                (QVector3D(x, y, z) - xyz(look_.voxels) / 2) * static_cast<float>(look_.voxel_um);
            const QColor colour = look_.palette->colour_in_3d(line.levels[place++]);
            lines->InsertCellPoint(points->InsertNextPoint(at.x(), at.y(), at.z()));
            colours->InsertNextTuple3(colour.red(), colour.green(), colour.blue());
        }
    }
    const vtkNew<vtkPolyData> paths;
    paths->SetPoints(points);
    paths->SetLines(lines);
    paths->GetPointData()->SetScalars(colours);
    pipeline_->lines->SetInputData(paths);
}

void VolumeView::set_uniforms() {
    const auto in_um = [&](Point voxels) {
        return xyz(voxels) * static_cast<float>(look_.voxel_um);
    };
    pipeline_->pores.bind("pore_share", renderWindow(), look_.pores, &Preview::pore_share);
    // Among streamlines the rock has no colours of its own.
    const auto levels = look_.streamlines ? nullptr : look_.levels;
    const bool coarse = levels && levels->coarse.size() > 0;
    pipeline_->levels.bind("levels", renderWindow(), levels,
                           coarse ? &Levels::coarse : &Levels::fine);
    pipeline_->palette.bind("palette", renderWindow(), look_.palette, &Palette::in_3d);
    set_uniform("levels_size", in_um(coarse   ? levels->coarse.shape() * levels->coarse_step
                                     : levels ? levels->fine.shape() * levels->step
                                              : look_.voxels));
    set_uniform("hidden_above", static_cast<double>(look_.hidden_above));
    set_uniform("opacity", look_.opacity);

    const Viewpoint& from = viewpoint();
    // The shader divides by each part of the ray.
    const QVector3D ray = from.forward() + QVector3D(1e-5F, 1e-5F, 1e-5F);
    Box cut;
    for (const Axis axis : all_axes) {
        if (const Index side = look_.voxels[axis]; look_.cut_to) {
            const bool whole = look_.cut_to->shape()[axis] == side;
            const bool from_start = ray[2 - static_cast<int>(axis)] > 0;
            cut.begin[axis] = whole || from_start ? 0 : look_.cut_to->end[axis];
            cut.end[axis] = whole || !from_start ? side : look_.cut_to->begin[axis];
        }
    }
    if (count(cut.shape()) == 0 || cut.shape() == look_.voxels) {
        cut = {};
    }
    const Index step = look_.pores ? look_.pores->step : 1;
    const double spacing = look_.voxel_um * static_cast<double>(step);
    set_uniform("size", in_um(look_.voxels));
    set_uniform("preview_size",
                in_um(look_.pores ? look_.pores->pore_share.shape() * step : look_.voxels));
    set_uniform("spacing", spacing);
    set_uniform("stride", spacing * (from.moving ? 3 : 1.25));
    set_uniform("cell_side", look_.pores ? 0 : look_.voxel_um * cell_voxels);
    set_uniform("cut_from", in_um(cut.begin));
    set_uniform("cut_to", in_um(cut.end));
    set_uniform("phase", look_.grains ? -1.0 : 1.0);
    set_uniform("ray", ray);
    set_uniform("light", (0.7F * from.up() - 0.45F * from.right() - ray).normalized());
}

void VolumeView::paint_captions(QPainter& painter, const QRect& area) {
    SceneView::paint_captions(painter, area);
    if (look_.palette) {
        paint_legend(painter, area, *look_.palette);
    }
}

} // namespace arenite::ui
