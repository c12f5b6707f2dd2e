#include "ui/well/study_view.h"

#include "study/well/study_figures.h"
#include "ui/form.h"

namespace arenite::ui {

StudyView::StudyView()
    : zone_(make_choice({"result_zone", tr("Zone"), tr("The zone to show")})),
      figures_(plain_label()),
      trend_(new CurvePlot("trend_plot", Qt::AlignBottom | Qt::AlignRight)),
      kr_(new CurvePlot("zone_kr_plot", Qt::AlignTop | Qt::AlignHCenter)) {
    figures_->setObjectName("zone_figures");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 2);
    auto* notes = named(new QPushButton(tr("Notes…")), "study_notes",
                        tr("What the study has assumed, and where it is in doubt"));
    connect(notes, &QPushButton::clicked, this, [this] {
        QStringList lines;
        for (const std::string& note : study_->notes) {
            lines << qt(note);
        }
        tell(this, tr("Notes on the study"), lines.join("\n\n"));
    });
    auto* top = new QHBoxLayout;
    top->addWidget(zone_, 1);
    top->addWidget(notes);
    column->addLayout(top);
    column->addWidget(figures_);
    for (CurvePlot* plot : {trend_, kr_}) {
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        column->addWidget(plot, 1);
    }
    connect(zone_, &QComboBox::activated, this, &StudyView::show_zone);
}

void StudyView::show_study(std::shared_ptr<const StudyResult> study, bool out_of_date) {
    study_ = std::move(study);
    out_of_date_ = out_of_date;
    const int shown = zone_->currentIndex();
    zone_->clear();
    for (const ZoneResult& zone : study_->zones) {
        zone_->addItem(qt(zone.upscaled.name).simplified());
    }
    if (zone_->count() > 0) {
        zone_->setCurrentIndex(std::clamp(shown, 0, zone_->count() - 1));
        show_zone();
    }
}

void StudyView::show_zone() {
    const ZoneResult& zone = study_->zones.at(zone_->currentIndex());
    Index failed = 0;
    Index sealed = 0;
    for (const LevelResult& level : zone.levels) {
        failed += level.failed;
        sealed += level.sealed();
    }
    figures_->setText(
        (out_of_date_ ? tr("OUT OF DATE: the settings have changed. ") : QString()) +
        tr("Net %1 m, kₕ %2 mD (P10 %3, P90 %4), kᵥ %5 mD. Realisations failed: %6, sealed: %7.")
            .arg(figure(zone.net_m), figure(zone.kh_mD[1]), figure(zone.kh_mD[0]),
                 figure(zone.kh_mD[2]), figure(zone.kv_mD[1]))
            .arg(failed)
            .arg(sealed));
    trend_->show_figure(trend_figure(zone));
    kr_->show_figure(zone_kr_figure(zone, Process::drainage));
}

} // namespace arenite::ui
