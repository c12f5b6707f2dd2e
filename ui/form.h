#pragma once

#include "base/array3.h"
#include "ui/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace arenite::ui {

struct Field {
    /// What tests find it by.
    QString name;
    QString label;
    QString tip;
};

struct NumberRange {
    double lowest;
    double highest;
    double step = 1;
    int decimals = 0;
    const char* unit = "";
};

inline constexpr NumberRange porosity_range{0, 1, 0.01, 4};

struct Button {
    Field field;
    std::function<void()> act;
    bool primary = false;
};

/// If it throws, the user is told why.
QPushButton* make_button(const Button& button);
/// Its width does not follow its longest entry.
QComboBox* make_choice(const Field& field, const QStringList& entries = {});

QWidget* side_by_side(const std::vector<QWidget*>& widgets);

/// A number for each of z, y and x.
struct Triple {
    QWidget* row = nullptr;
    Zyx<QDoubleSpinBox*> boxes;

    [[nodiscard]] Point point() const;
    void set(Point point) const;
};

inline Index whole(const QDoubleSpinBox* box) {
    return static_cast<Index>(box->value());
}

inline Axis axis_in(const QComboBox* box) {
    return static_cast<Axis>(box->currentIndex());
}

/// Labelled fields in a column, each with a tooltip.
class Form : public QWidget {
    Q_OBJECT

public:
    Form();

    QLabel* heading(const QString& words);
    QDoubleSpinBox* number(const Field& field, NumberRange range, double value);
    Triple triple(const Field& field, NumberRange range, double value);
    QComboBox* choice(const Field& field, const QStringList& entries = {});
    QCheckBox* check(const Field& field, bool checked = false);

    QLabel* note(const char* name, const QString& words = {});
    /// Side by side. Returns the first.
    QPushButton* buttons(const std::vector<Button>& row);

    /// With no label it takes the whole width.
    template <typename Widget>
    Widget* add(Widget* widget, const QString& label = {}) {
        add_row(widget, label);
        return widget;
    }
    void show_row(QWidget* widget, bool shown);

Q_SIGNALS:
    /// A value has changed, by the user or by the program.
    void changed();

private:
    void add_row(QWidget* widget, const QString& label);
    QDoubleSpinBox* make_number(const QString& name, const QString& tip, NumberRange range,
                                double value);

    QFormLayout* rows_;
};

} // namespace arenite::ui
