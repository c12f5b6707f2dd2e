#include "ui/pages/compare_page.h"
#include "operations/compare_cases.h"
#include "operations/export_fluids.h"
#include "ui/colours.h"
#include "ui/dialogs/file_choice.h"
#include "ui/tasks/measurement.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSplitter>
#include <QTableWidget>

namespace arenite::ui {
namespace {

/// In the order of the choice.
enum class Source : std::uint8_t { rock, scan, grid };

/// It sorts by its number, with gaps last.
class NumberCell : public QTableWidgetItem {
public:
    explicit NumberCell(double number)
        : QTableWidgetItem(figure(number)), number_(std::isnan(number) ? HUGE_VAL : number) {
        setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    }

    bool operator<(const QTableWidgetItem& other) const override {
        return number_ < dynamic_cast<const NumberCell&>(other).number_;
    }

private:
    double number_;
};

} // namespace

ComparePage::ComparePage(Workbench& workbench)
    : Page(workbench),
      table_(named(new QTableWidget, "cases", tr("Click a title to sort by that column"))) {
    scope_ = controls.note("compared");
    controls.buttons(
        {{{"compare_all", tr("Compare all"), tr("Compare every result of the project")},
          [this] {
              chosen_.clear();
              refresh();
          }},
         {{"check_rest", tr("Check the rest"),
           tr("Check the selected rocks that have no result yet")},
          [this] { start_checks(bench, unchecked_, bench.flow); }}});
    check_ = findChild<QPushButton*>("check_rest");
    add_parameters({operations::process_parameter(process_)});
    logarithmic_ =
        controls.check({"log_kr", tr("Logarithmic kᵣ"), tr("Show small relative permeabilities")});
    const auto save = [this](const Path& path) {
        bench.jobs.add({.title = tr("Writing %1").arg(from_path(path.filename())),
                        .lane = Lane::files,
                        .work =
                            [path, cases = sorted_cases()](const Job&) {
                                write_file(path, extension_of(path) == ".html"
                                                     ? case_report(cases)
                                                     : csv_table(case_table(cases, false)));
                                return [] {};
                            },
                        .always_completes = true});
    };
    controls.buttons(
        {{{"export_cases", tr("Export…"),
           tr("Write the table as it is sorted, as CSV, or with the curves as a page")},
          [this, save] {
              choose_output(this, tr("Export the cases"), tr("CSV table (*.csv);;Report (*.html)"),
                            "cases", save);
          }},
         {{"copy_cases", tr("Copy"), tr("Put the table on the clipboard, as CSV")}, [this] {
              QApplication::clipboard()->setText(qt(csv_table(case_table(sorted_cases(), false))));
          }}});
    add_sweep_controls();

    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(0);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    auto* view = new QSplitter(Qt::Vertical);
    view->addWidget(table_);
    view->addWidget(plots_);
    view->setSizes({1000, 3000});
    set_view(placeholder_ = new Placeholder(view));

    connect(logarithmic_, &QCheckBox::toggled, this, &ComparePage::refresh_if_seen);
    connect(&document, &Document::opened, this, [this] { chosen_.clear(); });
    connect(
        &bench, &Workbench::comparison_wanted, this, [this](const std::vector<std::string>& ids) {
            chosen_ = ids;
            if (const Item* item = ids.size() == 1 ? document.project().find(ids.front()) : nullptr;
                item != nullptr && item->get<SweepResult>()) {
                show_sweep(*item);
            }
            Q_EMIT bench.page_wanted(PageId::compare);
            refresh_if_seen();
        });
}

void ComparePage::add_sweep_controls() {
    controls.heading(tr("Sweep"));
    source_ = controls.choice({"sweep_of", tr("Of"),
                               tr("What every case works on: the current rock or scan, or new rock "
                                  "from the current grid and model")},
                              {tr("The rock"), tr("The scan"), tr("New rock from the grid")});
    operation_ = controls.add(new ParameterForm({operation_parameter(sweep_)}, "sweep_"));
    for (int number = 1; List& list : lists_) {
        list.key = controls.choice({QString("sweep_key_%1").arg(number),
                                    number == 1 ? tr("Vary") : tr("And"),
                                    tr("A parameter. The others are as on the Check page.")});
        list.values = controls.add(named(new QLineEdit, QString("sweep_values_%1").arg(number),
                                         tr("Its values, with commas between them")),
                                   tr("Values"));
        connect(list.key, &QComboBox::currentIndexChanged, this, [list] {
            list.values->setEnabled(!list.key->currentData().toString().isEmpty());
            list.values->setPlaceholderText(list.key->currentData(Qt::StatusTipRole).toString());
        });
        ++number;
    }
    footer.buttons(
        {{{"run_sweep", tr("Run the sweep"),
           tr("Compute every combination of the values. A stopped sweep goes on where it was.")},
          [this] { run_sweep(); },
          true}});
    connect(source_, &QComboBox::currentIndexChanged, this, &ComparePage::list_parameters);
    connect(operation_, &Form::changed, this, &ComparePage::list_parameters);
    list_parameters();
    lists_[0].key->setCurrentIndex(lists_[0].key->findData("advancing_deg"));
    lists_[0].values->setText("30, 50, 70");
}

void ComparePage::list_parameters() {
    sweep_.generates = source_->currentIndex() == static_cast<int>(Source::grid);
    for (const List& list : lists_) {
        const QVariant before = list.key->currentData();
        list.key->clear();
        list.key->addItem(tr("Nothing"), QString());
        for (const Parameter& parameter : sweepable(sweep_.settings, sweep_)) {
            const std::string heading = parameter.heading == "Microporous phase" ? "Microporous: "
                                        : parameter.key == "temperature"         ? "Generator: "
                                                                                 : "";
            list.key->addItem(qt(heading + parameter.label +
                                 (parameter.unit.empty() ? "" : ", " + parameter.unit)),
                              qt(parameter.key));
            list.key->setItemData(list.key->count() - 1, qt(parameter.help), Qt::ToolTipRole);
            list.key->setItemData(list.key->count() - 1, qt(parameter.describe_range()),
                                  Qt::StatusTipRole);
            remember_label(parameter.key, parameter.label);
        }
        list.key->setCurrentIndex(std::max(list.key->findData(before), 0));
    }
}

void ComparePage::run_sweep() {
    Sweep sweep = sweep_;
    sweep.settings.flow = bench.flow;
    sweep.lists.clear();
    for (const List& list : lists_) {
        if (const std::string key = list.key->currentData().toString().toStdString();
            !key.empty()) {
            const std::string typed = list.values->text().toStdString();
            const std::vector<std::string_view> values = split_on_any(typed, ",; \t");
            sweep.lists.push_back({key, {values.begin(), values.end()}});
        }
    }
    const bool of_scan = source_->currentIndex() == static_cast<int>(Source::scan);
    start_sweep(
        bench,
        sweep.generates
            ? std::vector{document.require(ItemKind::grid), document.require(ItemKind::model)}
            : std::vector{document.require(of_scan ? ItemKind::scan : ItemKind::rock)},
        sweep);
}

void ComparePage::show_sweep(const Item& item) {
    const Sweep& sweep = std::get<SweepResult>(*item.content).sweep;
    const Item* input = document.project().find(item.subject);
    sweep_ = sweep;
    operation_->show_values();
    source_->setCurrentIndex(static_cast<int>(sweep.generates ? Source::grid
                                              : input != nullptr && input->kind == ItemKind::scan
                                                  ? Source::scan
                                                  : Source::rock));
    list_parameters();
    for (std::size_t place = 0; const List& list : lists_) {
        const SweptList kept = place < sweep.lists.size() ? sweep.lists[place] : SweptList();
        list.key->setCurrentIndex(std::max(list.key->findData(qt(kept.key)), 0));
        list.values->setText(qt(listed(kept.values, kept.values.size())));
        ++place;
    }
}

std::vector<Case> ComparePage::sorted_cases() const {
    if (cases_.empty()) {
        throw InputError("There is no case to compare yet.");
    }
    std::vector<Case> sorted(cases_.size());
    for (int row = 0; Case& each : sorted) {
        each = cases_.at(table_->item(row++, 0)->data(Qt::UserRole).toInt());
    }
    return sorted;
}

void ComparePage::show_table() {
    const std::vector<Column> columns = case_table(cases_, true);
    table_->setSortingEnabled(false);
    table_->setColumnCount(static_cast<int>(columns.size()));
    table_->setRowCount(static_cast<int>(cases_.size()));
    for (int place = 0; const Column& column : columns) {
        table_->setHorizontalHeaderItem(place, new QTableWidgetItem(qt(column.title)));
        for (int row = 0; row < table_->rowCount(); ++row) {
            table_->setItem(row, place,
                            column.words.empty()
                                ? new NumberCell(column.numbers.at(row))
                                : new QTableWidgetItem(qt(single_line(column.words.at(row)))));
        }
        ++place;
    }
    for (int row = 0; row < table_->rowCount(); ++row) {
        table_->item(row, 0)->setData(Qt::UserRole, row);
        table_->item(row, 0)->setData(Qt::DecorationRole,
                                      colours::of(numbered_curve(row, {}, {}, {}).colour));
    }
    table_->resizeColumnsToContents();
    table_->setSortingEnabled(true);
}

void ComparePage::refresh() {
    const Project& project = document.project();
    std::erase_if(chosen_, [&](const std::string& id) { return project.find(id) == nullptr; });
    if (document.current(ItemKind::rock) == nullptr &&
        document.current(ItemKind::scan) != nullptr &&
        source_->currentIndex() == static_cast<int>(Source::rock)) {
        source_->setCurrentIndex(static_cast<int>(Source::scan));
    }
    std::vector<std::string> ids = chosen_;
    unchecked_.clear();
    for (const Item& item : project.items) {
        if (chosen_.empty() && item.kind == ItemKind::result) {
            ids.push_back(item.id);
        } else if (item.get<PackedRock>() && project.result_of<RockCheck>(item.id) == nullptr &&
                   (chosen_.empty() || std::ranges::contains(chosen_, item.id))) {
            unchecked_.push_back(item);
        }
    }
    cases_ = operations::cases_of(project, ids);
    set_note(scope_, (chosen_.empty() ? tr("All results are shown.")
                                      : tr("The selected items are shown.")) +
                         tr(" Ctrl+click rocks or results in the tree to choose others."));
    check_->setEnabled(!unchecked_.empty());
    placeholder_->hint(!cases_.empty() ? QString()
                       : unchecked_.empty()
                           ? tr("Check two rocks, or one with two settings, or run a sweep.")
                           : tr("Press “Check the rest” to measure the rocks."));
    show_table();
    const auto sweep =
        chosen_.size() == 1 ? project.find(chosen_.front())->get<SweepResult>() : nullptr;
    std::vector<Figure> figures = case_figures(cases_, process_, logarithmic_->isChecked());
    if (const std::vector<Figure> against = sweep ? figures_of(*sweep) : std::vector<Figure>();
        !against.empty()) {
        // They take the place of k against the number of the case.
        figures.erase(figures.begin());
        figures.insert(figures.begin(), against.begin(), against.end());
    }
    std::vector<Curve> legend;
    legend.reserve(cases_.size());
    for (const Case& each : cases_) {
        legend.push_back(numbered_curve(legend.size(), single_line(each.name), {}, {}));
    }
    plots_->show_figures(figures, legend);
}

} // namespace arenite::ui
