#pragma once

#include "study/well/well_study.h"
#include "ui/well/depth_unit.h"
#include "ui/workbench.h"

#include <QTableWidget>

namespace arenite::ui {

/// Edits the zones of the current log's study, and the single porosities that are tied to it.
class ZoneTables : public QWidget {
    Q_OBJECT

public:
    explicit ZoneTables(Workbench& bench);

    void show_settings(const StudySettings& settings, DepthUnit unit);

private:
    void add_zone();
    void add_tie(double porosity, bool of_scan);
    void take_cell(const QTableWidgetItem* cell);

    Workbench& bench_;
    QTableWidget* zones_;
    QTableWidget* ties_;
    /// Tells whether the tables need to be filled again.
    std::string shown_;
    DepthUnit unit_;
};

} // namespace arenite::ui
