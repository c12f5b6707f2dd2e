#pragma once

#include "ui/views/view_frame.h"
#include "ui/workbench.h"

namespace arenite::ui {

class Placeholder;

/// A scan or rock of the project, or two side by side, with an overlay.
class RockViewer : public QWidget {
    Q_OBJECT

public:
    /// The project keeps its settings under `key`.
    RockViewer(Workbench& bench, const std::string& key);

    /// With no `first`, the hint is shown.
    void show_rocks(const Item* first, const Item* second, const QString& hint);

private:
    void refresh();
    Scene scene_of(const Item& item);

    Workbench& bench_;
    std::vector<Item> items_;
    ViewFrame* frame_ = new ViewFrame;
    QComboBox* overlay_;
    Placeholder* placeholder_;
};

} // namespace arenite::ui
