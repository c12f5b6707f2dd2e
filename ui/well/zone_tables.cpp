#include "ui/well/zone_tables.h"

#include "base/text.h"
#include "ui/form.h"
#include "ui/frame/item_choice.h"
#include "ui/tasks/core.h"
#include "ui/tasks/well.h"

#include <QHeaderView>

namespace arenite::ui {

namespace {

QTableWidget* make_table(const char* name, int columns, const QString& tip) {
    auto* table = named(new QTableWidget(0, columns), name, tip);

    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return table;
}

void set_row(QTableWidget& table, int row, const QStringList& cells) {
    for (int column = 0; const QString& words : cells) {
        table.setItem(row, column++, new QTableWidgetItem(words));
    }
}

QString digits(double value) {
    return QString::number(value, 'g', 8);
}

template <typename Rows>
void remove_row(Rows& rows, int row) {
    if (row < 0 || row >= std::ssize(rows)) {
        throw InputError("Select a row first.");
    }
    rows.erase(rows.begin() + row);
}

} // namespace

ZoneTables::ZoneTables(Workbench& bench)
    : bench_(bench),
      zones_(make_table(
          "zones", 5,
          tr("Only depths in a zone get a permeability. Double-click a value to change it."))),
      ties_(make_table("ties", 3,
                       tr("Single porosities that calibrate the log. A plug's is total porosity. A "
                          "scan's is what CT resolves, and the rest holds bound water."))) {
    for (const int narrow : {1, 2, 4}) {
        zones_->horizontalHeader()->setSectionResizeMode(narrow, QHeaderView::ResizeToContents);
    }
    auto* zone_buttons = new Form;
    zone_buttons->buttons(
        {{{"add_zone", tr("Add zone"), tr("Add a zone below the others")}, [this] { add_zone(); }},
         {{"read_tops", tr("Tops…"), tr("Make the zones from a table of formation tops")},
          [this] { choose_tops(this, bench_); }},
         {{"remove_zone", tr("Remove"), tr("Remove the selected zone")}, [this] {
              change_settings(bench_, [this](StudySettings& settings, const WellLog&) {
                  remove_row(settings.zones, zones_->currentRow());
              });
          }}});
    auto* tie_buttons = new Form;
    tie_buttons->buttons(
        {{{"tie_scan", tr("Tie scan"),
           tr("Add the current scan's porosity, and then give its depth")},
          [this] {
              add_tie(bench_.document.require(ItemKind::scan).get<PackedRock>()->porosity(), true);
          }},
         {{"tie_plug", tr("Tie plug"),
           tr("Add one plug, and then give its depth and porosity. A table of plugs is read under "
              "Core.")},
          [this] { add_tie(gap, false); }},
         {{"remove_tie", tr("Remove"), tr("Remove the selected tie")}, [this] {
              change_settings(bench_, [this](StudySettings& settings, const WellLog&) {
                  remove_row(settings.conditioning.ties, ties_->currentRow());
              });
          }}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const auto& [table, buttons] : {std::pair(zones_, zone_buttons), {ties_, tie_buttons}}) {
        column->addWidget(table, 1);
        column->addWidget(buttons);
        connect(table, &QTableWidget::itemChanged, this, &ZoneTables::take_cell);
    }
}

void ZoneTables::add_zone() {
    change_settings(bench_, [this](StudySettings& settings, const WellLog& log) {
        const double top = settings.zones.empty()
                               ? log.depth_m.front() + settings.conditioning.depth_shift_m
                               : settings.zones.back().base_m;
        settings.zones.push_back(
            {text("Zone {}", settings.zones.size() + 1), top,
             std::max(log.depth_m.back() + settings.conditioning.depth_shift_m, top + 1),
             bench_.document.require(ItemKind::model).id});
    });
}

void ZoneTables::add_tie(double porosity, bool of_scan) {
    change_settings(bench_, [&](StudySettings& settings, const WellLog& log) {
        // It starts in reservoir rock, and a plug starts where it changes nothing.
        const ConditionedLog well = condition(log, settings.conditioning);
        const std::size_t middle = well.status.size() / 2;
        const auto below = std::find(well.status.begin() + static_cast<Index>(middle),
                                     well.status.end(), SampleStatus::reservoir);
        const std::size_t sample =
            below != well.status.end() ? below - well.status.begin() : middle;
        settings.conditioning.ties.push_back(
            {well.log.depth_m[sample],
             of_scan ? porosity : std::fmax(well.total_porosity(sample), 0), of_scan});
    });
    ties_->setCurrentCell(ties_->rowCount() - 1, 0);
    ties_->editItem(ties_->currentItem());
}

void ZoneTables::take_cell(const QTableWidgetItem* cell) {
    const auto edit = [of_zone = cell->tableWidget() == zones_, row = cell->row(),
                       column = cell->column(), words = cell->text(),
                       ticked = cell->checkState() == Qt::Checked,
                       metres = unit_.metres](StudySettings& settings, const WellLog&) {
        const std::optional<double> value =
            to_number(QString(words).trimmed().replace(',', '.').toStdString());
        if (of_zone && column == 0) {
            settings.zones.at(row).name = words.toStdString();
        } else if (!of_zone && column == 2) {
            settings.conditioning.ties.at(row).resolved = ticked;
        } else if (!value) {
            throw InputError("\"{}\" is not a number.", words.toStdString());
        } else if (of_zone && column == 4) {
            Parameters of_zone_row = parameters(settings.zones.at(row));
            with_key(of_zone_row, "rock_types").set(*value);
        } else if (of_zone) {
            (column == 1 ? settings.zones.at(row).top_m : settings.zones.at(row).base_m) =
                *value * metres;
        } else if (column == 0) {
            settings.conditioning.ties.at(row).depth_m = *value * metres;
        } else {
            require_porosity(*value);
            settings.conditioning.ties.at(row).porosity = *value;
        }
    };
    // Queued, since the cell must outlive its signal.
    QMetaObject::invokeMethod(
        this,
        [this, edit] {
            shown_ = {};
            attempt(this, [&] { change_settings(bench_, edit); });
            Q_EMIT bench_.document.changed(); // puts a refused value back
        },
        Qt::QueuedConnection);
}

void ZoneTables::show_settings(const StudySettings& settings, DepthUnit unit) {
    unit_ = unit;
    const Project& project = bench_.document.project();
    std::string state = unit.symbol;
    for (const Zone& zone : settings.zones) {
        state += text("\n{}\n{} {} {} {}", zone.name, zone.top_m, zone.base_m, zone.model,
                      zone.rock_types);
    }
    for (const Tie& tie : settings.conditioning.ties) {
        state += text("\n{} {} {}", tie.depth_m, tie.porosity, tie.resolved);
    }
    for (const Item& item : project.items) {
        state += item.kind == ItemKind::model ? text("\n{} {}", item.id, item.name) : "";
    }
    if (std::exchange(shown_, state) == state) { // a cell may be open for typing
        return;
    }
    const QSignalBlocker quiet_zones(zones_);
    const QSignalBlocker quiet_ties(ties_);
    zones_->setHorizontalHeaderLabels({tr("Zone"), tr("Top, %1").arg(unit.symbol),
                                       tr("Base, %1").arg(unit.symbol), tr("Model"), tr("Types")});
    zones_->horizontalHeaderItem(4)->setToolTip(
        tr("The number of rock types into which the zone is split by pore size"));
    ties_->setHorizontalHeaderLabels(
        {tr("Depth, %1").arg(unit.symbol), tr("Porosity"), tr("Of a scan")});
    zones_->setRowCount(static_cast<int>(settings.zones.size()));
    for (int row = 0; const Zone& zone : settings.zones) {
        set_row(*zones_, row,
                {qt(zone.name),
                 digits(zone.top_m / unit.metres),
                 digits(zone.base_m / unit.metres),
                 {},
                 QString::number(zone.rock_types)});
        QComboBox* model =
            make_choice({"zone_model", tr("Model"), tr("The model of this zone's rock")});
        list_items(
            *model, project, [](const Item& item) { return item.kind == ItemKind::model; },
            zone.model);
        connect(model, &QComboBox::activated, this, [this, row, model] {
            change_settings(bench_, [&](StudySettings& edited, const WellLog&) {
                edited.zones.at(row).model = model->currentData().toString().toStdString();
            });
        });
        zones_->setCellWidget(row++, 3, model);
    }
    ties_->setRowCount(static_cast<int>(settings.conditioning.ties.size()));
    for (int row = 0; const Tie& tie : settings.conditioning.ties) {
        set_row(*ties_, row, {digits(tie.depth_m / unit.metres), figure(tie.porosity, 4), {}});
        ties_->item(row, 2)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                                      Qt::ItemIsUserCheckable);
        ties_->item(row++, 2)->setCheckState(tie.resolved ? Qt::Checked : Qt::Unchecked);
    }
}

} // namespace arenite::ui
