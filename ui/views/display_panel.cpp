#include "ui/views/display_panel.h"

#include <QColorDialog>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>

namespace arenite::ui {

DisplayPanel::DisplayPanel() {
    heading(tr("Crosshair"));
    crosshair_ = triple(
        {"crosshair", tr("z, y, x"), tr("The voxel through which the slices and the cut go")},
        {0, 0}, 0);
    for (const Axis axis : all_axes) {
        disconnect(crosshair_.boxes[axis], &QDoubleSpinBox::valueChanged, this, &Form::changed);
        connect(crosshair_.boxes[axis], &QDoubleSpinBox::valueChanged, this,
                [this] { Q_EMIT crosshair_moved(crosshair_.point()); });
    }
    const auto add_form = [this](const Parameters& list) {
        ParameterForm* form = add(new ParameterForm(list, "display_"));
        connect(form, &Form::changed, this, &Form::changed);
        return form;
    };
    add_form({Parameter(&shows_crosshair, "crosshair", "Draw its lines",
                        "Draw the crosshair on the slices.")});
    heading(tr("3D view"));
    connect(add_form({Parameter(Parameter::Enumerated(cut), "cut", "Cut",
                                "What the cutaway takes off, as far as the crosshair.")
                          .among({{"corner", "Corner"},
                                  {"z", "Plane across z"},
                                  {"y", "Plane across y"},
                                  {"x", "Plane across x"}})}),
            &Form::changed, this, &DisplayPanel::cut_chosen);
    add_form({Parameter(&opacity, "opacity", "Opacity", "How much of the light each wall stops.")
                  .from(0.02, 1, 0.1)});
    heading(tr("Colours"));
    add_colour({"pore_colour", tr("Pore"), tr("The colour of the pores, and of brine")},
               display.pore);
    add_colour({"grain_colour", tr("Grain"), tr("The colour of the grains")}, display.grain);
    scale_form_ = add_form({Parameter(&display.lowest, "lowest", "From",
                                      "The value at which the overlay's colours start.")
                                .otherwise("Automatic"),
                            Parameter(&display.highest, "highest", "To",
                                      "The value at which the overlay's colours end.")
                                .otherwise("Automatic")});
    QComboBox* ramps = choice(
        {"ramp", tr("Colour map"), tr("The overlay's colours")},
        {tr("Its own"), tr("Blue to yellow"), tr("Purple to orange"), tr("Heat"), tr("Grey")});
    connect(ramps, &QComboBox::currentIndexChanged, this, [this](int chosen) {
        constexpr std::array known{colours::rising, colours::diverging, colours::heat,
                                   colours::grey};
        display.ramp = chosen == 0 ? std::nullopt : std::optional(known.at(chosen - 1));
        Q_EMIT changed();
    });
}

void DisplayPanel::add_colour(const Field& field, QColor& colour) {
    auto* button = add(named(new QPushButton, field.name, field.tip), field.label);
    const auto show_colour = [button, &colour] {
        QPixmap swatch(48, 12);
        swatch.fill(colour);
        button->setIconSize(swatch.size());
        button->setIcon(swatch);
    };
    connect(button, &QPushButton::clicked, this, [this, &colour, show_colour] {
        auto* dialog = new QColorDialog(colour, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QColorDialog::colorSelected, this,
                [this, &colour, show_colour](const QColor& chosen) {
                    colour = chosen;
                    show_colour();
                    Q_EMIT changed();
                });
        dialog->open();
    });
    show_colour();
}

void DisplayPanel::show_crosshair(Point at, Shape shape) {
    for (const Axis axis : all_axes) {
        const QSignalBlocker quiet(crosshair_.boxes[axis]);
        crosshair_.boxes[axis]->setMaximum(static_cast<double>(shape[axis] - 1));
        crosshair_.boxes[axis]->setValue(static_cast<double>(at[axis]));
    }
}

void DisplayPanel::follow(const std::optional<Overlay>& overlay) {
    const bool has_scale = overlay && overlay->classes.empty();
    if (has_scale && std::exchange(scale_title_, overlay->scale.title) != overlay->scale.title) {
        display.lowest = display.highest = std::nullopt;
        scale_form_->show_values();
    }
    scale_form_->setEnabled(has_scale);
}

} // namespace arenite::ui
