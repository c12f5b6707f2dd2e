#include "ui/scan/scan_fields.h"

#include "base/limits.h"
#include "base/units.h"
#include "io/volumes/volume_files.h"

#include <QDoubleSpinBox>
#include <QLayout>
#include <QListWidget>
#include <cmath>

namespace arenite::ui {

namespace {

constexpr NumberRange side_range{0, max_side_voxels};

} // namespace

ScanFields::ScanFields()
    : form_(add(new ParameterForm(parameters(given_)))),
      from_(triple({"crop_from", tr("From z, y, x"), tr("The crop's first voxel")}, side_range, 0)),
      to_(triple({"crop_to", tr("Up to z, y, x"), tr("The first voxel past the crop")}, side_range,
                 0)),
      labels_(add(named(new QListWidget, "labels", tr("Tick each label that is pore")))) {
    layout()->setContentsMargins({});
    // The page has its own ways to these.
    for (const char* key :
         {"crop", "pore", "keep_surroundings", "crop_to_rock", "threshold_k", "again"}) {
        form_->allow(key, false);
    }
    labels_->setFixedHeight(5 * fontMetrics().height());
    connect(labels_, &QListWidget::itemChanged, this, &Form::changed);
    connect(form_, &Form::changed, this, &ScanFields::follow_edit);
    connect(this, &Form::changed, this, &ScanFields::show_rows);
    show_rows();
}

void ScanFields::follow_edit() {
    using Step = operations::ImportOptions::Step;
    if (given_.match_porosity && given_.match_porosity != before_edit_.match_porosity) {
        given_.otsu = given_.watershed = false;
        given_.threshold = given_.grain_threshold = std::nullopt;
    } else if (given_.otsu || given_.threshold || given_.watershed || given_.grain_threshold) {
        given_.match_porosity.reset();
    }
    if (found_ && !given_.otsu && !given_.threshold && !given_.match_porosity) {
        given_.otsu = !before_edit_.otsu;
        given_.threshold = given_.otsu ? std::nullopt : found_;
    }
    // A threshold by hand is set on the greys that the user sees, so their filters stay.
    if (given_.threshold && !before_edit_.threshold) {
        for (const auto& [step, taken] :
             {std::pair(&given_.edge_filter, filters_.denoised.contains("bilateral")),
              {&given_.beam_hardening, filters_.beam_hardening.has_value()}}) {
            *step = *step == Step::automatic && taken ? Step::on : *step;
        }
    }
    before_edit_ = given_;
    form_->show_values();
    Q_EMIT changed();
}

void ScanFields::show_rows() {
    const bool labelled = sampled_ && labels_->count() > 0;
    const bool grey = sampled_ && !labelled;
    form_->allow("dataset", has_datasets_ || !given_.dataset.empty());
    for (const char* key : {"shape", "dtype", "header_bytes", "big_endian"}) {
        form_->allow(key, is_raw_);
    }
    for (const char* key : {"resample", "denoise"}) {
        form_->allow(key, header_.has_value());
    }
    form_->allow("voxel_um", header_ && !given_.resample);
    form_->allow("spacing_um", header_ && given_.resample);
    form_->allow("spacing_unit", header_ && header_->unitless_spacing);
    form_->allow("grain", grey && header_ && header_->type().kind != SampleKind::floating);
    for (const char* key : {"edge_filter", "beam_hardening", "threshold", "match_porosity",
                            "pore_above", "micro_threshold"}) {
        form_->allow(key, grey && given_.grain_labels.empty());
    }
    form_->allow("grain_threshold",
                 grey && given_.grain_labels.empty() && !given_.segments_micro());
    form_->number_box("micro_threshold")
        .setSpecialValueText(given_.finds_micro_threshold ? tr("As found") : tr("No such phase"));
    form_->allow("micro", labels_->count() > 2);
    for (const char* key : {"micro_porosity", "micro_k_mD"}) {
        form_->allow(key, labels_->count() > 2 || (grey && given_.segments_micro()));
    }
    show_row(from_.row, header_.has_value());
    show_row(to_.row, header_.has_value());
    show_row(labels_, labelled);
}

void ScanFields::show_file(const Path& path,
                           const std::optional<operations::ImportOptions>& recipe) {
    is_raw_ = is_raw(path);
    header_.reset();
    sampled_ = has_datasets_ = false;
    from_recipe_ = recipe.has_value();
    // Raw files of one study often share their layout.
    given_ = recipe.value_or(operations::ImportOptions{
        {}, given_.raw_shape, given_.raw_type, given_.header_bytes, given_.big_endian});
    given_.raw_type = given_.raw_type.empty() ? sample_type_names[0] : given_.raw_type;
    given_.otsu = given_.otsu || (!given_.threshold && !given_.match_porosity);
    given_.keep_surroundings = given_.crop_to_rock = given_.threshold_k = false;
    before_edit_ = given_;
    form_->show_values();
    show_rows();
}

void ScanFields::show_datasets(const std::vector<std::string>& names) {
    std::vector<Parameter::Choice> entries(names.size());
    std::ranges::transform(names, entries.begin(),
                           [](const std::string& name) { return Parameter::Choice{name}; });
    has_datasets_ = true;
    form_->suggest("dataset", entries);
    show_rows();
}

void ScanFields::show_header(const Scan& corner) {
    const QSignalBlocker quiet(this);
    header_ = corner;
    given_.spacing_m = from_recipe_ && given_.spacing_m ? given_.spacing_m : corner.spacing_m;
    sampled_ = false;
    found_.reset();
    labels_->clear();
    for (const Axis axis : all_axes) {
        from_.boxes[axis]->setRange(0, static_cast<double>(corner.whole[axis] - 1));
        to_.boxes[axis]->setRange(1, static_cast<double>(corner.whole[axis]));
    }
    form_->number_box("voxel_um")
        .setSpecialValueText(
            corner.spacing_m && is_cubic(*corner.spacing_m)
                ? tr("%1 µm, from the file").arg(to_micrometres(corner.spacing_m->z))
            : corner.unitless_spacing ? tr("%1, in no stated unit").arg(corner.unitless_spacing->x)
                                      : tr("Not stated"));
    form_->show_values();
    set_crop(std::exchange(given_.crop, std::nullopt).value_or(Box{{}, corner.whole}));
    show_rows();
}

void ScanFields::show_rock(const operations::Segmentation& rock) {
    const QSignalBlocker quiet(this);
    std::vector<double> chosen =
        sampled_ ? options().pore_labels : std::exchange(given_.pore_labels, {});
    if (!sampled_ && chosen.empty() && header_ && header_->pore_label) {
        chosen = {*header_->pore_label};
        given_.micro_labels = rock.micro_labels({});
        form_->show_values();
    }
    labels_->clear();
    for (const Label& label : rock.labels()) {
        auto* row = new QListWidgetItem(tr("%1 is pore (%2% of the voxels)")
                                            .arg(label.value)
                                            .arg(100 * label.share, 0, 'f', 1));
        row->setData(Qt::UserRole, label.value);
        row->setCheckState(std::ranges::contains(chosen, label.value) ? Qt::Checked
                                                                      : Qt::Unchecked);
        labels_->addItem(row);
    }
    sampled_ = true;
    filters_ = rock.record.provenance;
    found_ =
        rock.labels().empty()
            ? std::optional(rock.thresholds({.otsu = true, .pore_above = given_.pore_above}).low)
            : std::nullopt;
    const double range = rock.histogram().quantile(0.95) - rock.histogram().quantile(0.001);
    for (const char* key : {"threshold", "grain_threshold", "micro_threshold"}) {
        form_->number_box(key).setSingleStep(
            std::pow(10, std::floor(std::log10(std::max(range, 1e-6) / 100))));
    }
    form_->number_box("threshold").setSpecialValueText(tr("Found at %1").arg(found_.value_or(0)));
    show_rows();
}

void ScanFields::set_crop(const Box& box) {
    {
        const QSignalBlocker quiet(this);
        from_.set(box.begin);
        to_.set(box.end);
    }
    Q_EMIT changed();
}

void ScanFields::set_thresholds(double low, double high) {
    const double step = form_->number_box("threshold").singleStep();
    const auto rounded = [&](double grey) { return in_units(std::round(grey / step) * step, 1); };
    given_.otsu = given_.watershed = false;
    given_.threshold = rounded(given_.pore_above ? high : low);
    (given_.segments_micro() ? given_.micro_threshold : given_.grain_threshold) =
        low < high ? std::optional(rounded(given_.pore_above ? low : high)) : std::nullopt;
    given_.finds_micro_threshold = false;
    follow_edit();
}

operations::ImportOptions ScanFields::options() const {
    operations::ImportOptions options = given_;
    if (!is_raw_ || !options.raw_shape) {
        options.raw_shape.reset();
        options.raw_type.clear();
    }
    if (header_ && crop().shape() != header_->whole) {
        options.crop = crop();
    }
    // What is out of sight does not count.
    options.resample ? options.voxel_m.reset() : options.spacing_m.reset();
    if (labels_->count() > 0 || !options.grain_labels.empty()) {
        options.otsu = options.watershed = options.pore_above = false;
        options.threshold = options.grain_threshold = options.match_porosity =
            options.micro_threshold = std::nullopt;
        options.finds_micro_threshold = false;
    }
    if (options.segments_micro()) {
        options.watershed = false;
        options.grain_threshold.reset();
    }
    if (labels_->count() < 3) {
        options.micro_labels.clear();
    }
    if (options.micro_labels.empty() && !options.segments_micro()) {
        options.micro = {};
    }
    if (labels_->count() > 0) {
        options.grain_labels.clear();
    }
    for (int row = 0; row < labels_->count(); ++row) {
        if (labels_->item(row)->checkState() == Qt::Checked) {
            options.pore_labels.push_back(labels_->item(row)->data(Qt::UserRole).toDouble());
        }
    }
    return options;
}

QString ScanFields::lacking() const {
    const operations::ImportOptions given = options();
    if (!header_ ||
        (!given.segments() && given.pore_labels.empty() && given.grain_labels.empty())) {
        return tr("Tick the label of pore. The preview tints it blue.");
    }
    if (const auto stated = header_->spacing_m ? header_->spacing_m : header_->unitless_spacing;
        stated && !is_cubic(*stated) && !given.resample) {
        return tr("The voxels are not cubes. Tick “Resample to cubes”.");
    }
    if (given.voxel_m || given.spacing_m || header_->spacing_m ||
        (header_->unitless_spacing && !given.spacing_unit.empty())) {
        return {};
    }
    return header_->unitless_spacing ? tr("Give the voxel size, or the unit of the file's spacing.")
                                     : tr("Give the voxel size. The file does not state it.");
}

} // namespace arenite::ui
