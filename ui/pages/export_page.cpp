#include "ui/pages/export_page.h"

#include "ui/dialogs/file_choice.h"
#include "ui/frame/item_choice.h"
#include "ui/tasks/exports.h"

#include <QGridLayout>

namespace arenite::ui {

ExportPage::ExportPage(Workbench& workbench)
    : Page(workbench),
      item_(controls.add(make_choice({"exported_item", tr("Item"), tr("What to export")}),
                         tr("Item"))) {
    add_parameters(joined({under("Saturation tables of a rock", parameters(options_.tables)),
                           under("Fluids in the voxels", parameters(options_.stage))}));
    list_->setWidgetResizable(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setBackgroundRole(QPalette::Base);
    set_view(placeholder_);
    connect(item_, &QComboBox::activated, this,
            [this] { document.select(item_->currentData().toString().toStdString()); });
}

void ExportPage::refresh() {
    const Project& project = document.project();
    const Item* item = document.selected() != nullptr || project.items.empty()
                           ? document.selected()
                           : &project.items.back();
    list_items(*item_, project, [](const Item&) { return true; }, item != nullptr ? item->id : "");
    placeholder_->hint(item != nullptr
                           ? QString()
                           : tr("The project is empty. Import a scan or generate a rock first."));
    if (item == nullptr) {
        return;
    }
    auto* rows = new QWidget;
    auto* layout = new QGridLayout(rows);
    layout->setContentsMargins(20, 14, 20, 14);
    layout->setSpacing(14);
    const bool is_rock = item->get<PackedRock>() != nullptr;
    const std::vector<Export> exports = exports_of(project, *item, options_);
    layout->addWidget(
        plain_label(qt(item->name) +
                    (project.is_out_of_date(*item) ? tr(" is out of date: its inputs have changed.")
                     : is_rock && exports.size() == 1
                         ? tr(": check it to export its curves, tables and network too.")
                         : QString())),
        0, 0, 1, 2);
    for (const Export& each : exports) {
        const int row = layout->rowCount();
        layout->addWidget(
            make_button({{each.name, each.title + "…", each.description},
                         [this, each, suggestion = item->name] {
                             choose_output(
                                 this, each.title, each.filters, suggestion,
                                 [this, each](const Path& path) {
                                     bench.jobs.add(
                                         {.title = tr("Writing %1").arg(from_path(path.filename())),
                                          .lane = each.lane,
                                          .work =
                                              [each, path](const Job& job) {
                                                  each.write(path, job);
                                                  return [] {};
                                              },
                                          .always_completes = true});
                                 });
                         }}),
            row, 0);
        layout->addWidget(plain_label(each.description), row, 1);
    }
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(layout->rowCount(), 1);
    list_->setWidget(rows);
    rows->setAutoFillBackground(false);
}

} // namespace arenite::ui
