#include "ui/pages/start_page.h"

#include "base/installation.h"
#include "ui/form.h"

#include <QFileInfo>

namespace arenite::ui {

StartPage::StartPage(ProjectFiles& files) : files_(files) {
    auto* form = new Form;
    form->setFixedWidth(38 * fontMetrics().height());
    form->layout()->setSpacing(10);
    auto* logo = form->add(new QLabel);
    logo->setPixmap(
        QIcon(from_path(data_path("arenite.svg"))).pixmap(QSize(64, 64), devicePixelRatio()));
    QLabel* title = form->add(plain_label("Arenite"));
    QFont large = font();
    large.setPointSizeF(2.4 * large.pointSizeF());
    title->setFont(large);
    form->note("purpose",
               tr("Learn a rock from micro-CT scans, generate more of it to a porosity grid or a "
                  "well log, and compute its permeability and relative permeability."));
    form->buttons(
        {{{"demo", tr("Try the demo"),
           tr("Generate and check a layered sandstone with the starter model")},
          [this] { Q_EMIT demo_wanted(); },
          true},
         {{"start_scan", tr("Import a scan…"), tr("Begin with a micro-CT scan of your own")},
          [this] { Q_EMIT scan_wanted(); }},
         {{"start_open", tr("Open a project…"), tr("Go on with a saved project")},
          [this] { files_.choose_and_open(); }}});
    auto* recovery = new Form;
    recovery->layout()->setContentsMargins({});
    recovery->heading(tr("Arenite ended with changes that were not saved."));
    recovery->buttons(
        {{{"recover", tr("Recover them"),
           tr("Open the project as it was a few seconds before the end")},
          [this] { files_.recover(files_.abandoned().at(0)); },
          true},
         {{"discard_recovery", tr("Discard them…"), tr("Delete the autosave")}, [this] {
              ask(this, tr("Discard the unsaved work?"), tr("This cannot be undone."),
                  {{"discard", tr("Discard"),
                    [this, folder = files_.abandoned().at(0)] { files_.discard(folder); }},
                   {"stay", tr("Cancel")}});
          }}});
    recovery_ = form->add(recovery);
    form->heading(tr("Recent projects"));
    form->add(named(recent_, "recent", tr("Click a project to open it")));
    recent_->setFixedHeight(9 * fontMetrics().height());
    recent_->setTextElideMode(Qt::ElideMiddle);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    (new QVBoxLayout(this))->addWidget(form, 0, Qt::AlignCenter);
    connect(recent_, &QListWidget::itemClicked, this, [this](const QListWidgetItem* row) {
        if (row->data(Qt::UserRole).isValid()) {
            files_.open(to_path(row->data(Qt::UserRole).toString()));
        }
    });
    connect(&files, &ProjectFiles::changed, this, &StartPage::refresh, Qt::QueuedConnection);
    refresh();
}

void StartPage::refresh() {
    recovery_->setHidden(files_.abandoned().empty());
    recent_->clear();
    for (const QString& file : ProjectFiles::recent()) {
        auto* row = new QListWidgetItem(
            QFileInfo(file).completeBaseName() + "   ·   " + QFileInfo(file).path(), recent_);
        row->setData(Qt::UserRole, file);
    }
    if (recent_->count() == 0) {
        (new QListWidgetItem(tr("Projects that you save appear here."), recent_))
            ->setFlags(Qt::NoItemFlags);
    }
}

} // namespace arenite::ui
