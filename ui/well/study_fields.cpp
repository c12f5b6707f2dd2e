#include "ui/well/study_fields.h"

#include <QLayout>

namespace arenite::ui {

StudyFields::StudyFields()
    : form_(add(new ParameterForm(without(parameters(settings_), {"draft"})))) {
    layout()->setContentsMargins({});
    form_->suggest("unit", {{"fraction"}, {"percent"}, {"g/cc"}});
    connect(form_, &Form::changed, this, &Form::changed);
    show_settings({}, {});
}

void StudyFields::show_settings(const WellLog& log, const StudySettings& settings) {
    settings_ = settings;
    const PorosityChoice& choice = settings_.conditioning.porosity;
    bool is_density = choice.unit == "g/cc";
    std::vector<Parameter::Choice> curves;
    for (const LogCurve& curve : log.curves) {
        curves.push_back({curve.name});
        is_density =
            is_density ||
            ((choice.curve.empty() || lower_case(curve.name) == lower_case(choice.curve)) &&
             kind_of(curve) == CurveKind::density);
    }
    form_->suggest("curve", curves);
    form_->suggest("shale_curve", curves);
    form_->allow("matrix_density_g_cm3", is_density);
    form_->allow("fluid_density_g_cm3", is_density);
    form_->show_values();
}

} // namespace arenite::ui
