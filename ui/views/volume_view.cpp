#include "ui/views/volume_view.h"

#include "ui/colours.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QVBoxLayout>
#include <QVTKOpenGLNativeWidget.h>
#include <vtkActor.h>
#include <vtkAxesActor.h>
#include <vtkCamera.h>
#include <vtkColorTransferFunction.h>
#include <vtkGenericOpenGLRenderWindow.h>
#include <vtkImageData.h>
#include <vtkLight.h>
#include <vtkOrientationMarkerWidget.h>
#include <vtkOutlineSource.h>
#include <vtkPiecewiseFunction.h>
#include <vtkPointData.h>
#include <vtkPolyDataMapper.h>
#include <vtkProperty.h>
#include <vtkRenderWindowInteractor.h>
#include <vtkRenderer.h>
#include <vtkSMPTools.h>
#include <vtkSmartVolumeMapper.h>
#include <vtkUnsignedCharArray.h>
#include <vtkVolume.h>
#include <vtkVolumeProperty.h>

namespace arenite::ui {

namespace {

/// VTK's own ray caster is four times faster than OpenGL emulated on the CPU.
bool emulates_opengl(QOpenGLWidget& widget) {
    if (!widget.isValid()) {
        return true;
    }
    widget.makeCurrent();
    const QByteArray renderer(
        reinterpret_cast<const char*>(widget.context()->functions()->glGetString(GL_RENDERER)));
    return renderer.contains("llvmpipe") || renderer.contains("softpipe");
}

} // namespace

struct VolumeView::Scene {
    std::shared_ptr<const Preview> preview;
    QVTKOpenGLNativeWidget* canvas = nullptr;
    vtkNew<vtkGenericOpenGLRenderWindow> window;
    vtkNew<vtkRenderer> renderer;
    vtkNew<vtkSmartVolumeMapper> mapper;
    vtkNew<vtkVolume> volume;
    vtkNew<vtkOutlineSource> outline;
    vtkNew<vtkPolyDataMapper> outline_mapper;
    vtkNew<vtkActor> outline_actor;
    vtkNew<vtkOrientationMarkerWidget> axes;
};

void VolumeView::prepare_graphics() {
    QSurfaceFormat::setDefaultFormat(QVTKOpenGLNativeWidget::defaultFormat());
    vtkSMPTools::SetBackend("TBB");
}

VolumeView::VolumeView() : scene_(std::make_unique<Scene>()) {
    setObjectName("volume");
    setToolTip(tr("Drag to turn; scroll to zoom."));
    setMinimumSize(160, 160);
    scene_->canvas = new QVTKOpenGLNativeWidget(scene_->window.Get(), this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scene_->canvas);

    const QColor& background = colours::view_background;
    scene_->renderer->SetBackground(background.redF(), background.greenF(), background.blueF());
    scene_->window->AddRenderer(scene_->renderer);
    // From the upper left of the camera. VTK's default light has no ambient part.
    const vtkNew<vtkLight> light;
    light->SetLightTypeToCameraLight();
    light->SetPosition(-0.4, 0.6, 1);
    light->SetAmbientColor(1, 1, 1);
    scene_->renderer->AddLight(light);
    scene_->outline_mapper->SetInputConnection(scene_->outline->GetOutputPort());
    scene_->outline_actor->SetMapper(scene_->outline_mapper);
    scene_->outline_actor->GetProperty()->SetColor(0.55, 0.58, 0.62);
    scene_->volume->SetMapper(scene_->mapper);
    vtkVolumeProperty* look = scene_->volume->GetProperty();
    look->SetInterpolationTypeToLinear();
    look->ShadeOn();
    look->SetSpecular(0.15);
    look->SetSpecularPower(20);
    show_grains(false);

    const vtkNew<vtkAxesActor> arrows;
    scene_->axes->SetOrientationMarker(arrows);
    scene_->axes->SetInteractor(scene_->window->GetInteractor());
    scene_->axes->SetViewport(0, 0, 0.22, 0.22);
}

VolumeView::~VolumeView() = default;

void VolumeView::show_rock(std::shared_ptr<const Preview> preview) {
    const Shape shape = preview->pore_share.shape();
    const vtkNew<vtkUnsignedCharArray> values;
    // VTK borrows the array, and only reads it.
    values->SetArray(const_cast<std::uint8_t*>(preview->pore_share.values().data()), count(shape),
                     1);
    const vtkNew<vtkImageData> image;
    image->SetDimensions(static_cast<int>(shape.x), static_cast<int>(shape.y),
                         static_cast<int>(shape.z));
    image->GetPointData()->SetScalars(values);
    scene_->mapper->SetInputData(image);
    scene_->outline->SetBounds(image->GetBounds());
    scene_->mapper->SetRequestedRenderMode(emulates_opengl(*scene_->canvas)
                                               ? vtkSmartVolumeMapper::RayCastRenderMode
                                               : vtkSmartVolumeMapper::DefaultRenderMode);
    // A ray caster needs two points along every axis to interpolate between.
    scene_->volume->SetVisibility(std::min({shape.z, shape.y, shape.x}) > 1 ? 1 : 0);

    if (!scene_->preview) {
        scene_->renderer->AddVolume(scene_->volume);
        scene_->renderer->AddActor(scene_->outline_actor);
        scene_->axes->EnabledOn();
        scene_->axes->InteractiveOff();
        vtkCamera* camera = scene_->renderer->GetActiveCamera();
        camera->SetFocalPoint(0, 0, 0);
        camera->SetPosition(0.6, 1, -0.55);
        camera->SetViewUp(0, 0, -1);
    }
    if (!scene_->preview || scene_->preview->pore_share.shape() != shape) {
        scene_->renderer->ResetCamera();
    }
    scene_->preview = std::move(preview);
    scene_->window->Render();
}

void VolumeView::show_grains(bool grains) {
    const QColor tint = grains ? colours::grain : colours::pore_in_3d;
    const vtkNew<vtkColorTransferFunction> colour;
    const vtkNew<vtkPiecewiseFunction> opacity;
    for (const double share : {0.0, 105.0, 150.0, 255.0}) {
        colour->AddRGBPoint(share, tint.redF(), tint.greenF(), tint.blueF());
        opacity->AddPoint(share, (share > 128) == grains ? 0 : 1);
    }
    // A cut face has no gradient and so gets only ambient light. Grains show mostly such faces.
    scene_->volume->GetProperty()->SetAmbient(grains ? 0.6 : 0.25);
    scene_->volume->GetProperty()->SetDiffuse(grains ? 0.4 : 0.75);
    scene_->volume->GetProperty()->SetColor(colour);
    scene_->volume->GetProperty()->SetScalarOpacity(opacity);
    if (scene_->preview) {
        scene_->window->Render();
    }
}

} // namespace arenite::ui
