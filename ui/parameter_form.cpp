#include "ui/parameter_form.h"

#include "generator/device.h"
#include "ui/dialogs/file_choice.h"
#include "ui/number_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <cmath>

namespace arenite::ui {

namespace {

using Type = Parameter::Type;
using Value = Parameter::Value;

NumberBox* make_box(const Parameter& parameter, const QString& name, const QString& tip) {
    // Far past any depth or grey value, and short of where a double loses its decimals.
    constexpr double unbounded = 1e12;
    const bool whole =
        parameter.type() == Type::whole_number || parameter.type() == Type::whole_numbers;
    const bool seed = std::holds_alternative<std::uint64_t>(parameter.value());
    const double lowest = seed ? 0 : std::max(parameter.lowest, -unbounded);
    auto* box = named(new NumberBox, name, tip);
    box->setDecimals(whole ? 0 : 12);
    box->setRange(lowest, seed ? 0x1p64 : std::min(parameter.highest, unbounded));
    box->setSingleStep(parameter.step);
    if (parameter.may_be_unset()) {
        box->setMinimum(lowest - (whole ? 1 : 1e-9 * std::max(std::abs(lowest), 1.0)));
        box->setSpecialValueText(parameter.length() > 1            ? "–"
                                 : parameter.unset_meaning.empty() ? QObject::tr("None")
                                                                   : qt(parameter.unset_meaning));
    }
    return box;
}

std::vector<Parameter::Choice> device_choices() {
    std::vector<Parameter::Choice> choices{{"auto", "Automatic: " + choose_device().name()}};
    for (const Warning& card : unusable_gpus()) {
        choices.front().label += ". " + card.message;
    }
    for (const Device& device : available_devices()) {
        choices.push_back({device.name(), device.describe()});
    }
    return choices;
}

} // namespace

ParameterForm::ParameterForm(const Parameters& list, const std::string& prefix) {
    layout()->setContentsMargins({});
    std::string last_heading;
    for (const Parameter& parameter : list) {
        if (std::exchange(last_heading, parameter.heading) != parameter.heading &&
            !last_heading.empty()) {
            headings_.emplace_back(last_heading, heading(qt(last_heading)));
        }
        remember_label(parameter.key, parameter.label);
        // Rich text wraps, as a long tip must.
        Row& row = fields_.emplace_back(Row{parameter,
                                            {qt(prefix + parameter.key), qt(parameter.label),
                                             "<p>" + qt(parameter.help).toHtmlEscaped() + "</p>"}});
        const Type type = parameter.type();
        if (type == Type::flag) {
            add_flag(row);
        } else if (type == Type::number || type == Type::whole_number) {
            add_number(row);
        } else if (parameter.length() > 1) {
            add_numbers(row);
        } else if (type == Type::file) {
            add_file(row);
        } else {
            row.suggestions = parameter.key == "device" ? device_choices() : parameter.choices;
            add_choice_or_text(row);
        }
    }
    show_values();
}

void ParameterForm::add_flag(Row& row) {
    auto* box = add(named(new QCheckBox(row.field.label), row.field.name, row.field.tip));
    row.widgets = {box};
    row.show = [box, &row] { box->setChecked(std::get<bool>(row.parameter.value())); };
    connect(box, &QCheckBox::toggled, this,
            [this, &row](bool ticked) { edit([&] { row.parameter.set(ticked); }); });
}

void ParameterForm::add_number(Row& row) {
    const Parameter& parameter = row.parameter;
    NumberBox* box = add(make_box(parameter, row.field.name, row.field.tip), row.field.label);
    box->setSuffix(qt(parameter.unit.empty() || parameter.unit == "°" ? parameter.unit
                                                                      : ' ' + parameter.unit));
    row.widgets = {box};
    QCheckBox* word = nullptr;
    if (parameter.word) {
        word = add(named(new QCheckBox(qt(parameter.word->label)), row.field.name + "_by_word",
                         row.field.tip));
        row.widgets.push_back(word);
        connect(word, &QCheckBox::toggled, this,
                [this, &row, name = parameter.word->name](bool ticked) {
                    edit([&] { row.parameter.set(ticked ? Value(name) : Value()); });
                    show_values();
                });
    }
    row.show = [box, word, &parameter] {
        const Value value = parameter.value();
        if (const auto* seed = std::get_if<std::uint64_t>(&value)) {
            box->set_whole(*seed);
        } else {
            box->setValue(std::holds_alternative<double>(value) ? std::get<double>(value)
                                                                : box->minimum());
        }
        if (word != nullptr) {
            word->setChecked(std::holds_alternative<std::string>(value));
        }
    };
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, box, word, &parameter](double typed) {
        const bool seed = std::holds_alternative<std::uint64_t>(parameter.value());
        edit([&] {
            parameter.set(box->is_unset() ? Value() : seed ? Value(box->whole()) : Value(typed));
        });
        if (word != nullptr) {
            show_values();
        }
    });
}

