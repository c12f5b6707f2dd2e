#include "ui/well/study_view.h"

#include "flow/curve_fits.h"
#include "ui/colours.h"
#include "ui/form.h"

namespace arenite::ui {

namespace {

PlotContent trend_of(const Json& zone) {
    Curve fit{StudyView::tr("P50, P10 to P90"), {}, {}, colours::water};
    Curve within{StudyView::tr("Realisations"), {}, {}, colours::water, Stroke::rings};
    Curve beyond{{}, {}, {}, colours::gas, Stroke::rings};
    for (const Json& level : zone.at("levels")) {
        fit.x.push_back(level.at("porosity"));
        fit.low.push_back(level.at("kh_mD").at("p10"));
        fit.y.push_back(level.at("kh_mD").at("p50"));
        fit.high.push_back(level.at("kh_mD").at("p90"));
        Curve& points = level.at("extrapolated") == true ? beyond : within;
        for (const Json& k : level.at("realisations_kh_mD")) {
            points.x.push_back(fit.x.back());
            points.y.push_back(k);
        }
    }
    beyond.name = beyond.x.empty() ? QString() : StudyView::tr("Extrapolated");
    return {.curves = {fit, within, beyond}, .logarithmic = true};
}

PlotContent curves_of(const Json& zone) {
    const auto drainage = zone.at("drainage").get<FlowCurves>();
    PlotContent plot{
        .title = zone.at("extrapolated") == true ? StudyView::tr("Drainage, in part extrapolated")
                                                 : StudyView::tr("Drainage"),
        .curves = {{StudyView::tr("CO₂"), drainage.sw, drainage.krg, colours::gas, Stroke::dots},
                   {StudyView::tr("Brine"), drainage.sw, drainage.krw, colours::water,
                    Stroke::dots}},
        .range = {{0, 1}}};
    if (!zone.at("drainage_fit").is_null()) {
        const CurveFit fit = fit_curves(drainage);
        for (const bool of_gas : {true, false}) {
            Curve let{"LET", {}, {}, colours::grey};
            Curve corey{"Corey", {}, {}, colours::grey, Stroke::dashed};
            let.series = corey.series = of_gas ? StudyView::tr("CO₂") : StudyView::tr("Brine");
            let.in_legend = corey.in_legend = of_gas;
            for (int step = 0; step <= 50; ++step) {
                const double saturation = step / 50.0;
                let.x.push_back(
                    std::lerp(fit.lowest_sw, fit.highest_sw, of_gas ? 1 - saturation : saturation));
                let.y.push_back((of_gas ? fit.gas : fit.water).let_at(saturation));
                corey.y.push_back((of_gas ? fit.gas : fit.water).corey_at(saturation));
            }
            corey.x = let.x;
            plot.curves.insert(plot.curves.begin(), {let, corey});
        }
    }
    return plot;
}

} // namespace

StudyView::StudyView()
    : zone_(make_choice({"result_zone", tr("Zone"), tr("The zone to show")})),
      figures_(plain_label()),
      trend_(new CurvePlot("trend_plot", tr("CT-resolved porosity"), tr("kₕ, mD"),
                           Qt::AlignBottom | Qt::AlignRight)),
      kr_(new CurvePlot("zone_kr_plot", tr("Brine saturation"), tr("kᵣ"),
                        Qt::AlignTop | Qt::AlignHCenter)) {
    figures_->setObjectName("zone_figures");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 2);
    auto* notes = named(new QPushButton(tr("Notes…")), "study_notes",
                        tr("What the study has assumed, and where it is in doubt"));
    connect(notes, &QPushButton::clicked, this,
            [this] { tell(this, tr("Notes on the study"), notes_.join("\n\n")); });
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

void StudyView::show_study(const Json& findings, bool out_of_date) {
    zones_ = findings.at("zones");
    out_of_date_ = out_of_date;
    notes_.clear();
    for (const Json& note : findings.at("notes")) {
        notes_ << qt(note);
    }
    const int shown = zone_->currentIndex();
    zone_->clear();
    for (const Json& zone : zones_) {
        zone_->addItem(qt(zone.at("name")).simplified());
    }
    zone_->setCurrentIndex(std::clamp(shown, 0, zone_->count() - 1));
    show_zone();
}

void StudyView::show_zone() {
    const Json& zone = zones_.at(zone_->currentIndex());
    int failed = 0;
    int sealed = 0;
    for (const Json& level : zone.at("levels")) {
        failed += level.at("failed").get<int>();
        sealed += level.at("not_percolating").get<int>();
    }
    const Json& kh = zone.at("kh_mD");
    figures_->setText(
        (out_of_date_ ? tr("OUT OF DATE: the settings have changed. ") : QString()) +
        tr("Net %1 m, kₕ %2 mD (P10 %3, P90 %4), kᵥ %5 mD. Realisations failed: %6, sealed: %7.")
            .arg(figure(zone.at("net_m")), figure(kh.at("p50")), figure(kh.at("p10")),
                 figure(kh.at("p90")), figure(zone.at("kv_mD").at("p50")))
            .arg(failed)
            .arg(sealed));
    trend_->show_content(trend_of(zone));
    kr_->show_content(curves_of(zone));
}

} // namespace arenite::ui
