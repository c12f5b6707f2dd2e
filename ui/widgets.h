#pragma once

#include "base/files.h"

#include <QLabel>
#include <functional>

namespace arenite::ui {

inline QString qt(const std::string& words) {
    return QString::fromStdString(words);
}

Path to_path(const QString& name);
QString from_path(const Path& path);

/// See number_for_reading().
QString figure(double value, int digits = 3);

/// Never reads its text as markup, since the text may hold a user's names.
QLabel* plain_label(const QString& words = {});

/// Shows the label only while it has words.
void set_note(QLabel* label, const QString& words);

/// `name` is what tests find it by.
template <typename Widget>
Widget* named(Widget* widget, const QString& name, const QString& tip) {
    widget->setObjectName(name);
    widget->setToolTip(tip);
    return widget;
}

/// From now on, explain() names the parameter with this key by this label.
void remember_label(const std::string& key, const std::string& label);
/// An error's message, with the labels of the fields that it is about. Safe on any thread.
QString explain(const std::exception& error);

struct Answer {
    const char* name;
    QString words;
    std::function<void()> act = [] {};
};

/// Asks without blocking. The first answer is the default, and the last is taken on Escape.
void ask(QWidget* parent, const QString& question, const QString& detail,
         const std::vector<Answer>& answers);
void tell(QWidget* parent, const QString& title, const QString& detail);

/// Runs `act`, and tells the user why if it throws.
void attempt(QWidget* parent, const std::function<void()>& act);

} // namespace arenite::ui
