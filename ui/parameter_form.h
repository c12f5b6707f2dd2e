#pragma once

#include "base/parameters.h"
#include "ui/form.h"

#include <list>

namespace arenite::ui {

/// A row for each parameter. An edit goes straight to that parameter's member and to no other, so
/// the form never changes what the user has not touched. The members must outlive it.
class ParameterForm : public Form {
    Q_OBJECT

public:
    /// A field's name, by which tests find it, is `prefix` and its key.
    explicit ParameterForm(const Parameters& list, const std::string& prefix = {});

    /// Call it after the members have been changed from outside. It emits nothing.
    void show_values();
    /// Turns a field of text into a choice. The member's own value is always among the entries.
    void suggest(std::string_view key, std::vector<Parameter::Choice> entries);
    /// A row is seen if this allows it and its parameter applies.
    void allow(std::string_view key, bool allowed);
    /// The field of a single number.
    QDoubleSpinBox& number_box(std::string_view key);

private:
    struct Row {
        Parameter parameter;
        Field field;
        std::vector<QWidget*> widgets = {};
        /// Puts the member's value into the widgets.
        std::function<void()> show = {};
        std::vector<Parameter::Choice> suggestions = {};
        bool allowed = true;
    };

    void add_flag(Row& row);
    void add_number(Row& row);
    void add_numbers(Row& row);
    void add_choice_or_text(Row& row);
    void add_file(Row& row);
    /// If `write` throws, the user is told why, and the member's value is shown again.
    void edit(const std::function<void()>& write);
    void show_rows();
    Row& row_of(std::string_view key);

    std::list<Row> fields_;
    std::vector<std::pair<std::string, QWidget*>> headings_;
    bool showing_ = false;
};

} // namespace arenite::ui
