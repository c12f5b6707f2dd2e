#pragma once

#include "ui/pages/page.h"
#include "ui/views/placeholder.h"
#include "ui/well/core_panel.h"
#include "ui/well/log_track.h"
#include "ui/well/study_fields.h"
#include "ui/well/study_view.h"
#include "ui/well/zone_tables.h"

#include <QTabWidget>

namespace arenite::ui {

/// From a log to grids at its depths, and to a study of its zones.
class WellPage : public Page {
    Q_OBJECT

public:
    explicit WellPage(Workbench& workbench);

private:
    void refresh() override;
    QWidget* make_view();
    void take_fields();
    void offer_slurm(const Path& folder);

    StudyFields* fields_ = new StudyFields;
    std::string device_ = "auto";
    QDoubleSpinBox* interval_ = nullptr;
    LogTrack* track_ = new LogTrack;
    QLabel* remarks_ = plain_label();
    QTabWidget* tabs_ = new QTabWidget;
    ZoneTables* zones_;
    CorePanel* core_;
    QComboBox* unit_ = nullptr;
    QPushButton* warnings_ = nullptr;
    QStringList warning_lines_;
    StudyView* study_ = new StudyView;
    Placeholder* study_placeholder_ = new Placeholder(study_);
    Placeholder* placeholder_ = nullptr;
    std::string shown_study_;
};

} // namespace arenite::ui
