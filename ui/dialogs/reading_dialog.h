#pragma once

#include "ui/parameter_form.h"
#include "ui/workbench.h"

#include <QDialog>

namespace arenite::ui {

/// Asks how a file is to be read, and stays open, with the cause, until it can be.
class ReadingDialog : public QDialog {
    Q_OBJECT

public:
    /// Runs on a job's thread.
    using Reading = std::function<Completion()>;

    /// `choices` edit what `reading` takes a copy of, which `reading` must keep alive. The dialog
    /// opens itself, and goes when it is closed.
    ReadingDialog(QWidget* parent, Workbench& bench, const Path& file, const Parameters& choices,
                  std::function<Reading()> reading);

    [[nodiscard]] ParameterForm& form() const { return *form_; }

    /// As its button does.
    void read();

private:
    Workbench& bench_;
    std::function<Reading()> reading_;
    ParameterForm* form_;
    QLabel* fault_ = plain_label();
    QPushButton* read_ = nullptr;
};

} // namespace arenite::ui
