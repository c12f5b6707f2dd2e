#pragma once

#include "operations/preview_scan.h"
#include "ui/parameter_form.h"

class QListWidget;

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
    void show_sample(const operations::ScanSample& sample);

    void set_crop(const Box& box);
    void set_threshold(double value);

    [[nodiscard]] operations::ImportOptions options() const;
    [[nodiscard]] Box crop() const { return {from_.point(), to_.point()}; }
    [[nodiscard]] double threshold() const { return given_.threshold.value_or(otsu_.value_or(0)); }
    /// Whether the file is raw, and the user has not yet said how it is laid out.
    [[nodiscard]] bool lacks_layout() const { return is_raw_ && !given_.raw_shape; }
    /// What the user has still to say, if anything.
    [[nodiscard]] QString lacking() const;

private:
    void show_rows();

    /// The crop and the labels have fields of their own, which follow the file.
    operations::ImportOptions given_{.raw_type = sample_type_names[0]};
    bool is_raw_ = false;
    bool has_datasets_ = false;
    std::optional<Shape> whole_;
    std::optional<double> stated_label_;
    std::optional<Zyx<double>> stated_spacing_;
    std::optional<double> otsu_;
    bool sampled_ = false;

    ParameterForm* form_;
    Triple from_;
    Triple to_;
    QListWidget* labels_;
};

} // namespace arenite::ui
