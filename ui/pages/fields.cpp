#include "ui/pages/fields.h"

namespace arenite::ui {

QCheckBox* add_draft_field(Form& form, const char* name) {
    return form.check({name, QObject::tr("Draft"),
                       QObject::tr("Quicker, but with more surface and a lower permeability")});
}

DeviceField::DeviceField(Form& form)
    : devices_(available_devices()),
      box_(form.choice(
          {"device", Form::tr("Device"), Form::tr("Where the networks run, and its memory")})) {
    for (const Device& device : devices_) {
        box_->addItem(qt(device.describe()));
    }
    box_->setCurrentIndex(choose_device().gpu ? 1 : 0);
}

FluidFields::FluidFields(Form& form)
    : tension_(form.number({"tension", Form::tr("Tension"),
                            Form::tr("Between CO₂ and brine. It scales Pc. Quasi-static k_r "
                                     "depends neither on it nor on viscosity.")},
                           {0.1, 1000, 1, 2, " mN/m"}, 0)),
      receding_(form.number({"receding", Form::tr("Receding"),
                             Form::tr("The contact angle in drainage, through the brine")},
                            {0, 89, 5, 1, "°"}, 0)),
      advancing_(form.number({"advancing", Form::tr("Advancing"),
                              Form::tr("The contact angle in imbibition, through the brine")},
                             {0, 89, 5, 1, "°"}, 0)),
      max_pc_(form.number({"max_pc", Form::tr("Largest Pc"),
                           Form::tr("Drainage ends at this capillary pressure. By default it goes "
                                    "on through the narrowest throat, but tables end at 100 kPa.")},
                          {0, 1e6, 10, 3, " kPa"}, 0)) {
    max_pc_->setSpecialValueText(Form::tr("Default"));
    set({});
    QObject::connect(receding_, &QDoubleSpinBox::valueChanged, advancing_,
                     &QDoubleSpinBox::setMinimum);
}

Fluids FluidFields::value() const {
    return {tension_->value() * units::millinewton_per_metre, receding_->value() * units::degree,
            advancing_->value() * units::degree,
            max_pc_->value() > 0 ? std::optional(max_pc_->value() * 1000) : std::nullopt};
}

void FluidFields::set(const Fluids& fluids) const {
    tension_->setValue(fluids.tension_N_per_m / units::millinewton_per_metre);
    receding_->setValue(fluids.receding_angle / units::degree);
    advancing_->setValue(fluids.advancing_angle / units::degree);
    max_pc_->setValue(fluids.max_pc_Pa.value_or(0) / 1000);
}

TableFields::TableFields(Form& form)
    : keyword_(form.choice(
          {"keyword", Form::tr("Keyword"),
           Form::tr("Of the saturation tables. GSF comes with WSF, and SGFN with SWFN.")},
          {table_keywords.begin(), table_keywords.end()})),
      units_(form.choice(
          {"units", Form::tr("Units"), Form::tr("Pc is in bar (metric) or in psi (field)")},
          {table_units.begin(), table_units.end()})),
      hysteresis_(form.check({"hysteresis", Form::tr("Imbibition tables, for hysteresis"),
                              Form::tr("Add a second table for each region")},
                             true)) {}

TableOptions TableFields::value() const {
    return {keyword_->currentText().toStdString(), units_->currentText().toStdString(),
            hysteresis_->isChecked()};
}

void TableFields::set(const TableOptions& options) const {
    keyword_->setCurrentText(qt(options.keyword));
    units_->setCurrentText(qt(options.units));
    hysteresis_->setChecked(options.hysteresis);
}

} // namespace arenite::ui
