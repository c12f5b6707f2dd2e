#include "ui/well/log_track.h"

#include "study/well/log_figures.h"
#include "ui/widgets.h"

#include <QHBoxLayout>

namespace arenite::ui {

LogTrack::LogTrack()
    : tracks_{new CurvePlot("shale_track", Qt::AlignBottom | Qt::AlignLeft,
                            CurvePlot::Kind::along_well),
              new CurvePlot("porosity_track", Qt::AlignBottom | Qt::AlignLeft,
                            CurvePlot::Kind::along_well),
              new CurvePlot("permeability_track", Qt::AlignBottom | Qt::AlignLeft,
                            CurvePlot::Kind::along_well)} {
    offer_as_figure(this, tr("All tracks of the well"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 4, 4, 2);
    row->setSpacing(2);
    for (CurvePlot* track : tracks_) {
        track->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        if (track != tracks_[0]) {
            track->share_y_axis();
        }
        row->addWidget(track, track == tracks_[0] ? 4 : 3);
        connect(track, &CurvePlot::clicked, this, [this](QPointF at) {
            Q_EMIT depth_clicked(std::round(100 * at.y() * unit_.metres) / 100);
        });
        connect(track, &CurvePlot::zoomed, this, [this, track] {
            const PlotScale depths = track->view().y;
            for (CurvePlot* other : tracks_) {
                other->zoom_to({other->view().x.from, other->view().x.to},
                               {depths.from, depths.to});
            }
        });
    }
}

void LogTrack::show_log(const WellLog& log, const StudySettings& settings,
                        const ConditionedLog* well, const StudyResult* study, DepthUnit unit) {
    unit_ = unit;
    const Conditioning& conditioning = settings.conditioning;
    std::vector<double> depths = log.depth_m;
    std::ranges::transform(depths, depths.begin(),
                           [&](double depth) { return depth + conditioning.depth_shift_m; });
    std::array contents{
        well != nullptr ? shale_track(log, conditioning, depths) : Figure(),
        well != nullptr ? porosity_track(*well, conditioning) : Figure{"No porosity"},
        permeability_track(study != nullptr ? study->permeability : WellLog(), conditioning)};
    // The zones, with a margin, are what the user has come to see. The wheel shows the rest.
    std::pair whole(depths.front(), depths.back());
    if (!settings.zones.empty()) {
        const double top = std::ranges::min(settings.zones, {}, &Zone::top_m).top_m;
        const double base = std::ranges::max(settings.zones, {}, &Zone::base_m).base_m;
        const std::pair around(std::max(top - 0.05 * (base - top), whole.first),
                               std::min(base + 0.05 * (base - top), whole.second));
        whole = around.first < around.second ? around : whole;
    }
    whole = {whole.first / unit.metres, whole.second / unit.metres};
    const bool moved = std::exchange(depths_, whole) != whole;
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
        Figure& content = contents.at(track);
        content.depths = whole;
        content.x_title = std::array{"Shale curve", "Porosity", "k, mD"}.at(track);
        content.y_title = text("Depth, {}", unit.symbol);
        for (Curve& curve : content.curves) {
            std::ranges::transform(curve.y, curve.y.begin(),
                                   [&](double depth) { return depth / unit.metres; });
        }
        for (const Zone& zone : settings.zones) {
            content.spans.push_back(
                {zone.top_m / unit.metres, zone.base_m / unit.metres, track == 2 ? zone.name : ""});
        }
        tracks_.at(track)->show_figure(content);
        if (moved) {
            tracks_.at(track)->reset_zoom();
        }
    }
}

} // namespace arenite::ui
