#pragma once

#include "ui/workbench.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace arenite::ui {

class Placeholder;
class Viewpoint;

/// A volume render and three orthoslices of one rock, or of two side by side.
class RockViewer : public QWidget {
    Q_OBJECT

public:
    explicit RockViewer(Workbench& bench);

    /// With no `first`, the hint is shown.
    void show_rocks(const Item* first, const Item* second, const QString& hint);

private:
    class Pane;

    void refresh();
    void move_crosshair(Point to);

    Workbench& bench_;
    std::array<std::optional<Item>, 2> items_;
    std::shared_ptr<Viewpoint> viewpoint_;
    std::array<Pane*, 2> panes_{};
    QComboBox* views_;
    QComboBox* phase_;
    QComboBox* overlay_;
    QCheckBox* cutaway_;
    QLabel* readout_;
    Placeholder* placeholder_;
    Point crosshair_;
    Shape shape_;
};

} // namespace arenite::ui
