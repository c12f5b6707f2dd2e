#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace arenite::ui {

/// The manual that is installed with the program.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    /// As in "docs/window.md#figures".
    void show_page(const QString& address);

private:
    void go_to(const QUrl& url);

    QListWidget* pages_;
    QTextBrowser* text_;
};

} // namespace arenite::ui
