#include "ui/frame/project_tree.h"

#include "operations/compare_cases.h"
#include "ui/widgets.h"

#include <QAction>
#include <QHeaderView>

namespace arenite::ui {

namespace {

std::string id_of(const QTreeWidgetItem* row) {
    return row != nullptr ? row->data(0, Qt::UserRole).toString().toStdString() : "";
}

} // namespace

ProjectTree::ProjectTree(Workbench& bench) : bench_(bench) {
    named(this, "project_tree",
          tr("Double-click to open an item, and Ctrl+click several to compare them. Right-click "
             "for more."));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(12);
    setTextElideMode(Qt::ElideMiddle); // a result is told apart by the end of its name
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setEditTriggers(EditKeyPressed);
    setSelectionMode(ExtendedSelection);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    const Document& document = bench.document;
    const auto offer = [this](const char* name, const QString& words, const QKeySequence& key,
                              const std::function<void()>& act) {
        QAction* action = addAction(words, key, this, [this, act] {
            if (!id_of(currentItem()).empty()) {
                act();
            }
        });
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    offer("rename_item", tr("Rename"), Qt::Key_F2, [this] { editItem(currentItem(), 0); });
    offer("export_item", tr("Export…"), {}, [this] { Q_EMIT bench_.page_wanted(PageId::exports); });
    offer("compare_items", tr("Compare"), {},
          [this] { Q_EMIT bench_.comparison_wanted(selected_ids()); });
    offer("copy_item_command", tr("Copy as a command"), {},
          [this] { Q_EMIT bench_.command_wanted(); });
    offer("delete_item", tr("Delete"), QKeySequence::Delete, [this] {
        for (const std::string& id : selected_ids()) {
            bench_.document.remove(id);
        }
    });
    // Queued, since a row must outlive the signals that it sends.
    connect(&document, &Document::changed, this, &ProjectTree::refresh, Qt::QueuedConnection);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] {
        const std::vector<std::string> ids = selected_ids();
        if (!ids.empty()) {
            bench_.document.select(std::ranges::contains(ids, id_of(currentItem()))
                                       ? id_of(currentItem())
                                       : ids.back());
        }
        if (std::ranges::count_if(ids, [this](const std::string& id) {
                const Item* item = bench_.document.project().find(id);
                return item != nullptr && operations::can_be_compared(*item);
            }) > 1) {
            Q_EMIT bench_.comparison_wanted(ids);
        }
    });
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* row) {
        bench_.document.rename(id_of(row), row->text(0).toStdString());
    });
    connect(this, &QTreeWidget::itemDoubleClicked, this,
            [this](QTreeWidgetItem* row) { open(id_of(row)); });
    refresh();
}

std::vector<std::string> ProjectTree::selected_ids() const {
    std::vector<std::string> ids;
    for (const QTreeWidgetItem* row : selectedItems()) {
        ids.push_back(id_of(row));
    }
    return ids;
}

void ProjectTree::open(const std::string& id) {
    if (const Item* item = bench_.document.project().find(id)) {
        constexpr std::array pages{PageId::import, PageId::well,     PageId::porosity,
                                   PageId::train,  PageId::generate, PageId::check};
        const bool of_well = item->get<StudyResult>() || item->get<StudySettings>();
        const PageId page = of_well ? PageId::well : pages.at(static_cast<std::size_t>(item->kind));
        bench_.document.select(std::string(item->subject));
        bench_.document.select(id);
        if (item->get<SweepResult>()) {
            Q_EMIT bench_.comparison_wanted({id});
            return;
        }
        if (page == PageId::check) {
            Q_EMIT bench_.result_opened(id);
        }
        Q_EMIT bench_.page_wanted(page);
    }
}

void ProjectTree::refresh() {
    const QSignalBlocker quiet(this);
    const Document& document = bench_.document;
    if (std::exchange(shown_serial_, document.serial()) != document.serial()) {
        clear();
        for (const QString& title :
             {tr("Scans"), tr("Logs"), tr("Grids"), tr("Models"), tr("Rocks"), tr("Results")}) {
            auto* group = new QTreeWidgetItem(this, {title});
            QFont bold = font();
            bold.setBold(true);
            group->setFont(0, bold);
            group->setFlags(Qt::ItemIsEnabled);
            group->setExpanded(true);
        }
        for (const Item& item : document.project().items) {
            auto* row = new QTreeWidgetItem(topLevelItem(static_cast<int>(item.kind)),
                                            {qt(item.name), document.project().is_out_of_date(item)
                                                                ? tr("out of date")
                                                                : QString()});
            row->setData(0, Qt::UserRole, qt(item.id));
            row->setFlags(row->flags() | Qt::ItemIsEditable);
            row->setToolTip(0, "<p>" + qt(item.name).toHtmlEscaped() + "</p>");
            row->setForeground(1, QColor(0xd0, 0x6a, 0x14));
        }
    }
    for (QTreeWidgetItemIterator row(this); *row != nullptr; ++row) {
        if (document.selected() != nullptr && id_of(*row) == document.selected()->id &&
            !(*row)->isSelected()) {
            setCurrentItem(*row, 0,
                           QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        }
    }
}

} // namespace arenite::ui
