#pragma once

#include "ui/views/view_frame.h"
#include "ui/workbench.h"

class QPushButton;

namespace arenite::ui {

/// The speed of Stokes flow in a rock, and its streamlines.
class VelocityView : public QWidget {
    Q_OBJECT

public:
    explicit VelocityView(Workbench& bench);

    /// A small rock is solved at once, and a large one when the user says.
    void show_flow(const Item& rock, const FlowParameters& asked);

private:
    void solve();
    void refresh();

    Workbench& bench_;
    ViewFrame* frame_ = new ViewFrame("velocity_");
    QCheckBox* streamlines_;
    QPushButton* solve_;
    std::optional<Item> item_;
    FlowParameters asked_;
    /// Of all that decides the flow.
    std::string key_;
    int job_ = 0;
    std::shared_ptr<const ViewedRock> rock_;
    ViewedFlow flow_;
};

} // namespace arenite::ui
