#pragma once

#include "study/well/study_result.h"
#include "ui/plots/curve_plot.h"

namespace arenite::ui {

/// Shale, porosity and permeability side by side, against one depth.
class LogTrack : public QWidget {
    Q_OBJECT

public:
    LogTrack();

    /// `study` may be null. Returns what the user should know.
    QString show_log(const WellLog& log, const StudySettings& settings, const StudyResult* study);

Q_SIGNALS:
    void depth_clicked(double depth_m);

private:
    std::array<CurvePlot*, 3> tracks_;
    std::pair<double, double> depths_;
};

} // namespace arenite::ui
