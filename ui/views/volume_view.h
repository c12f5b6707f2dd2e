#pragma once

#include "ui/views/rock_overlays.h"
#include "ui/views/scene_view.h"

namespace arenite::ui {

/// What a volume view draws.
struct VolumeLook {
    Shape voxels{1, 1, 1};
    double voxel_um = 1;
    /// With no preview, the box is a grid of solid cells.
    std::shared_ptr<const Preview> pores = nullptr;
    std::shared_ptr<const Levels> levels = nullptr;
    std::shared_ptr<const Palette> palette = nullptr;
    int hidden_above = Levels::none;
    bool grains = false;
    /// All between this box of voxels and the camera is cut away, along each axis on which the box
    /// does not span the rock.
    std::optional<Box> cut_to = std::nullopt;
    /// Of each wall that a ray enters.
    double opacity = 1;
    std::shared_ptr<const std::vector<Streamline>> streamlines = nullptr;

    bool operator==(const VolumeLook&) const = default;
};

/// Casts rays through rock, with shaders/volume.frag.
class VolumeView : public SceneView {
public:
    VolumeView(const char* name, std::shared_ptr<Viewpoint> viewpoint);
    ~VolumeView() override;

    void show_look(const VolumeLook& look);

protected:
    void paint_captions(QPainter& painter, const QRect& area) override;

private:
    struct Pipeline;

    void set_uniforms();
    void show_streamlines();

    VolumeLook look_;
    std::unique_ptr<Pipeline> pipeline_;
};

} // namespace arenite::ui
