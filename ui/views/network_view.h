#pragma once

#include "study/rock/rock_check.h"
#include "ui/views/scene_view.h"

namespace arenite::ui {

/// A pore network as balls and sticks, coloured by the fluid in each.
class NetworkView : public SceneView {
public:
    NetworkView();
    ~NetworkView() override;

    void show_network(const RockCheck& check);
    void show_fluids(double sw, bool imbibition, bool only_gas);

protected:
    void paint_captions(QPainter& painter, const QRect& area) override;

private:
    struct Pipeline;

    std::unique_ptr<Pipeline> pipeline_;
};

} // namespace arenite::ui
