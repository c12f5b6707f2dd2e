#pragma once

#include "ui/parameter_form.h"
#include "ui/views/overlay.h"

namespace arenite::ui {

/// The settings of a rock's views. It says when they have changed.
class DisplayPanel : public Form {
    Q_OBJECT

public:
    enum class Cut : std::uint8_t { corner, z, y, x };

    DisplayPanel();

    /// The crosshair that is shown, in a rock of this shape.
    void show_crosshair(Point at, Shape shape);
    /// The range is for one scale, and is forgotten when another takes its place.
    void follow(const std::optional<Overlay>& overlay);

    Display display;
    double opacity = 1;
    Cut cut = Cut::corner;
    bool shows_crosshair = true;

Q_SIGNALS:
    void crosshair_moved(arenite::Point to);
    void cut_chosen();

private:
    void add_colour(const Field& field, QColor& colour);

    QString scale_title_;
    Triple crosshair_;
    ParameterForm* scale_form_;
};

} // namespace arenite::ui
