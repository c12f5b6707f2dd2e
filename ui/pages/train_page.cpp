#include "ui/pages/train_page.h"

#include "base/fingerprint.h"
#include "study/summary.h"
#include "ui/frame/item_choice.h"
#include "ui/project_files.h"

#include <QGridLayout>

namespace arenite::ui {

namespace {

/// In the order of the choice.
enum Start : std::uint8_t { from_model, new_compact, new_paper };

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
      start_(controls.choice(
          {"start_from", tr("Start from"),
           tr("A trained model learns a new rock in minutes, and the new one keeps its credits. "
              "The paper preset needs a GPU and days.")},
          {tr("A trained model"), tr("Nothing: compact preset"), tr("Nothing: paper preset")})),
      model_(add_item_choice(controls, document, ItemKind::model)),
      minutes_(controls.number(
          {"minutes", tr("Time"), tr("For both stages. Longer training gives better rock.")},
          {0, 100000, 5, 2, " min"}, default_training_minutes)),
      steps_(
          controls.number({"training_steps", tr("Steps"),
                           tr("For each stage, in place of a time. The run then repeats exactly.")},
                          {0, 1e8, 100}, 0)),
      seed_(controls.number(
          {"training_seed", tr("Seed"), tr("Fixes the first weights and the crops")}, seed_range,
          0)),
      credits_(controls.line(
          {"credits", tr("Credits"), tr("The scans' source and licence, which the model keeps")})),
      device_(controls),
      resume_(controls.check(
          {"resume", tr("Resume the unfinished run"),
           tr("A run on these scans was stopped. If this is not ticked, it is thrown away.")},
          true)),
      train_(footer.buttons(
          {{{"train", tr("Train"),
             tr("Train in the background. The model joins the project when it is done.")},
            [this] { start(); },
            true}})),
      hinted_(new Hinted(make_monitor())) {
    minutes_->setSpecialValueText(tr("The preset's own"));
    steps_->setSpecialValueText(tr("As time allows"));
    set_view(hinted_);
    connect(&controls, &Form::changed, this, &TrainPage::refresh_if_seen);
    connect(scans_, &QListWidget::itemChanged, this, &TrainPage::refresh_if_seen,
            Qt::QueuedConnection);
}

QWidget* TrainPage::make_monitor() {
    auto* monitor = new QWidget;
    auto* layout = new QGridLayout(monitor);
    loss_plots_ = {new CurvePlot("tokenizer_loss", tr("Step"), tr("Loss for a voxel"),
                                 Qt::AlignTop | Qt::AlignRight),
                   new CurvePlot("transformer_loss", tr("Step"), tr("Loss for a token, nats"),
                                 Qt::AlignBottom | Qt::AlignLeft)};
    codebook_plot_ = new CurvePlot("codebook_use", tr("Step of the tokenizer"),
                                   tr("Codes in use, %"), Qt::AlignBottom | Qt::AlignRight);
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
    controls.show_row(model_, start_->currentIndex() == from_model);
    controls.show_row(resume_, !running_ && std::filesystem::exists(checkpoint()));
    train_->setEnabled(!running_ && !chosen_scans().empty());
    hinted_->hint(running_ || !losses_.empty() ? QString()
                  : scans_->count() == 0
                      ? tr("Import a scan to train a model of your own rock.\n\nTo generate Berea "
                           "sandstone with the starter model, go on to Generate.")
                      : tr("Tick the scans and press Train.\n\nThe losses and a sample appear here "
                           "as the model learns."));
    show_progress();
}

void TrainPage::show_progress() {
    Curve use{{}, {}, {}, colours::water};
    for (std::size_t stage = 0; stage < loss_plots_.size(); ++stage) {
        Curve learned{tr("Learned rock"), {}, {}, colours::water};
        Curve held_out{tr("Held-out rock"), {}, {}, colours::gas, Stroke::dashed};
        for (std::size_t report = 0; report < losses_.size(); ++report) {
            if (const LossReport& loss = losses_[report];
                (loss.stage == "tokenizer") == (stage == 0)) {
                learned.x.push_back(static_cast<double>(loss.step));
                learned.y.push_back(loss.training_loss);
                held_out.y.push_back(loss.held_out_loss);
                if (stage == 0 && report < glimpses_.size()) {
                    use.x.push_back(learned.x.back());
                    use.y.push_back(100 * glimpses_[report].codebook_use);
                }
            }
        }
        held_out.x = learned.x;
        loss_plots_.at(stage)->show_content(
            {.title = stage == 0 ? tr("Tokenizer") : tr("Transformer"),
             .curves = {learned, held_out},
             .from_zero = false});
    }
    codebook_plot_->show_content(
        {.title = tr("Codebook use"), .curves = {use}, .range = {{0, 100}}});
    QImage slice;
    sample_title_->setText(tr("The first sample comes soon."));
    if (!glimpses_.empty()) {
        const PoreMask& pores = glimpses_.back().slice;
        slice = QImage(pores.values().data(), static_cast<int>(pores.shape().x),
                       static_cast<int>(pores.shape().y), pores.shape().x, QImage::Format_Indexed8)
                    .copy();
        slice.setColorTable({colours::grain.rgb(), colours::pore.rgb()});
        sample_title_->setText(losses_.at(glimpses_.size() - 1).stage == "tokenizer"
                                   ? tr("Four held-out cells, encoded and decoded")
                                   : tr("Generated rock"));
    }
    sample_->show_image(slice);
}

void TrainPage::start() {
    std::vector<Item> inputs = chosen_scans();
    const std::stop_source finish_early;
    TrainingOptions options{
        .architecture =
            start_->currentIndex() == new_paper ? Architecture(PaperSizes()) : Architecture(),
        .minutes = minutes_->value() > 0 ? std::optional(minutes_->value()) : std::nullopt,
        .steps = whole(steps_) > 0 ? std::optional(whole(steps_)) : std::nullopt,
        .seed = static_cast<std::uint64_t>(whole(seed_)),
        .device = device_.value(),
        .credits = credits_->text().toStdString(),
        .checkpoint = checkpoint(),
        .resume = resume_->isVisible() && resume_->isChecked(),
        .finish_early = finish_early.get_token()};
    if (start_->currentIndex() == from_model && !options.resume) {
        options.start_from = inputs.emplace_back(document.require(ItemKind::model)).get<Model>();
    }
    options.on_loss = [this](const LossReport& loss) {
        bench.jobs.post([this, loss] { losses_.push_back(loss); });
    };
    options.on_glimpse = [this](const Glimpse& glimpse) {
        bench.jobs.post([this, glimpse] {
            glimpses_.push_back(glimpse);
            refresh_if_seen();
        });
    };
    running_ = true;
    losses_.clear();
    glimpses_.clear();
    bench.jobs.add(
        {.title = tr("Training on %1").arg(qt(options.device.name())),
         .work =
             [this, inputs, options](const Job& job) {
                 std::vector<NamedRock> scans;
                 for (const Item& input : inputs) {
                     if (const auto packed = input.get<PackedRock>()) {
                         scans.push_back({input.name, packed->unpack(job.part(0, 0))});
                     }
                 }
                 make_folder(options.checkpoint.parent_path());
                 if (!options.resume) {
                     std::filesystem::remove(options.checkpoint);
                 }
                 const Item model =
                     make_item(ItemKind::model, "Model of " + inputs.front().name,
                               train_with_summary(scans, options, job),
                               {{"seed", options.seed}, {"device", options.device.name()}}, inputs);
                 std::filesystem::remove(options.checkpoint);
                 return bench.adding({model});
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
