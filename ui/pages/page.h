#pragma once

#include "ui/parameter_form.h"
#include "ui/workbench.h"

namespace arenite::ui {

/// A step of the work: controls on the left, above buttons that stay in sight, and a view.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Workbench& workbench);

protected:
    /// Called while the page is seen: when it appears, and when the document changes.
    virtual void refresh() = 0;
    /// The same, for a page's own signals.
    void refresh_if_seen();
    void showEvent(QShowEvent* event) override;
    void set_view(QWidget* view);
    /// Adds their rows to the controls. An edit refreshes the page.
    ParameterForm* add_parameters(const Parameters& list, const std::string& prefix = {});

    Workbench& bench;
    Document& document;
    Form& controls;
    Form& footer;
};

} // namespace arenite::ui
