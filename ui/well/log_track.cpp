#include "ui/well/log_track.h"

#include "study/well/log_figures.h"
#include "ui/widgets.h"

#include <QHBoxLayout>
#include <qwt_scale_div.h>

namespace arenite::ui {

LogTrack::LogTrack()
    : tracks_{new CurvePlot("shale_track", Qt::AlignBottom | Qt::AlignLeft,
                            CurvePlot::Kind::along_well),
              new CurvePlot("porosity_track", Qt::AlignBottom | Qt::AlignLeft,
                            CurvePlot::Kind::along_well),
              new CurvePlot("permeability_track", Qt::AlignBottom | Qt::AlignLeft,
                            CurvePlot::Kind::along_well)} {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 2);
    row->setSpacing(2);
    for (CurvePlot* track : tracks_) {
        track->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        track->setAxisVisible(QwtAxis::YLeft, track == tracks_[0]);
        row->addWidget(track, track == tracks_[0] ? 4 : 3);
        connect(track, &CurvePlot::clicked, this,
                [this](QPointF at) { Q_EMIT depth_clicked(std::round(100 * at.y()) / 100); });
        connect(track, &CurvePlot::zoomed, this, [this, track] {
            const QwtScaleDiv depths = track->axisScaleDiv(QwtAxis::YLeft);
            for (CurvePlot* other : tracks_) {
                other->show_depths(depths.upperBound(), depths.lowerBound());
            }
        });
    }
}

QString LogTrack::show_log(const WellLog& log, const StudySettings& settings,
                           const StudyResult* study) {
    const Conditioning& conditioning = settings.conditioning;
    std::vector<double> depths = log.depth_m;
    std::ranges::transform(depths, depths.begin(),
                           [&](double depth) { return depth + conditioning.depth_shift_m; });
    std::array<Figure, 3> contents{Figure(), Figure{"No porosity"},
                                   study != nullptr
                                       ? permeability_track(study->permeability)
                                       : Figure{.title = "Run the study", .logarithmic = true}};
    QString remarks;
    try {
        contents[0] = shale_track(log, conditioning, depths);
        const ConditionedLog well = condition(log, conditioning);
        contents[1] = porosity_track(well, conditioning.ties);
        remarks = qt(well.calibration.describe());
        for (const std::string& warning : well.log.warnings.lines()) {
            remarks += ' ' + qt(warning);
        }
    } catch (const InputError& error) {
        remarks = explain(error);
    }
    const std::pair whole(depths.front(), depths.back());
    const bool moved = std::exchange(depths_, whole) != whole;
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
        Figure& content = contents.at(track);
        content.depths = whole;
        content.x_title = std::array{"Shale curve", "Porosity", "k, mD"}.at(track);
        content.y_title = "Depth, m";
        for (const Zone& zone : settings.zones) {
            content.spans.push_back({zone.top_m, zone.base_m, track == 1 ? zone.name : ""});
        }
        tracks_.at(track)->show_figure(content);
        if (moved) {
            tracks_.at(track)->reset_zoom();
        }
    }
    return remarks;
}

} // namespace arenite::ui
