#include "ui/scan/scan_fields.h"

#include "base/limits.h"
#include "base/units.h"
#include "io/volume_files.h"

namespace arenite::ui {

namespace {

constexpr NumberRange side_range{0, max_side_voxels};
constexpr NumberRange voxel_range{0, 10000, 0.1, 6, " µm"};

} // namespace

ScanFields::ScanFields()
    : dataset_(choice({"dataset", tr("Dataset"), tr("The file holds several volumes")})),
      raw_shape_(triple({"raw_shape", tr("Voxels z, y, x"), tr("The size of the raw volume")},
                        side_range, 0)),
      raw_type_(choice({"raw_type", tr("Type"), tr("The type of each sample")},
                       {sample_type_names.begin(), sample_type_names.end()})),
      raw_header_(number({"raw_header", tr("Header"), tr("What comes before the samples")},
                         {0, 1e9, 1, 0, " bytes"}, 0)),
      big_endian_(
          check({"big_endian", tr("Big-endian"), tr("The highest byte of a sample comes first")})),
      voxel_(number({"voxel_um", tr("Voxel size"),
                     tr("The side of a voxel. Permeability goes with its square.")},
                    voxel_range, 0)),
      spacing_(triple({"spacing", tr("µm z, y, x"), tr("The side of a voxel in µm")},
                      {0, 10000, 0.1, 6}, 0)),
      resample_(check({"resample", tr("Resample to cubes"), tr("For voxels whose sides differ")})),
      from_(triple({"crop_from", tr("From z, y, x"), tr("The crop's first voxel")}, side_range, 0)),
      to_(triple({"crop_to", tr("Up to z, y, x"), tr("The first voxel past the crop")}, side_range,
                 0)),
      denoise_(check({"denoise", tr("Denoise"), tr("Take the median of 3 × 3 × 3 voxels first")})),
      automatic_(check({"otsu", tr("Find the threshold (Otsu)"),
                        tr("The grey value that best parts two classes")},
                       true)),
      threshold_(
          number({"threshold", tr("Threshold"),
                  tr("The highest grey value of pore. A click on the histogram sets it too.")},
                 {-1e12, 1e12, 1, 9}, 0)),
      labels_(add(named(new QListWidget, "labels", tr("Tick each label that is pore")))) {
    layout()->setContentsMargins({});
    voxel_->setSpecialValueText(tr("Not stated"));
    dataset_->setPlaceholderText(tr("Choose one"));
    labels_->setFixedHeight(5 * fontMetrics().height());
    connect(labels_, &QListWidget::itemChanged, this, &Form::changed);
    connect(threshold_, &QDoubleSpinBox::valueChanged, this,
            [this] { automatic_->setChecked(false); });
    connect(automatic_, &QCheckBox::toggled, this, &ScanFields::follow_otsu);
    connect(this, &Form::changed, this, &ScanFields::show_rows);
    show_rows();
}

void ScanFields::show_rows() {
    const bool labelled = sampled_ && labels_->count() > 0;
    show_row(dataset_, dataset_->count() > 0);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{raw_shape_.row, raw_type_, raw_header_, big_endian_}) {
        show_row(widget, is_raw_);
    }
    for (QWidget* widget :
         std::initializer_list<QWidget*>{resample_, from_.row, to_.row, denoise_}) {
        show_row(widget, whole_.has_value());
    }
    show_row(voxel_, whole_ && !resample_->isChecked());
    show_row(spacing_.row, whole_ && resample_->isChecked());
    show_row(labels_, labelled);
    show_row(automatic_, sampled_ && !labelled);
    show_row(threshold_, sampled_ && !labelled);
}

void ScanFields::follow_otsu() {
    if (otsu_ && automatic_->isChecked()) {
        const QSignalBlocker quiet(threshold_);
        threshold_->setValue(*otsu_);
    }
    Q_EMIT changed();
}

void ScanFields::show_file(const Path& path) {
    const QSignalBlocker quiet(this);
    is_raw_ = is_raw(path);
    whole_.reset();
    sampled_ = false;
    dataset_->clear();
    denoise_->setChecked(false);
    show_rows();
}

void ScanFields::show_datasets(const std::vector<std::string>& names) {
    const QSignalBlocker quiet(this);
    for (const std::string& dataset : names) {
        dataset_->addItem(qt(dataset));
    }
    show_rows();
}

void ScanFields::show_header(const Scan& corner) {
    const QSignalBlocker quiet(this);
    whole_ = corner.whole;
    stated_label_ = corner.pore_label;
    sampled_ = false;
    labels_->clear();
    const Zyx<double> spacing = corner.spacing_m.value_or(Zyx<double>());
    stated_cubic_ = !corner.spacing_m || is_cubic(spacing);
    for (const Axis axis : all_axes) {
        spacing_.boxes[axis]->setValue(to_micrometres(spacing[axis]));
        from_.boxes[axis]->setRange(0, static_cast<double>(corner.whole[axis] - 1));
        to_.boxes[axis]->setRange(1, static_cast<double>(corner.whole[axis]));
    }
    voxel_->setValue(stated_cubic_ ? to_micrometres(voxel_size(corner).value_or(0)) : 0);
    resample_->setChecked(false);
    automatic_->setChecked(true);
    set_crop({{}, corner.whole});
    show_rows();
}

void ScanFields::show_sample(const ScanSample& sample) {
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
    threshold_->setSingleStep(std::pow(10, std::floor(std::log10(std::max(range, 1e-6) / 100))));
    follow_otsu();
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
    threshold_->setValue(std::round(value / threshold_->singleStep()) * threshold_->singleStep());
}

ScanRequest ScanFields::request() const {
    ScanRequest request{.dataset = dataset_->currentText().toStdString()};
    if (is_raw_) {
        request.raw = {raw_shape_.point(),
                       sample_type_named(raw_type_->currentText().toStdString()),
                       big_endian_->isChecked(), whole(raw_header_)};
    }
    return request;
}

ImportOptions ScanFields::options() const {
    ImportOptions options{.request = request(),
                          .resample = resample_->isChecked(),
                          .denoise = denoise_->isChecked(),
                          .segment = labels_->count() == 0};
    if (crop().shape() != whole_) {
        options.request.crop = crop();
    }
    if (options.resample) {
        options.spacing_m = {spacing_.boxes.z->value() * units::micrometre,
                             spacing_.boxes.y->value() * units::micrometre,
                             spacing_.boxes.x->value() * units::micrometre};
    } else {
        options.voxel_m = voxel_->value() * units::micrometre;
    }
    for (int row = 0; row < labels_->count(); ++row) {
        if (labels_->item(row)->checkState() == Qt::Checked) {
            options.pore_labels.push_back(labels_->item(row)->data(Qt::UserRole).toDouble());
        }
    }
    if (options.segment && !automatic_->isChecked()) {
        options.threshold = threshold();
    }
    return options;
}

QString ScanFields::lacking() const {
    const ImportOptions given = options();
    if (!given.segment && given.pore_labels.empty()) {
        return tr("Tick the label of pore. The preview tints it blue.");
    }
    if (!stated_cubic_ && !given.resample) {
        return tr("The voxels are not cubes. Tick “Resample to cubes”.");
    }
    const Zyx<double> sides = given.spacing_m.value_or(Zyx<double>());
    return given.voxel_m.value_or(std::min({sides.z, sides.y, sides.x})) > 0
               ? QString()
               : tr("Give the voxel size. The file does not state it.");
}

} // namespace arenite::ui
