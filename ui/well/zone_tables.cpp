#include "ui/well/zone_tables.h"

#include "base/text.h"
#include "ui/dialogs/file_choice.h"
#include "ui/form.h"
#include "ui/frame/item_choice.h"
#include "ui/tasks/files.h"
#include "ui/tasks/well.h"

#include <QHeaderView>

namespace arenite::ui {

namespace {

QTableWidget* make_table(const char* name, const QStringList& titles, const QString& tip) {
    auto* table = named(new QTableWidget(0, static_cast<int>(titles.size())), name, tip);
    table->setHorizontalHeaderLabels(titles);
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
          "zones", {tr("Zone"), tr("Top, m"), tr("Base, m"), tr("Model")},
          tr("Only depths in a zone get a permeability. Double-click a value to change it."))),
      ties_(make_table("ties", {tr("Depth, m"), tr("CT or plug porosity")},
                       tr("These calibrate the log's porosity to that which CT resolves. With "
                          "none, the two are taken as equal."))) {
    for (const int depth_column : {1, 2}) {
        zones_->horizontalHeader()->setSectionResizeMode(depth_column,
                                                         QHeaderView::ResizeToContents);
    }
    auto* zone_buttons = new Form;
    zone_buttons->buttons(
        {{{"add_zone", tr("Add zone"), tr("Add a zone below the others")}, [this] { add_zone(); }},
         {{"remove_zone", tr("Remove"), tr("Remove the selected zone")}, [this] {
              change([this](StudySettings& settings, const WellLog&) {
                  remove_row(settings.zones, zones_->currentRow());
              });
          }}});
    auto* tie_buttons = new Form;
    tie_buttons->buttons(
        {{{"tie_scan", tr("Tie scan"),
           tr("Add the current scan's porosity, and then give its depth")},
          [this] {
              add_tie(bench_.document.require(ItemKind::scan).get<PackedRock>()->porosity());
          }},
         {{"tie_plugs", tr("Plugs…"), tr("Add each row of a table of depth and porosity")},
          [this] {
              choose_input(this, tr("Tie core plugs"), log_filters, [this](const Path& file) {
                  start_tying_plugs(bench_, bench_.document.require(ItemKind::log), file);
              });
          }},
         {{"remove_tie", tr("Remove"), tr("Remove the selected tie")}, [this] {
              change([this](StudySettings& settings, const WellLog&) {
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

void ZoneTables::change(const std::function<void(StudySettings&, const WellLog&)>& edit) {
    const Item log = bench_.document.require(ItemKind::log);
    StudySettings settings = operations::settings_of(bench_.document.project(), log);
    edit(settings, *log.get<WellLog>());
    keep_settings(bench_.document, log, settings);
}

void ZoneTables::add_zone() {
    change([this](StudySettings& settings, const WellLog& log) {
        const double top = settings.zones.empty()
                               ? log.depth_m.front() + settings.conditioning.depth_shift_m
                               : settings.zones.back().base_m;
        settings.zones.push_back(
            {text("Zone {}", settings.zones.size() + 1), top,
             std::max(log.depth_m.back() + settings.conditioning.depth_shift_m, top + 1),
             bench_.document.require(ItemKind::model).id});
    });
}

void ZoneTables::add_tie(double porosity) {
    change([&](StudySettings& settings, const WellLog& log) {
        settings.conditioning.ties.push_back({log.depth_m[log.depth_m.size() / 2], porosity});
    });
    ties_->setCurrentCell(ties_->rowCount() - 1, 0);
    ties_->editItem(ties_->currentItem());
}

void ZoneTables::take_cell(const QTableWidgetItem* cell) {
    const auto edit = [of_zone = cell->tableWidget() == zones_, row = cell->row(),
                       column = cell->column(),
                       words = cell->text()](StudySettings& settings, const WellLog&) {
        const std::optional<double> value =
            to_number(QString(words).trimmed().replace(',', '.').toStdString());
        if (of_zone && column == 0) {
            settings.zones.at(row).name = words.toStdString();
        } else if (!value) {
            throw InputError("\"{}\" is not a number.", words.toStdString());
        } else if (of_zone) {
            (column == 1 ? settings.zones.at(row).top_m : settings.zones.at(row).base_m) = *value;
        } else if (column == 0) {
            settings.conditioning.ties.at(row).depth_m = *value;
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
            attempt(this, [&] { change(edit); });
            Q_EMIT bench_.document.changed(); // puts a refused value back
        },
        Qt::QueuedConnection);
}

void ZoneTables::show_settings(const StudySettings& settings) {
    const Project& project = bench_.document.project();
    std::string state = "zones";
    for (const Zone& zone : settings.zones) {
        state += text("\n{}\n{} {} {}", zone.name, zone.top_m, zone.base_m, zone.model);
    }
    for (const Tie& tie : settings.conditioning.ties) {
        state += text("\n{} {}", tie.depth_m, tie.porosity);
    }
    for (const Item& item : project.items) {
        state += item.kind == ItemKind::model ? text("\n{} {}", item.id, item.name) : "";
    }
    if (std::exchange(shown_, state) == state) { // a cell may be open for typing
        return;
    }
    const QSignalBlocker quiet_zones(zones_);
    const QSignalBlocker quiet_ties(ties_);
    zones_->setRowCount(static_cast<int>(settings.zones.size()));
    for (int row = 0; const Zone& zone : settings.zones) {
        set_row(*zones_, row, {qt(zone.name), digits(zone.top_m), digits(zone.base_m)});
        QComboBox* model =
            make_choice({"zone_model", tr("Model"), tr("The model of this zone's rock")});
        list_items(
            *model, project, [](const Item& item) { return item.kind == ItemKind::model; },
            zone.model);
        connect(model, &QComboBox::activated, this, [this, row, model] {
            change([&](StudySettings& edited, const WellLog&) {
                edited.zones.at(row).model = model->currentData().toString().toStdString();
            });
        });
        zones_->setCellWidget(row++, 3, model);
    }
    ties_->setRowCount(static_cast<int>(settings.conditioning.ties.size()));
    for (int row = 0; const Tie& tie : settings.conditioning.ties) {
        set_row(*ties_, row++, {digits(tie.depth_m), figure(tie.porosity, 4)});
    }
}

} // namespace arenite::ui
