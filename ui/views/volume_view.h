#pragma once

#include "ui/views/preview.h"

#include <QWidget>

namespace arenite::ui {

/// A shaded volume render that the mouse turns and zooms.
class VolumeView : public QWidget {
public:
    VolumeView();
    ~VolumeView() override;

    /// Call before the QApplication is made.
    static void prepare_graphics();

    void show_rock(std::shared_ptr<const Preview> preview);
    void show_grains(bool grains);

private:
    struct Scene;
    std::unique_ptr<Scene> scene_;
};

} // namespace arenite::ui
