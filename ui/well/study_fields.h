#pragma once

#include "study/well/well_study.h"
#include "ui/parameter_form.h"

namespace arenite::ui {

/// The settings of a study, but for its zones and ties.
class StudyFields : public Form {
    Q_OBJECT

public:
    StudyFields();

    /// Emits nothing.
    void show_settings(const WellLog& log, const StudySettings& settings);
    /// Those that were shown last, with what the user has edited since.
    [[nodiscard]] const StudySettings& settings() const { return settings_; }

private:
    StudySettings settings_;
    ParameterForm* form_;
};

} // namespace arenite::ui
