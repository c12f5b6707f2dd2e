#include "ui/well/core_panel.h"

#include "study/well/study_figures.h"
#include "ui/form.h"
#include "ui/tasks/core.h"
#include "ui/tasks/well.h"

namespace arenite::ui {

CorePanel::CorePanel(Workbench& bench)
    : bench_(bench), list_(named(new QListWidget, "core_list",
                                 tr("The plugs and laboratory curves of this study"))),
      match_(plain_label()),
      crossplot_(new CurvePlot("core_crossplot", Qt::AlignTop | Qt::AlignLeft)) {
    auto* buttons = new Form;
    buttons->buttons(
        {{{"read_plugs", tr("Plugs…"),
           tr("Read a laboratory's table of porosity, permeability and saturation")},
          [this] { choose_plugs(this, bench_); }},
         {{"read_pc", tr("Pc…"), tr("Read mercury injection, or another drainage Pc curve")},
          [this] { choose_pc_curve(this, bench_); }},
         {{"read_kr", tr("kᵣ…"),
           tr("Read measured relative permeability, to compare with the tables")},
          [this] { choose_kr_curve(this, bench_); }},
         {{"remove_core", tr("Remove"), tr("Remove what is selected in the list")},
          [this] { remove_selected(); }}});
    match_->setObjectName("core_match");
    buttons->add(match_);
    shift_ = buttons->add(
        make_button({{"shift_core", tr("Shift the core"),
                      tr("Set the core shift at which the plugs follow the log best")},
                     [this] {
                         change_settings(bench_, [this](StudySettings& settings, const WellLog&) {
                             settings.conditioning.plug_shift_m = best_shift_m_;
                         });
                     }}));
    list_->setFixedHeight(4 * (fontMetrics().height() + 4));
    crossplot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(list_);
    column->addWidget(buttons);
    column->addWidget(crossplot_, 1);
}

void CorePanel::remove_selected() {
    change_settings(bench_, [this](StudySettings& settings, const WellLog&) {
        const int curve = list_->currentRow() - (settings.conditioning.plugs.empty() ? 0 : 1);
        if (list_->currentRow() < 0 || curve >= std::ssize(settings.lab_curves)) {
            throw InputError("Select a row first.");
        }
        if (curve < 0) {
            settings.conditioning.plugs.clear();
        } else {
            settings.lab_curves.erase(settings.lab_curves.begin() + curve);
        }
    });
}

void CorePanel::show_core(const StudySettings& settings, const ConditionedLog* well) {
    const std::vector<Plug>& plugs = settings.conditioning.plugs;
    const auto having = [&](double Plug::* measure) {
        return std::ranges::count_if(plugs, [&](const Plug& plug) { return plug.*measure >= 0; });
    };
    const int selected = list_->currentRow();
    list_->clear();
    if (!plugs.empty()) {
        list_->addItem(qt(text("Plugs: {} porosity, {} kₕ, {} kᵥ, {} Sw", having(&Plug::porosity),
                               having(&Plug::kh_mD), having(&Plug::kv_mD), having(&Plug::sw))));
    }
    for (const LabCurve& curve : settings.lab_curves) {
        list_->addItem(
            qt(text("{}: {}, {}", curve.pc ? "Pc" : "kᵣ", single_line(curve.name),
                    curve.depth_m ? text("at {:g} m", *curve.depth_m) : "for every zone")));
    }
    list_->setCurrentRow(std::min(selected, list_->count() - 1));
    const std::optional<DepthMatch> match =
        well != nullptr ? match_depths(*well, settings.conditioning) : std::nullopt;
    match_->setText(match           ? qt(match->describe())
                    : plugs.empty() ? tr("Without plugs, k is that of the model's rock, in a band "
                                         "as wide as sandstones are.")
                                    : QString());
    best_shift_m_ = match ? match->plug_shift_m : 0;
    shift_->setVisible(match && match->advised);
    crossplot_->show_figure(well != nullptr ? calibration_figure(*well) : Figure());
}

} // namespace arenite::ui
