#pragma once

#include "ui/views/preview.h"
#include "ui/views/scene_view.h"
#include "ui/views/shading.h"

namespace arenite::ui {

/// What a volume view draws.
struct VolumeLook {
    Shape voxels{1, 1, 1};
    double voxel_um = 1;
    /// With no preview, the box is a grid of solid cells.
    std::shared_ptr<const Preview> pores = nullptr;
    std::shared_ptr<const Preview> isolated = nullptr;
    std::shared_ptr<const CellOverlay> overlay = nullptr;
    bool grains = false;
    /// All between this box of voxels and the camera is cut away, along each axis on which the box
    /// does not span the rock.
    std::optional<Box> cut_to = std::nullopt;

    bool operator==(const VolumeLook&) const = default;
};

/// Casts rays through rock, with shaders/volume.frag.
class VolumeView : public SceneView {
public:
    VolumeView(const char* name, std::shared_ptr<Viewpoint> viewpoint);
    ~VolumeView() override;

    void show_look(const VolumeLook& look);

protected:
    void paint_captions(QPainter& painter) override;

private:
    struct Pipeline;

    void set_uniforms();

    VolumeLook look_;
    std::unique_ptr<Pipeline> pipeline_;
};

} // namespace arenite::ui
