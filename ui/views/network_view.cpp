#include "ui/views/network_view.h"

#include "base/units.h"
#include "ui/views/captions.h"

#include <vtkActor.h>
#include <vtkFloatArray.h>
#include <vtkOpenGLSphereMapper.h>
#include <vtkOpenGLStickMapper.h>
#include <vtkPointData.h>
#include <vtkPolyData.h>
#include <vtkProperty.h>
#include <vtkRenderer.h>
#include <vtkUnsignedCharArray.h>

namespace arenite::ui {

namespace {

/// Points with the arrays that VTK's sphere and stick mappers read.
class Glyphs {
public:
    Glyphs() {
        const auto attach = [&](vtkDataArray* array, const char* name, int components) {
            array->SetName(name);
            array->SetNumberOfComponents(components);
            data_->GetPointData()->AddArray(array);
        };
        attach(radii_, "radius", 1);
        attach(scales_, "scale", 3);
        attach(directions_, "direction", 3);
        attach(colours_, "colour", 4);
        data_->GetPointData()->SetActiveScalars("colour");
        data_->SetPoints(points_);
    }

    /// A ball has no span.
    void add(QVector3D centre, QVector3D span, float radius, const QColor& colour) {
        const QVector3D direction = span.isNull() ? QVector3D(1, 0, 0) : span.normalized();
        points_->InsertNextPoint(centre.x(), centre.y(), centre.z());
        radii_->InsertNextValue(radius);
        scales_->InsertNextTuple3(span.length(), radius, radius);
        directions_->InsertNextTuple3(direction.x(), direction.y(), direction.z());
        colours_->InsertNextTuple4(colour.red(), colour.green(), colour.blue(), 255);
    }

    void show_in(vtkActor& actor) {
        vtkPolyDataMapper::SafeDownCast(actor.GetMapper())->SetInputData(data_);
        actor.SetVisibility(points_->GetNumberOfPoints() > 0 ? 1 : 0);
    }

private:
    vtkNew<vtkPolyData> data_;
    vtkNew<vtkPoints> points_;
    vtkNew<vtkFloatArray> radii_;
    vtkNew<vtkFloatArray> scales_;
    vtkNew<vtkFloatArray> directions_;
    vtkNew<vtkUnsignedCharArray> colours_;
};

} // namespace

struct NetworkView::Pipeline {
    vtkNew<vtkActor> balls;
    vtkNew<vtkActor> sticks;
    float voxel_um = 1;
    std::vector<QVector3D> centres;
    NetworkPicture network;
};

NetworkView::NetworkView()
    : SceneView("network", std::make_shared<Viewpoint>()), pipeline_(std::make_unique<Pipeline>()) {
    const vtkNew<vtkOpenGLSphereMapper> spheres;
    spheres->SetScaleArray("radius");
    pipeline_->balls->SetMapper(spheres);
    const vtkNew<vtkOpenGLStickMapper> cylinders;
    cylinders->SetScaleArray("scale");
    cylinders->SetOrientationArray("direction");
    pipeline_->sticks->SetMapper(cylinders);
    for (vtkActor* actor : {pipeline_->balls.Get(), pipeline_->sticks.Get()}) {
        actor->GetProperty()->SetAmbient(0.3);
        actor->GetProperty()->SetDiffuse(0.8);
        actor->VisibilityOff();
        renderer().AddActor(actor);
    }
}

NetworkView::~NetworkView() = default;

void NetworkView::show_network(const RockCheck& check) {
    Pipeline& parts = *pipeline_;
    parts.network = check.network;
    parts.voxel_um = static_cast<float>(to_micrometres(check.summary.voxel_m));
    const QVector3D size = xyz(check.shape) * parts.voxel_um;
    const std::vector<float> zyx(check.network.pore_centres_zyx.begin(),
                                 check.network.pore_centres_zyx.end());
    parts.centres.clear();
    for (std::size_t first = 0; first + 2 < zyx.size(); first += 3) {
        parts.centres.push_back(
            QVector3D(zyx[first + 2], zyx[first + 1], zyx[first]) * parts.voxel_um - size / 2);
    }
    viewpoint().span_um = size.length();
    set_box(size);
}

void NetworkView::show_fluids(double sw, bool imbibition, bool only_gas) {
    constexpr float stick_share = 0.5F; // at their full radius, throats would hide the pores
    Pipeline& parts = *pipeline_;
    Glyphs balls;
    Glyphs sticks;
    for (std::size_t element = 0; element < parts.network.radius_voxels.size(); ++element) {
        const double drained = parts.network.drained_at_sw.at(element);
        const double imbibed = parts.network.imbibed_at_sw.at(element);
        const bool gas =
            imbibition ? drained >= 0 && (imbibed < 0 || sw < imbibed) : sw <= drained && sw < 1;
        const QColor colour = gas ? colours::gas : colours::water;
        const float radius =
            static_cast<float>(parts.network.radius_voxels[element]) * parts.voxel_um;
        if (only_gas && !gas) {
            continue;
        }
        if (element < parts.centres.size()) {
            balls.add(parts.centres[element], {}, radius, colour);
        } else {
            const std::size_t ends = 2 * (element - parts.centres.size());
            const QVector3D from = parts.centres.at(parts.network.throat_pores.at(ends));
            const QVector3D to = parts.centres.at(parts.network.throat_pores.at(ends + 1));
            sticks.add((from + to) / 2, to - from, stick_share * radius, colour);
        }
    }
    balls.show_in(*parts.balls);
    sticks.show_in(*parts.sticks);
    redraw();
}

void NetworkView::paint_captions(QPainter& painter, const QRect& area) {
    SceneView::paint_captions(painter, area);
    paint_caption(painter, area, Qt::AlignTop | Qt::AlignLeft,
                  tr("Orange is CO₂, and blue is brine.\nThroats are drawn at half their radius."));
}

} // namespace arenite::ui
