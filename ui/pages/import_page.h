#pragma once

#include "io/logs/log_files.h"
#include "ui/pages/page.h"
#include "ui/plots/curve_plot.h"
#include "ui/scan/scan_fields.h"
#include "ui/scan/scan_preview.h"
#include "ui/views/placeholder.h"
#include "ui/views/rock_viewer.h"

#include <QSlider>
#include <QStackedWidget>

namespace arenite::ui {

/// Brings files into the project. A scan is previewed while the user says how to read it.
class ImportPage : public Page {
    Q_OBJECT

public:
    explicit ImportPage(Workbench& workbench);

    void choose_scan();
    /// A file of any kind of item, or a folder of slices. Throws InputError.
    void open(const Path& path);

private:
    void refresh() override;
    Form* make_sources();
    QWidget* make_preview();

    void open_log(const Path& path);
    void open_scan(const Path& path);
    void close_scan();
    /// Starts whichever reads the fields have outdated.
    void follow_fields();
    /// In place of the one that `job` names. A refusal is shown beside the fields.
    void read(int& job, const std::function<Completion(const Job&)>& work);
    void show_preview();
    void show_histogram(const GreyHistogram& histogram, bool with_threshold);
    void start_import(bool keep_surroundings);

    /// The scan that is being previewed.
    struct Pending {
        Path path;
        std::optional<Shape> whole = std::nullopt;
        std::shared_ptr<const operations::ScanSample> sample = nullptr;
        std::shared_ptr<const Array3<float>> slice = nullptr;
        QString refusal = {};
        /// What each of the three reads was last started for.
        std::string header_key = {};
        std::string sample_key = {};
        std::string slice_key = {};
    };

    Pending pending_;
    int header_job_ = 0;
    int sample_job_ = 0;
    int slice_job_ = 0;

    LogRequest log_request_;
    Form* sources_;
    QLabel* file_name_;
    ScanFields* fields_;
    QLabel* outcome_;
    QLabel* lacking_;
    QPushButton* import_;
    ScanPreview* preview_ = new ScanPreview;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    CurvePlot* histogram_ = new CurvePlot("grey_histogram", Qt::AlignTop | Qt::AlignRight);
    Placeholder* placeholder_;
    RockViewer* viewer_;
    QStackedWidget* views_ = new QStackedWidget;
};

} // namespace arenite::ui
