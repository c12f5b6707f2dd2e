#pragma once

#include "project/scan_sample.h"
#include "ui/form.h"

#include <QListWidget>

namespace arenite::ui {

/// The choices that turn a file into pore and solid.
class ScanFields : public Form {
    Q_OBJECT

public:
    ScanFields();

    // Each of these fills in what is known after one more step of reading.
    void show_file(const Path& path);
    void show_datasets(const std::vector<std::string>& names);
    void show_header(const Scan& corner);
    void show_sample(const ScanSample& sample);

    void set_crop(const Box& box);
    void set_threshold(double value);

    /// Without the crop.
    [[nodiscard]] ScanRequest request() const;
    [[nodiscard]] ImportOptions options() const;
    [[nodiscard]] Box crop() const { return {from_.point(), to_.point()}; }
    [[nodiscard]] double threshold() const { return threshold_->value(); }
    /// What the user has still to say, if anything.
    [[nodiscard]] QString lacking() const;

private:
    void show_rows();
    void follow_otsu();

    bool is_raw_ = false;
    std::optional<Shape> whole_;
    std::optional<double> stated_label_;
    bool stated_cubic_ = true;
    std::optional<double> otsu_;
    bool sampled_ = false;

    QComboBox* dataset_;
    Triple raw_shape_;
    QComboBox* raw_type_;
    QDoubleSpinBox* raw_header_;
    QCheckBox* big_endian_;
    QDoubleSpinBox* voxel_;
    Triple spacing_;
    QCheckBox* resample_;
    Triple from_;
    Triple to_;
    QCheckBox* denoise_;
    QCheckBox* automatic_;
    QDoubleSpinBox* threshold_;
    QListWidget* labels_;
};

} // namespace arenite::ui
