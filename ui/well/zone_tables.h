#pragma once

#include "study/well/well_study.h"
#include "ui/workbench.h"

#include <QTableWidget>

namespace arenite::ui {

/// Edits the zones of the current log's study, and the plugs and scans that are tied to it.
class ZoneTables : public QWidget {
    Q_OBJECT

public:
    explicit ZoneTables(Workbench& bench);

    void show_settings(const StudySettings& settings);

private:
    void change(const std::function<void(StudySettings&, const WellLog&)>& edit);
    void add_zone();
    void add_tie(double porosity);
    void take_cell(const QTableWidgetItem* cell);

    Workbench& bench_;
    QTableWidget* zones_;
    QTableWidget* ties_;
    /// Tells whether the tables need to be filled again.
    std::string shown_;
};

} // namespace arenite::ui
