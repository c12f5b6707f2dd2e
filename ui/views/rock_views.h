#pragma once

#include "ui/views/slice_view.h"
#include "ui/views/volume_view.h"
#include "ui/workspace.h"

class QLabel;
class QTabBar;

namespace arenite::ui {

/// The volume render and three orthoslices of the scan or the generated rock.
class RockViews : public QWidget {
    Q_OBJECT
public:
    explicit RockViews(Workspace& workspace);

    [[nodiscard]] RockRole shown() const;

Q_SIGNALS:
    void shown_changed();

private:
    void show_rock();
    void move_crosshair(Point to);
    void describe();

    Workspace& workspace_;
    QTabBar* tabs_;
    QLabel* caption_;
    QLabel* hint_;
    VolumeView* volume_;
    std::array<SliceView*, 3> slices_;
    Shape shape_;
    Point crosshair_;
};

} // namespace arenite::ui