void ParameterForm::add_numbers(Row& row) {
    const Parameter& parameter = row.parameter;
    std::vector<NumberBox*> boxes;
    for (std::size_t part = 0; part < parameter.length(); ++part) {
        const char* suffix =
            parameter.length() == 2 ? (part == 0 ? "from" : "to") : axis_names.at(part);
        boxes.push_back(make_box(parameter, row.field.name + '_' + suffix, row.field.tip));
        boxes.back()->setButtonSymbols(QAbstractSpinBox::NoButtons);
    }
    row.widgets = {
        add(named(side_by_side({boxes.begin(), boxes.end()}), row.field.name, row.field.tip),
            row.field.label)};
    row.show = [boxes, &parameter] {
        const Value value = parameter.value();
        const auto* numbers = std::get_if<std::vector<double>>(&value);
        if (numbers == nullptr && std::ranges::any_of(boxes, &NumberBox::is_unset)) {
            return; // the user has filled some of the boxes, and has yet to fill the rest
        }
        for (std::size_t part = 0; part < boxes.size(); ++part) {
            boxes[part]->setValue(numbers != nullptr ? numbers->at(part) : boxes[part]->minimum());
        }
    };
    const auto write = [boxes, &parameter] {
        std::vector<double> numbers(boxes.size());
        std::ranges::transform(boxes, numbers.begin(), &QDoubleSpinBox::value);
        parameter.set(std::ranges::any_of(boxes, &NumberBox::is_unset) ? Value() : Value(numbers));
    };
    for (NumberBox* box : boxes) {
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, write] { edit(write); });
    }
}

void ParameterForm::add_choice_or_text(Row& row) {
    const Parameter& parameter = row.parameter;
    QComboBox* box = make_choice(row.field);
    auto* line = named(new QLineEdit, row.field.name, row.field.tip);
    line->setPlaceholderText(qt(parameter.unset_meaning));
    row.widgets = {add(named(side_by_side({box, line}), {}, row.field.tip), row.field.label)};
    row.show = [box, line, &row] {
        const std::string value = row.parameter.typed();
        std::vector<Parameter::Choice> entries = row.suggestions;
        box->setHidden(entries.empty());
        line->setHidden(!entries.empty());
        line->setText(qt(value));
        if (row.parameter.may_be_unset()) {
            entries.insert(entries.begin(), {"", row.parameter.unset_meaning});
        }
        if (std::ranges::count(entries, value, &Parameter::Choice::name) ==
            0) { // as a file has spelt it
            entries.push_back({value});
        }
        // A box that is sending a signal keeps its rows.
        for (int place = 0; const Parameter::Choice& entry : entries) {
            if (place == box->count()) {
                box->addItem({});
            }
            box->setItemText(place, qt(entry.label.empty() ? entry.name : entry.label));
            box->setItemData(place++, qt(entry.name));
        }
        while (std::cmp_greater(box->count(), entries.size())) {
            box->removeItem(box->count() - 1);
        }
        box->setCurrentIndex(box->findData(qt(value)));
    };
    connect(box, &QComboBox::currentIndexChanged, this, [this, box, &parameter] {
        edit([&] { parameter.set(box->currentData().toString().toStdString()); });
    });
    const auto take_line = [this, line, &parameter] {
        edit([&] { parameter.parse(line->text().toStdString()); });
    };
    if (parameter.type() == Type::text) {
        connect(line, &QLineEdit::textEdited, this, take_line);
    } else {
        connect(line, &QLineEdit::returnPressed, this, take_line);
    }
}

void ParameterForm::add_file(Row& row) {
    const auto take = [this, &row](const Path& file) {
        edit([&] { row.parameter.set(file.string()); });
        show_values();
    };
    QPushButton* choose = make_button({row.field, [this, &row, take] {
                                           choose_input(this, row.field.label,
                                                        tr("Tables (*.csv *.txt *.dat)"), take);
                                       }});
    QPushButton* clear =
        make_button({{row.field.name + "_clear", "×", tr("Use no file")}, [take] { take({}); }});
    choose->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    clear->setFixedWidth(2 * fontMetrics().height());
    row.widgets = {add(named(side_by_side({choose, clear}), {}, row.field.tip), row.field.label)};
    row.show = [choose, clear, &row] {
        const Path file = row.parameter.typed();
        choose->setText(file.empty() ? tr("Choose…")
                                     : from_path(file.filename()).replace('&', "&&"));
        clear->setHidden(file.empty());
    };
}

void ParameterForm::edit(const std::function<void()>& write) {
    if (showing_) {
        return;
    }
    bool taken = false;
    attempt(this, [&] {
        write();
        taken = true;
    });
    if (taken) {
        show_rows();
        Q_EMIT changed();
    } else {
        show_values();
    }
}

void ParameterForm::show_values() {
    if (showing_) {
        return;
    }
    const QScopedValueRollback guard(showing_, true);
    for (const Row& row : fields_) {
        row.show();
    }
    show_rows();
}

void ParameterForm::show_rows() {
    for (const Row& row : fields_) {
        for (QWidget* widget : row.widgets) {
            show_row(widget, row.allowed && row.parameter.applies());
        }
    }
    for (const auto& [words, label] : headings_) {
        show_row(label, std::ranges::any_of(fields_, [&](const Row& row) {
                     return row.allowed && row.parameter.heading == words;
                 }));
    }
}

ParameterForm::Row& ParameterForm::row_of(std::string_view key) {
    const auto found = std::ranges::find(
        fields_, key, [](const Row& row) { return std::string_view(row.parameter.key); });
    if (found == fields_.end()) {
        throw std::logic_error(text("The form has no field {}.", key));
    }
    return *found;
}

void ParameterForm::suggest(std::string_view key, std::vector<Parameter::Choice> entries) {
    Row& row = row_of(key);
    row.suggestions = std::move(entries);
    const QScopedValueRollback guard(showing_, true);
    row.show();
}

void ParameterForm::allow(std::string_view key, bool allowed) {
    if (std::exchange(row_of(key).allowed, allowed) != allowed) {
        show_rows();
    }
}

QDoubleSpinBox& ParameterForm::number_box(std::string_view key) {
    return *qobject_cast<QDoubleSpinBox*>(row_of(key).widgets.front());
}

} // namespace arenite::ui
