#pragma once

#include "ui/workbench.h"

#include <QTreeWidget>

namespace arenite::ui {

/// The project's items by kind. They are selected, renamed, deleted and opened here.
class ProjectTree : public QTreeWidget {
    Q_OBJECT

public:
    explicit ProjectTree(Workbench& bench);

private:
    void refresh();
    void open(const std::string& id);
    [[nodiscard]] std::vector<std::string> selected_ids() const;

    Workbench& bench_;
    int shown_serial_ = -1;
};

} // namespace arenite::ui
