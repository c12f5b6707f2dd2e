#include "ui/widgets.h"

#include <QFile>
#include <QMessageBox>
#include <QPushButton>
#include <cmath>

namespace arenite::ui {

Path to_path(const QString& name) {
    return QFile::encodeName(name).toStdString();
}

QString from_path(const Path& path) {
    return QFile::decodeName(path.c_str());
}

QString figure(double value, int digits) {
    if (!std::isfinite(value)) {
        return "–";
    }
    const bool whole = std::abs(value) >= std::pow(10, digits - 1) && std::abs(value) < 1e7;
    return whole ? QString::number(value, 'f', 0) : QString::number(value, 'g', digits);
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

QString explain(const std::exception& error) {
    QString words = error.what();
    for (const auto& [option, field] : {std::pair(" --depth-unit", " “Depth unit”"),
                                        {" --section", " “Section”"},
                                        {" --unit", " “Unit”"},
                                        {" --curve", " “Curve”"},
                                        {" --dataset", " “Dataset”"},
                                        {" --resample", " “Resample to cubes”"},
                                        {" --crop", " a crop"}}) {
        words.replace(QString(option), QString(field));
    }
    return words;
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
