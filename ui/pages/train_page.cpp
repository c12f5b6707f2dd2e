#include "ui/pages/train_page.h"

#include "base/fingerprint.h"
#include "ui/frame/item_choice.h"
#include "ui/project_files.h"
#include "ui/tasks/measurement.h"

#include <QGridLayout>

namespace arenite::ui {

namespace {

QListWidget* add_scan_list(Form& form) {
    form.heading(Form::tr("Scans to learn from"));
    auto* list =
        form.add(named(new QListWidget, "training_scans",
                       Form::tr("They must have one voxel size. A slab of each is held out.")));
    list->setFixedHeight(6 * form.fontMetrics().height());
    form.heading(Form::tr("Training"));
    return list;
}

} // namespace

TrainPage::TrainPage(Workbench& workbench)
    : Page(workbench), scans_(add_scan_list(controls)),
      from_model_(controls.check(
          {"from_model", tr("Start from a trained model"),
           tr("It learns a new rock in minutes, and the new model keeps its credits")},
          true)),
      model_(add_item_choice(controls, document, ItemKind::model)),
      // The job's own button finishes early, and a run that is not resumed starts again.
      form_(add_parameters(without(parameters(training_), {"finish", "restart"}))),
      train_(footer.buttons(
          {{{"train", tr("Train"),
             tr("Train in the background. The model joins the project when it is done.")},
            [this] { start(); },
            true}})),
      placeholder_(new Placeholder(make_monitor())) {
    set_view(placeholder_);
    connect(&controls, &Form::changed, this, &TrainPage::refresh_if_seen);
    connect(scans_, &QListWidget::itemChanged, this, &TrainPage::refresh_if_seen,
            Qt::QueuedConnection);
}

QWidget* TrainPage::make_monitor() {
    auto* monitor = new QWidget;
    auto* layout = new QGridLayout(monitor);
    loss_plots_ = {new CurvePlot("tokenizer_loss", Qt::AlignTop | Qt::AlignRight),
                   new CurvePlot("transformer_loss", Qt::AlignBottom | Qt::AlignLeft)};
    codebook_plot_ = new CurvePlot("codebook_use", Qt::AlignBottom | Qt::AlignRight);
    sample_ = named(new Picture, "training_sample",
                    tr("A slice from the networks as they are now. Pore is blue."));
    sample_title_ = plain_label();
    sample_title_->setAlignment(Qt::AlignCenter);
    auto* sample = new QVBoxLayout;
    sample->addWidget(sample_title_);
    sample->addWidget(sample_, 1);
    layout->addWidget(loss_plots_[0], 0, 0);
    layout->addWidget(loss_plots_[1], 0, 1);
    layout->addWidget(codebook_plot_, 1, 0);
    layout->addLayout(sample, 1, 1);
    for (const int line : {0, 1}) {
        layout->setRowStretch(line, 1);
        layout->setColumnStretch(line, 1);
    }
    return monitor;
}

std::vector<Item> TrainPage::chosen_scans() const {
    std::vector<Item> scans;
    for (int row = 0; row < scans_->count(); ++row) {
        const Item* scan =
            document.project().find(scans_->item(row)->data(Qt::UserRole).toString().toStdString());
        if (scan != nullptr && scans_->item(row)->checkState() == Qt::Checked) {
            scans.push_back(*scan);
        }
    }
    return scans;
}

Path TrainPage::checkpoint() const {
    Fingerprint scans;
    for (const Item& scan : chosen_scans()) {
        scans.add(std::span(scan.revision));
    }
    return checkpoint_path(state_folder("training") / scans.hex());
}

void TrainPage::refresh() {
    QMap<QString, Qt::CheckState> ticks;
    for (int row = 0; row < scans_->count(); ++row) {
        ticks[scans_->item(row)->data(Qt::UserRole).toString()] = scans_->item(row)->checkState();
    }
    scans_->clear();
    for (const Item& item : document.project().items) {
        if (item.kind == ItemKind::scan) {
            auto* row = new QListWidgetItem(qt(item.name));
            row->setData(Qt::UserRole, qt(item.id));
            row->setCheckState(ticks.value(qt(item.id), &item == document.current(ItemKind::scan)
                                                            ? Qt::Checked
                                                            : Qt::Unchecked));
            scans_->addItem(row);
        }
    }
    controls.show_row(model_, from_model_->isChecked());
    form_->allow("preset", !from_model_->isChecked());
    form_->allow("resume", !running_ && std::filesystem::exists(checkpoint()));
    train_->setEnabled(!running_ && !chosen_scans().empty());
    placeholder_->hint(
        running_ || !losses_.empty() ? QString()
        : scans_->count() == 0
            ? tr("Import a scan to train a model of your own rock.\n\nTo generate Berea "
                 "sandstone with the starter model, go on to Generate.")
            : tr("Tick the scans and press Train.\n\nThe losses and a sample appear here "
                 "as the model learns."));
    show_progress();
}

void TrainPage::show_progress() {
    Curve use{{}, {}, {}, Colour::water};
    for (std::size_t stage = 0; stage < loss_plots_.size(); ++stage) {
        // Each level's transformer has its own pair of curves.
        std::vector<Curve> curves;
        for (std::size_t report = 0; report < losses_.size(); ++report) {
            const LossReport& loss = losses_[report];
            if ((loss.stage == "tokenizer") != (stage == 0)) {
                continue;
            }
            if (curves.empty() || loss.stage != losses_[report - 1].stage) {
                const Colour colour = loss.stage == "tokenizer" || loss.stage == "transformer"
                                          ? Colour::water
                                      : curves.empty() ? Colour::green
                                                       : Colour::purple;
                curves.push_back({stage == 0                    ? "Learned rock"
                                  : loss.stage == "transformer" ? "finest level"
                                                                : loss.stage,
                                  {},
                                  {},
                                  colour});
                curves.push_back({stage == 0 ? "Held-out rock" : "",
                                  {},
                                  {},
                                  stage == 0 ? Colour::gas : colour,
                                  Stroke::dashed});
            }
            const auto step = static_cast<double>(loss.step);
            for (const auto& [curve, value] : {std::pair(&curves.back() - 1, loss.training_loss),
                                               {&curves.back(), loss.held_out_loss}}) {
                curve->x.push_back(step);
                curve->y.push_back(value);
            }
            if (stage == 0 && report < previews_.size()) {
                use.x.push_back(step);
                use.y.push_back(100 * previews_[report].codebook_use);
            }
        }
        loss_plots_.at(stage)->show_figure(
            {.title = stage == 0 ? "Tokenizer" : "Transformers (held-out rock is dashed)",
             .x_title = "Step",
             .y_title = stage == 0 ? "Loss for a voxel" : "Loss for a token, nats",
             .curves = curves,
             .from_zero = false});
    }
    codebook_plot_->show_figure({.title = "Codebook use",
                                 .x_title = "Step of the tokenizer",
                                 .y_title = "Codes in use, %",
                                 .curves = {use},
                                 .range = {{0, 100}}});
    QImage slice;
    sample_title_->setText(tr("The first sample comes soon."));
    if (!previews_.empty()) {
        const PoreMask& pores = previews_.back().slice;
        slice = QImage(pores.values().data(), static_cast<int>(pores.shape().x),
                       static_cast<int>(pores.shape().y), pores.shape().x, QImage::Format_Indexed8)
                    .copy();
        slice.setColorTable({colours::grain.rgb(), colours::pore.rgb()});
        sample_title_->setText(losses_.at(previews_.size() - 1).stage != "transformer"
                                   ? tr("Four held-out cells, encoded and decoded")
                                   : tr("Generated rock"));
    }
    sample_->show_image(slice);
}

void TrainPage::start() {
    std::vector<Item> inputs = chosen_scans();
    const std::stop_source finish_early;
    operations::TrainParameters training = training_;
    TrainingOptions& options = training.options;
    options.checkpoint = checkpoint();
    options.resume = options.resume && std::filesystem::exists(options.checkpoint);
    training.restart = !options.resume;
    options.finish_early = finish_early.get_token();
    if (from_model_->isChecked() && !options.resume) {
        training.preset.clear();
        options.start_from = inputs.emplace_back(document.require(ItemKind::model)).get<Model>();
    }
    options.on_loss = [this](const LossReport& loss) {
        bench.jobs.post([this, loss] { losses_.push_back(loss); });
    };
    options.on_preview = [this](const TrainingPreview& preview) {
        bench.jobs.post([this, preview] {
            previews_.push_back(preview);
            refresh_if_seen();
        });
    };
    running_ = true;
    losses_.clear();
    previews_.clear();
    bench.jobs.add(
        {.title = tr("Training on %1").arg(qt(choose_device(training.device).name())),
         .work =
             [this, inputs, training](const Job& job) {
                 std::vector<NamedRock> scans;
                 for (const Item& input : inputs) {
                     if (input.kind == ItemKind::scan) {
                         scans.push_back(voxels_of(input, job));
                     }
                 }
                 make_folder(training.options.checkpoint.parent_path());
                 const operations::TrainedModel made = operations::train(scans, training, {}, job);
                 return bench.adding({make_item(ItemKind::model, "Model of " + inputs.front().name,
                                                made.model, made, inputs)});
             },
         .always_completes = true,
         .finish_early = finish_early,
         .finally =
             [this] {
                 running_ = false;
                 refresh_if_seen();
             }});
    refresh();
}

} // namespace arenite::ui
