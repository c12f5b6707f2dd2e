#pragma once

#include "ui/views/rock_overlays.h"
#include "ui/workspace.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;

namespace arenite::ui {

class DisplayPanel;
class Viewpoint;

/// One rock, as a page wants it shown.
struct Scene {
    /// While it is null, the hint is shown.
    std::shared_ptr<const ViewedRock> rock = nullptr;
    QString hint = {};
    QString caption = {};
    std::optional<Overlay> overlay = std::nullopt;
    /// With them, the rock around is faint.
    std::shared_ptr<const std::vector<Streamline>> streamlines = nullptr;
    /// What the readout adds for a voxel.
    std::function<QString(Point)> describe = {};
};

/// A volume render and three orthoslices of one rock, or of two side by side, with the settings of
/// their display.
class ViewFrame : public QWidget {
    Q_OBJECT

public:
    /// With a prefix for the names of its views, it shows the pores of one rock only.
    explicit ViewFrame(const QString& prefix = {});

    /// Puts a control of the page's beside its own.
    void add_to_bar(QWidget* control);
    void keep_in(Workspace& workspace, const std::string& key);
    /// Up to two. With none it lets go of the voxels.
    void show_scenes(std::vector<Scene> scenes);
    /// While something moves, the 3D view is drawn coarser and less often.
    void set_moving(bool moving);

private:
    class Pane;

    void refresh();
    void move_crosshair(Point to);

    std::vector<Scene> scenes_;
    std::shared_ptr<Viewpoint> viewpoint_;
    std::vector<Pane*> panes_;
    QHBoxLayout* bar_;
    QComboBox* views_;
    QComboBox* phase_;
    QCheckBox* cutaway_;
    DisplayPanel* panel_;
    QLabel* readout_;
    Point crosshair_;
    Shape shape_;
};

} // namespace arenite::ui
