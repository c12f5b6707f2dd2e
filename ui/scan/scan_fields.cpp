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
    // The page asks about a plug when it meets one.
    for (const char* key : {"crop", "pore", "keep_surroundings"}) {
        form_->allow(key, false);
    }
    labels_->setFixedHeight(5 * fontMetrics().height());
    connect(labels_, &QListWidget::itemChanged, this, &Form::changed);
    connect(form_, &Form::changed, this, [this] {
        if (otsu_ && !given_.segments()) { // from where Otsu's method had it
            given_.threshold = otsu_;
            form_->show_values();
        }
        Q_EMIT changed();
    });
    connect(this, &Form::changed, this, &ScanFields::show_rows);
    show_rows();
}

void ScanFields::show_rows() {
    const bool labelled = sampled_ && labels_->count() > 0;
    form_->allow("dataset", has_datasets_);
    for (const char* key : {"shape", "dtype", "header_bytes", "big_endian"}) {
        form_->allow(key, is_raw_);
    }
    for (const char* key : {"resample", "denoise"}) {
        form_->allow(key, whole_.has_value());
    }
    form_->allow("voxel_um", whole_ && !given_.resample);
    form_->allow("spacing_um", whole_ && given_.resample);
    form_->allow("threshold", sampled_ && !labelled);
    show_row(from_.row, whole_.has_value());
    show_row(to_.row, whole_.has_value());
    show_row(labels_, labelled);
}

void ScanFields::show_file(const Path& path) {
    is_raw_ = is_raw(path);
    whole_.reset();
    sampled_ = has_datasets_ = given_.denoise = false;
    given_.dataset.clear();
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
    whole_ = corner.whole;
    stated_label_ = corner.pore_label;
    stated_spacing_ = given_.spacing_m = corner.spacing_m;
    sampled_ = given_.resample = false;
    given_.voxel_m = given_.threshold = otsu_ = std::nullopt;
    given_.otsu = true;
    labels_->clear();
    for (const Axis axis : all_axes) {
        from_.boxes[axis]->setRange(0, static_cast<double>(corner.whole[axis] - 1));
        to_.boxes[axis]->setRange(1, static_cast<double>(corner.whole[axis]));
    }
    form_->number_box("voxel_um")
        .setSpecialValueText(
            corner.spacing_m && is_cubic(*corner.spacing_m)
                ? tr("%1 µm, from the file").arg(to_micrometres(corner.spacing_m->z))
                : tr("Not stated"));
    form_->show_values();
    set_crop({{}, corner.whole});
    show_rows();
}

void ScanFields::show_sample(const operations::ScanSample& sample) {
    const QSignalBlocker quiet(this);
    const std::vector<double> chosen = options().pore_labels;
    labels_->clear();
    for (const Label& label : sample.labels) {
        auto* row = new QListWidgetItem(tr("%1 is pore (%2% of the voxels)")
                                            .arg(label.value)
                                            .arg(100 * label.share, 0, 'f', 1));
        row->setData(Qt::UserRole, label.value);
        row->setCheckState(
            (sampled_ ? std::ranges::count(chosen, label.value) > 0 : stated_label_ == label.value)
                ? Qt::Checked
                : Qt::Unchecked);
        labels_->addItem(row);
    }
    sampled_ = true;
    otsu_ = sample.labels.empty() ? std::optional(sample.histogram.otsu_threshold()) : std::nullopt;
    const double range = sample.histogram.highest() - sample.histogram.lowest();
    QDoubleSpinBox& threshold = form_->number_box("threshold");
    threshold.setSingleStep(std::pow(10, std::floor(std::log10(std::max(range, 1e-6) / 100))));
    threshold.setSpecialValueText(tr("%1, by Otsu").arg(otsu_.value_or(0)));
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

void ScanFields::set_threshold(double value) {
    QDoubleSpinBox& box = form_->number_box("threshold");
    box.setValue(std::round(value / box.singleStep()) * box.singleStep());
}

operations::ImportOptions ScanFields::options() const {
    operations::ImportOptions options = given_;
    if (!is_raw_ || !options.raw_shape) {
        options.raw_shape.reset();
        options.raw_type.clear();
    }
    if (crop().shape() != whole_) {
        options.crop = crop();
    }
    // What is out of sight does not count.
    options.resample ? options.voxel_m.reset() : options.spacing_m.reset();
    if (labels_->count() > 0) {
        options.otsu = false;
        options.threshold.reset();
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
    if (!given.segments() && given.pore_labels.empty()) {
        return tr("Tick the label of pore. The preview tints it blue.");
    }
    if (stated_spacing_ && !is_cubic(*stated_spacing_) && !given.resample) {
        return tr("The voxels are not cubes. Tick “Resample to cubes”.");
    }
    return given.voxel_m || given.spacing_m || stated_spacing_
               ? QString()
               : tr("Give the voxel size. The file does not state it.");
}

} // namespace arenite::ui
