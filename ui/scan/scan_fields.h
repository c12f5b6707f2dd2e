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
    /// With the options of an earlier import of it, if there was one.
    void show_file(const Path& path, const std::optional<operations::ImportOptions>& recipe);
    void show_datasets(const std::vector<std::string>& names);
    void show_header(const Scan& corner);
    void show_rock(const operations::Segmentation& rock);

    void set_crop(const Box& box);
    void set_thresholds(double low, double high);

    [[nodiscard]] operations::ImportOptions options() const;
    [[nodiscard]] Box crop() const { return {from_.point(), to_.point()}; }
    /// Whether the file is raw, and the user has not yet said how it is laid out.
    [[nodiscard]] bool lacks_layout() const { return is_raw_ && !given_.raw_shape; }
    /// What the user has still to say, if anything.
    [[nodiscard]] QString lacking() const;

private:
    void show_rows();
    /// The last of the three ways to a threshold that the user has touched holds.
    void follow_edit();

    /// The crop and the labels have fields of their own, which follow the file.
    operations::ImportOptions given_{.raw_type = sample_type_names[0]};
    operations::ImportOptions before_edit_;
    bool from_recipe_ = false;
    bool is_raw_ = false;
    bool has_datasets_ = false;
    std::optional<Scan> header_;
    /// Of a greyscale scan: the threshold that was found, and what was done to find it.
    std::optional<double> found_;
    Provenance filters_;
    bool sampled_ = false;

    ParameterForm* form_;
    Triple from_;
    Triple to_;
    QListWidget* labels_;
};

} // namespace arenite::ui
