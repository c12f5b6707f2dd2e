#include "ui/well/study_view.h"

#include "study/well/study_figures.h"
#include "ui/form.h"

namespace arenite::ui {

StudyView::StudyView()
    : zone_(make_choice({"result_zone", tr("Zone"), tr("The zone to show")})),
      topic_(make_choice({"result_topic", tr("Show"), tr("What the plots show")},
                         {tr("Permeability"), tr("Drainage"), tr("Imbibition")})),
      figures_(plain_label()),
      upper_(new CurvePlot("zone_upper_plot", Qt::AlignTop | Qt::AlignLeft)),
      lower_(new CurvePlot("zone_lower_plot", Qt::AlignTop | Qt::AlignHCenter)) {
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
    top->addWidget(topic_, 1);
    top->addWidget(notes);
    column->addLayout(top);
    column->addWidget(figures_);
    for (CurvePlot* plot : {upper_, lower_}) {
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        column->addWidget(plot, 1);
    }
    connect(zone_, &QComboBox::activated, this, &StudyView::show_zone);
    connect(topic_, &QComboBox::activated, this, &StudyView::show_zone);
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
    const std::size_t place = zone_->currentIndex();
    const ZoneResult& zone = study_->zones.at(place);
    std::string words = describe(zone) + '.';
    if (zone.upscaled.drains()) {
        words += text(" Irreducible Sw {:.2f}.", std::ranges::min(zone.upscaled.drainage.sw));
    }
    const CoreResult core = study_->core.value_or(CoreResult());
    words += !study_->core ? " The band is only the scatter between realisations."
             : core.error
                 ? text(" Error at unseen plugs: {:.2f} decades, and {:.2f} by regression.",
                        core.error->rms_decades, core.error->regression_rms_decades)
             : core.plugs == 0 ? " No core. " + zone.upscaled.learned_rock.substr(
                                                    0, zone.upscaled.learned_rock.find(". ") + 1)
                               : "";
    figures_->setText((out_of_date_ ? tr("OUT OF DATE: run the study again. ") : QString()) +
                      qt(words));
    const int topic = topic_->currentIndex();
    upper_->place_legend(topic == 0 ? Qt::AlignBottom | Qt::AlignRight
                                    : Qt::AlignTop | Qt::AlignRight);
    lower_->place_legend(topic == 0 ? Qt::AlignBottom | Qt::AlignRight
                                    : Qt::AlignTop | Qt::AlignHCenter);
    upper_->show_figure(topic == 0 ? permeability_porosity_figure(*study_, place)
                                   : zone_pc_figure(*study_, place));
    lower_->show_figure(
        topic == 0
            ? trend_figure(zone)
            : zone_kr_figure(*study_, place, topic == 1 ? Process::drainage : Process::imbibition));
}

} // namespace arenite::ui
