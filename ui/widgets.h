#pragma once

#include "base/files.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QFile>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace arenite::ui {

inline Path to_path(const QString& name) {
    return QFile::encodeName(name).toStdString();
}

/// Never reads its text as markup, since the text may hold a user's file names.
inline QLabel* plain_label(const QString& text = {}) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

/// `name` is what tests and style sheets find it by.
template <typename Widget>
Widget* named(Widget* widget, const char* name, const QString& tip) {
    widget->setObjectName(name);
    widget->setToolTip(tip);
    return widget;
}

inline QPushButton* button(const char* name, const QString& text, const QString& tip) {
    return named(new QPushButton(text), name, tip);
}

struct NumberRange {
    double lowest;
    double highest;
    double step;
    int decimals;
};

inline QDoubleSpinBox* number_box(const char* name, NumberRange range, double value,
                                  const QString& unit, const QString& tip) {
    auto* box = named(new QDoubleSpinBox, name, tip);
    box->setDecimals(range.decimals);
    box->setRange(range.lowest, range.highest);
    box->setSingleStep(range.step);
    box->setValue(value);
    box->setSuffix(unit);
    // Under a style sheet, a spin box asks for too little height.
    box->setMinimumHeight(box->fontMetrics().height() + 8);
    return box;
}

inline QHBoxLayout* row_of(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        row->addWidget(widget, qobject_cast<QLabel*>(widget) != nullptr ? 0 : 1);
    }
    return row;
}

} // namespace arenite::ui
