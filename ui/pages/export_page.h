#pragma once

#include "operations/flow.h"
#include "ui/pages/page.h"
#include "ui/parameter_form.h"
#include "ui/views/placeholder.h"

#include <QScrollArea>

namespace arenite::ui {

/// Lists what can be written of an item.
class ExportPage : public Page {
    Q_OBJECT

public:
    explicit ExportPage(Workbench& workbench);

private:
    void refresh() override;

    QComboBox* item_;
    operations::FlowFiles options_;
    QScrollArea* list_ = new QScrollArea;
    Placeholder* placeholder_ = new Placeholder(list_);
};

} // namespace arenite::ui
