#pragma once

#include "study/well/study_result.h"
#include "ui/plots/curve_plot.h"

#include <QComboBox>
#include <QLabel>

namespace arenite::ui {

/// One zone of a finished study.
class StudyView : public QWidget {
    Q_OBJECT

public:
    StudyView();

    void show_study(std::shared_ptr<const StudyResult> study, bool out_of_date);

private:
    void show_zone();

    std::shared_ptr<const StudyResult> study_;
    QComboBox* zone_;
    QComboBox* topic_;
    QLabel* figures_;
    CurvePlot* upper_;
    CurvePlot* lower_;
    bool out_of_date_ = false;
};

} // namespace arenite::ui
