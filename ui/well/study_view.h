#pragma once

#include "study/well/study_result.h"
#include "ui/plots/curve_plot.h"

#include <QComboBox>
#include <QLabel>

namespace arenite::ui {

/// What a study has found for one zone.
class StudyView : public QWidget {
    Q_OBJECT

public:
    StudyView();

    void show_study(std::shared_ptr<const StudyResult> study, bool out_of_date);

private:
    void show_zone();

    std::shared_ptr<const StudyResult> study_;
    QComboBox* zone_;
    QLabel* figures_;
    CurvePlot* trend_;
    CurvePlot* kr_;
    bool out_of_date_ = false;
};

} // namespace arenite::ui
