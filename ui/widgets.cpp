#include "ui/widgets.h"

#include "base/errors.h"
#include "base/limits.h"

#include <QFile>
#include <QMessageBox>
#include <QPushButton>
#include <cmath>
#include <map>
#include <mutex>

namespace arenite::ui {

namespace {

std::mutex labels_guard;
std::map<std::string, std::string, std::less<>> labels;

} // namespace

Path to_path(const QString& name) {
    return QFile::encodeName(name).toStdString();
}

QString from_path(const Path& path) {
    return QFile::decodeName(path.c_str());
}

QString figure(double value, int digits) {
    return qt(number_for_reading(value, digits));
}

QLabel* plain_label(const QString& words) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(words);
    return label;
}

void set_note(QLabel* label, const QString& words) {
    label->setText(words);
    label->setHidden(words.isEmpty());
}

void remember_label(const std::string& key, const std::string& label) {
    const std::scoped_lock lock(labels_guard);
    labels[key] = label;
}

QString explain(const std::exception& error) {
    const std::scoped_lock lock(labels_guard);
    return qt(with_names(message_of(error), [](std::string_view key) {
        const auto found = labels.find(key);
        return found == labels.end() ? "" : text("“{}”", found->second);
    }));
}

void ask(QWidget* parent, const QString& question, const QString& detail,
         const std::vector<Answer>& answers) {
    auto* box = new QMessageBox(parent->window());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle("Arenite");
    box->setIcon(answers.size() > 1 ? QMessageBox::Question : QMessageBox::Information);
    box->setTextFormat(Qt::PlainText);
    box->setText(question + "\n\n" + detail);
    for (const Answer& answer : answers) {
        const bool last = &answer == &answers.back();
        QPushButton* button =
            box->addButton(answer.words, last ? QMessageBox::RejectRole : QMessageBox::AcceptRole);
        button->setObjectName(answer.name);
        QObject::connect(button, &QPushButton::clicked, parent, [parent, act = answer.act] {
            QMetaObject::invokeMethod(parent, act, Qt::QueuedConnection);
        });
        if (&answer == &answers.front()) {
            box->setDefaultButton(button);
        }
        if (last) {
            box->setEscapeButton(button);
        }
    }
    box->open();
}

void tell(QWidget* parent, const QString& title, const QString& detail) {
    ask(parent, title, detail, {{"ok", QObject::tr("OK")}});
}

void attempt(QWidget* parent, const std::function<void()>& act) {
    try {
        act();
    } catch (const std::exception& error) {
        tell(parent, QObject::tr("That cannot be done."), explain(error));
    }
}

} // namespace arenite::ui
