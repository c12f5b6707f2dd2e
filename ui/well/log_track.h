#pragma once

#include "study/well/study_result.h"
#include "ui/plots/curve_plot.h"
#include "ui/well/depth_unit.h"

namespace arenite::ui {

/// Shale, porosity and permeability side by side, against one depth.
class LogTrack : public QWidget {
    Q_OBJECT

public:
    LogTrack();

    /// `well` and `study` may be null.
    void show_log(const WellLog& log, const StudySettings& settings, const ConditionedLog* well,
                  const StudyResult* study, DepthUnit unit);

Q_SIGNALS:
    void depth_clicked(double depth_m);

private:
    std::array<CurvePlot*, 3> tracks_;
    std::pair<double, double> depths_;
    DepthUnit unit_;
};

} // namespace arenite::ui
