#include "ui/steps_panel.h"

#include "ui/grid/grid_editor.h"
#include "ui/widgets.h"

#include <QGroupBox>

namespace arenite::ui {

namespace {

QPushButton* button_for(QAction* action) {
    auto* made = button(qPrintable(action->objectName()), action->iconText(), action->toolTip());
    made->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    QObject::connect(made, &QPushButton::clicked, action, &QAction::trigger);
    return made;
}

} // namespace

QWidget* step_box(const QString& title, QWidget* content, std::initializer_list<QAction*> actions) {
    auto* box = new QGroupBox(title);
    auto* column = new QVBoxLayout(box);
    if (content != nullptr) {
        column->addWidget(content, 1);
    }
    auto* buttons = new QHBoxLayout;
    for (QAction* action : actions) {
        buttons->addWidget(button_for(action));
    }
    column->addLayout(buttons);
    return box;
}

StepsPanel::StepsPanel(Workspace& workspace, const Commands& commands)
    : workspace_(workspace), scan_(plain_label()), model_(plain_label()) {
    auto* seed = number_box("seed", {0, 1e9, 1, 0}, 0, {}, tr("The same seed gives the same rock"));
    auto* generate = button("generate", tr("Generate"), tr("Generate rock that honours the grid"));
    generate_ = generate;
    generate->setShortcut(tr("Ctrl+G"));
    scan_->setObjectName("scan_summary");
    model_->setObjectName("model_summary");
    auto* generation = new QGroupBox(tr("4  Generate"));
    generation->setLayout(row_of({new QLabel(tr("Seed")), seed, generate}));

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(step_box(tr("1  Scan"), scan_, {commands.open_scan}));
    layout->addWidget(step_box(tr("2  Model"), model_, {commands.train, commands.open_model}));
    layout->addWidget(step_box(tr("3  Porosity grid"), new GridEditor(workspace),
                               {commands.grid_from_scan, commands.open_grid, commands.save_grid}),
                      1);
    layout->addWidget(generation);

    connect(generate, &QPushButton::clicked, this,
            [this, seed] { workspace_.generate_rock(std::llround(seed->value())); });
    connect(&workspace, &Workspace::rock_changed, this, &StepsPanel::describe);
    connect(&workspace, &Workspace::model_changed, this, &StepsPanel::describe);
    connect(&workspace.jobs(), &JobRunner::started, this, &StepsPanel::describe);
    connect(&workspace.jobs(), &JobRunner::ended, this, &StepsPanel::describe);
    describe();
}

void StepsPanel::describe() {
    const auto with_voxel = [](const QString& title, double voxel_m) {
        return tr("%1, voxels of %2 µm").arg(title, QString::number(voxel_m / units::micrometre));
    };
    const auto& scan = workspace_.rock(RockRole::scan);
    const auto& model = workspace_.model();
    scan_->setText(scan ? with_voxel(scan->name, scan->rock.voxel_m)
                        : tr("None. The starter model needs no scan."));
    model_->setText(model != nullptr ? with_voxel(workspace_.model_name(), model->voxel_m)
                                     : tr("None."));
    model_->setToolTip(model != nullptr
                           ? "<p>" + QString::fromStdString(model->credits).toHtmlEscaped() + "</p>"
                           : QString());
    generate_->setEnabled(model != nullptr && !workspace_.jobs().busy());
}

} // namespace arenite::ui
