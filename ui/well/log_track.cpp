#include "ui/well/log_track.h"

#include "ui/colours.h"
#include "ui/widgets.h"

#include <QHBoxLayout>
#include <qwt_scale_div.h>

namespace arenite::ui {

namespace {

std::vector<double> with_gaps(const Json& values) {
    std::vector<double> numbers;
    for (const Json& value : values) {
        numbers.push_back(value.is_number() ? value.get<double>() : gap);
    }
    return numbers;
}

PlotContent shale_track(const WellLog& log, const Conditioning& conditioning,
                        const std::vector<double>& depths) {
    PlotContent track{LogTrack::tr("No shale curve")};
    if (!conditioning.shale_curve.empty()) {
        const LogCurve& curve = find_curve(log, conditioning.shale_curve);
        track.title = qt(curve.name + (curve.unit.empty() ? "" : ", " + curve.unit));
        track.curves = {{{}, curve.values, depths, colours::green},
                        {LogTrack::tr("Cut-off"),
                         {conditioning.shale_cutoff, conditioning.shale_cutoff},
                         {depths.front(), depths.back()},
                         colours::grey,
                         Stroke::dashed}};
    }
    return track;
}

PlotContent porosity_track(const ConditionedLog& well, const std::vector<Tie>& ties) {
    Curve reservoir{LogTrack::tr("Reservoir"), {}, well.log.depth_m, colours::water};
    for (std::size_t sample = 0; sample < well.status.size(); ++sample) {
        reservoir.x.push_back(well.status[sample] == SampleStatus::reservoir
                                  ? well.calibration.resolved(well.log.porosity[sample])
                                  : gap);
    }
    Curve tied{ties.empty() ? QString() : LogTrack::tr("Plugs, scans"),
               {},
               {},
               colours::gas,
               Stroke::rings};
    for (const Tie& tie : ties) {
        tied.x.push_back(tie.porosity);
        tied.y.push_back(tie.depth_m);
    }
    return {.title = qt(well.log.curve),
            .curves = {{LogTrack::tr("Log"), well.log.porosity, well.log.depth_m, colours::grey},
                       reservoir,
                       tied},
            .range = {{0, 0.5}}};
}

PlotContent permeability_track(const Json* study) {
    PlotContent track{.title = study != nullptr ? LogTrack::tr("kₕ, P10 to P90")
                                                : LogTrack::tr("Run the study"),
                      .logarithmic = true};
    if (study != nullptr) {
        const Json& curves = study->at("log_curves");
        const Curve median{{},
                           with_gaps(curves.at("PERM")),
                           with_gaps(curves.at("depth_m")),
                           colours::water,
                           Stroke::line,
                           with_gaps(curves.at("PERM_P10")),
                           with_gaps(curves.at("PERM_P90"))};
        Curve beyond{{}, median.x, median.y, colours::gas, Stroke::dots};
        for (std::size_t sample = 0; sample < beyond.x.size(); ++sample) {
            const bool extrapolated = curves.at("EXTRAP").at(sample) == 1;
            beyond.x[sample] = extrapolated ? beyond.x[sample] : gap;
            beyond.name = extrapolated ? LogTrack::tr("Extrapolated") : beyond.name;
        }
        track.curves = {median, beyond};
    }
    return track;
}

} // namespace

LogTrack::LogTrack()
    : tracks_{new CurvePlot("shale_track", tr("Shale curve"), tr("Depth, m"),
                            Qt::AlignBottom | Qt::AlignLeft, CurvePlot::Kind::along_well),
              new CurvePlot("porosity_track", tr("Porosity"), tr("Depth, m"),
                            Qt::AlignBottom | Qt::AlignLeft, CurvePlot::Kind::along_well),
              new CurvePlot("permeability_track", tr("k, mD"), tr("Depth, m"),
                            Qt::AlignBottom | Qt::AlignLeft, CurvePlot::Kind::along_well)} {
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

QString LogTrack::show_log(const WellLog& log, const StudySettings& settings, const Json* study) {
    const Conditioning& conditioning = settings.conditioning;
    std::vector<double> depths = log.depth_m;
    std::ranges::transform(depths, depths.begin(),
                           [&](double depth) { return depth + conditioning.depth_shift_m; });
    std::array<PlotContent, 3> contents{PlotContent(), PlotContent{tr("No porosity")},
                                        permeability_track(study)};
    QString remarks;
    try {
        contents[0] = shale_track(log, conditioning, depths);
        const ConditionedLog well = condition(log, conditioning);
        contents[1] = porosity_track(well, conditioning.ties);
        remarks = qt(well.calibration.describe());
        for (const std::string& warning : well.log.warnings) {
            remarks += ' ' + qt(warning);
        }
    } catch (const InputError& error) {
        remarks = explain(error);
    }
    const std::pair whole(depths.front(), depths.back());
    const bool moved = std::exchange(depths_, whole) != whole;
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
        PlotContent& content = contents.at(track);
        content.depths = whole;
        for (const Zone& zone : settings.zones) {
            content.spans.push_back(
                {zone.top_m, zone.base_m, track == 1 ? qt(zone.name) : QString()});
        }
        tracks_.at(track)->show_content(content);
        if (moved) {
            tracks_.at(track)->reset_zoom();
        }
    }
    return remarks;
}

} // namespace arenite::ui
