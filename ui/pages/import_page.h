#pragma once

#include "ui/pages/page.h"
#include "ui/scan/import_view.h"
#include "ui/scan/scan_fields.h"
#include "ui/views/placeholder.h"
#include "ui/views/rock_viewer.h"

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

    void open_log(const Path& path);
    void open_scan(const Path& path, const std::optional<operations::ImportOptions>& recipe = {});
    void segment_again();
    void close_scan();
    /// Starts whichever reads the fields have outdated.
    void follow_fields();
    /// In place of the one that `job` names. A refusal is shown beside the fields.
    void read(int& job, const std::function<Completion(const Job&)>& work);
    void show_preview();
    void start_measuring_k();
    void start_import(bool keep_surroundings);

    /// The scan that is being previewed.
    struct Pending {
        Path path;
        std::optional<Shape> whole = std::nullopt;
        std::shared_ptr<const operations::ScanOverview> overview = nullptr;
        std::shared_ptr<const operations::Segmentation> rock = nullptr;
        /// The crop that `rock` is of.
        Box crop = {};
        QString refusal = {};
        /// What each of the three reads was last started for.
        std::string header_key = {};
        std::string overview_key = {};
        std::string rock_key = {};
        /// k at three thresholds, and the options that it was measured with.
        std::vector<double> k_mD = {};
        Recipe k_recipe = {};
    };

    Pending pending_;
    int header_job_ = 0;
    int overview_job_ = 0;
    int rock_job_ = 0;

    QPushButton* again_ = nullptr;
    Form* sources_;
    QLabel* file_name_;
    ScanFields* fields_;
    QLabel* outcome_;
    QLabel* lacking_;
    QPushButton* import_;
    QPushButton* use_box_ = nullptr;
    QPushButton* measure_k_ = nullptr;
    ImportView* preview_ = new ImportView;
    Placeholder* placeholder_;
    RockViewer* viewer_;
    QStackedWidget* views_ = new QStackedWidget;
};

} // namespace arenite::ui
