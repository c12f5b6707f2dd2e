#pragma once

#include "base/json.h"
#include "ui/plots/curve_plot.h"

#include <QComboBox>
#include <QLabel>

namespace arenite::ui {

/// What a study has found for one zone.
class StudyView : public QWidget {
    Q_OBJECT

public:
    StudyView();

    void show_study(const Json& findings, bool out_of_date);

private:
    void show_zone();

    Json zones_;
    QStringList notes_;
    QComboBox* zone_;
    QLabel* figures_;
    CurvePlot* trend_;
    CurvePlot* kr_;
    bool out_of_date_ = false;
};

} // namespace arenite::ui
