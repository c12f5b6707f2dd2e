#include "ui/form.h"

#include "ui/number_box.h"

#include <QWheelEvent>

namespace arenite::ui {

QWidget* side_by_side(const std::vector<QWidget*>& widgets) {
    auto* row = new QWidget;
    row->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, 1);
    }
    return row;
}

QPushButton* make_button(const Button& button) {
    auto* made = named(new QPushButton(button.field.label), button.field.name, button.field.tip);
    if (button.primary) {
        made->setStyleSheet("QPushButton { background: #1f6fb4; color: white; border: none; "
                            "border-radius: 4px; padding: 7px 12px; font-weight: bold; }"
                            "QPushButton:hover, QPushButton:focus { background: #2c82cc; } "
                            "QPushButton:pressed { background: #175a94; }"
                            "QPushButton:disabled { background: #50858b94; color: #858b94; }");
    }
    QObject::connect(made, &QPushButton::clicked, made,
                     [made, act = button.act] { attempt(made->window(), act); });
    return made;
}

QComboBox* make_choice(const Field& field, const QStringList& entries) {
    auto* box = named(new IgnoringWheel<QComboBox>, field.name, field.tip);
    box->setAccessibleName(field.label);
    box->addItems(entries);
    return box;
}

Point Triple::point() const {
    return {whole(boxes.z), whole(boxes.y), whole(boxes.x)};
}

void Triple::set(Point point) const {
    for (const Axis axis : all_axes) {
        boxes[axis]->setValue(static_cast<double>(point[axis]));
    }
}

Form::Form() : rows_(new QFormLayout(this)) {
    rows_->setContentsMargins(10, 6, 10, 6);
    rows_->setVerticalSpacing(4);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void Form::add_row(QWidget* widget, const QString& label) {
    if (widget->inherits("QListWidget")) { // or else it would spread the rows over the form
        widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    if (label.isEmpty()) {
        rows_->addRow(widget);
    } else {
        rows_->addRow(label, widget);
        rows_->labelForField(widget)->setToolTip(widget->toolTip());
    }
}

void Form::show_row(QWidget* widget, bool shown) {
    rows_->setRowVisible(widget, shown);
}

QLabel* Form::heading(const QString& words) {
    QLabel* label = add(plain_label(words));
    QFont bold = label->font();
    bold.setBold(true);
    label->setFont(bold);
    label->setContentsMargins(0, rows_->rowCount() > 1 ? 8 : 0, 0, 0);
    return label;
}

QDoubleSpinBox* Form::make_number(const QString& name, const QString& tip, NumberRange range,
                                  double value) {
    auto* box = named(new NumberBox, name, tip);
    box->setDecimals(range.decimals);
    box->setRange(range.lowest, range.highest);
    box->setSingleStep(range.step);
    box->setValue(value);
    box->setSuffix(range.unit);

    connect(box, &QDoubleSpinBox::valueChanged, this, &Form::changed);
    return box;
}

QDoubleSpinBox* Form::number(const Field& field, NumberRange range, double value) {
    return add(make_number(field.name, field.tip, range, value), field.label);
}

Triple Form::triple(const Field& field, NumberRange range, double value) {
    Triple triple;
    for (const Axis axis : all_axes) {
        triple.boxes[axis] =
            make_number(field.name + '_' + name(axis),
                        tr("%1, along %2").arg(field.tip, name(axis)), range, value);
        triple.boxes[axis]->setButtonSymbols(QAbstractSpinBox::NoButtons);
    }
    triple.row = add(named(side_by_side({triple.boxes.z, triple.boxes.y, triple.boxes.x}),
                           field.name, field.tip),
                     field.label);
    return triple;
}

QComboBox* Form::choice(const Field& field, const QStringList& entries) {
    QComboBox* box = add(make_choice(field, entries), field.label);
    connect(box, &QComboBox::currentIndexChanged, this, &Form::changed);
    return box;
}

QCheckBox* Form::check(const Field& field, bool checked) {
    QCheckBox* box = add(named(new QCheckBox(field.label), field.name, field.tip));
    box->setChecked(checked);
    connect(box, &QCheckBox::toggled, this, &Form::changed);
    return box;
}

QLabel* Form::note(const char* name, const QString& words) {
    QLabel* label = add(plain_label());
    label->setObjectName(name);
    label->setForegroundRole(QPalette::PlaceholderText);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    label->setSizePolicy(policy);
    set_note(label, words);
    return label;
}

QPushButton* Form::buttons(const std::vector<Button>& row) {
    std::vector<QWidget*> made(row.size());
    std::ranges::transform(row, made.begin(), make_button);
    add(side_by_side(made));
    return qobject_cast<QPushButton*>(made.front());
}

} // namespace arenite::ui
