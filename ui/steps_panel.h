#pragma once

#include "ui/commands.h"

#include <QWidget>

class QLabel;

namespace arenite::ui {

/// Leads from the scan through the model and the grid to generated rock.
class StepsPanel : public QWidget {
public:
    StepsPanel(Workspace& workspace, const Commands& commands);

private:
    void describe();

    Workspace& workspace_;
    QLabel* scan_;
    QLabel* model_;
    QWidget* generate_;
};

/// A group of buttons, one for each action, under an optional widget.
QWidget* step_box(const QString& title, QWidget* content, std::initializer_list<QAction*> actions);

} // namespace arenite::ui
