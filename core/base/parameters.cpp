#include "base/parameters.h"

#include "base/units.h"

#include <charconv>
#include <cmath>
#include <fmt/ranges.h>

namespace arenite {

namespace {

using Value = Parameter::Value;
using Numbers = std::vector<double>;

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

template <typename T>
constexpr bool is_optional = false;
template <typename T>
constexpr bool is_optional<std::optional<T>*> = true;

/// Turns members into the values that the user sees.
struct Reader {
    double unit;
    const std::vector<Parameter::Choice>& choices;

    Value operator()(const bool* member) const { return *member; }
    Value operator()(const double* member) const { return in_units(*member, unit); }
    Value operator()(const Index* member) const { return static_cast<double>(*member); }
    Value operator()(const std::uint64_t* member) const { return *member; }
    Value operator()(const std::string* member) const { return *member; }
    Value operator()(const Path* member) const { return member->string(); }
    Value operator()(const Box* member) const { return describe(*member); }
    Value operator()(const Numbers* member) const { return *member; }
    Value operator()(const std::vector<Path>* member) const {
        return std::vector<std::string>(member->begin(), member->end());
    }
    Value operator()(Parameter::Interval ends) const { return Numbers{*ends[0], *ends[1]}; }
    Value operator()(Parameter::Enumerated member) const { return choices.at(*member.index).name; }
    template <typename T>
    Value operator()(const Zyx<T>* member) const {
        const auto shown = [&](T part) { return in_units(static_cast<double>(part), unit); };
        return Numbers{shown(member->z), shown(member->y), shown(member->x)};
    }
    template <typename T>
    Value operator()(const std::optional<T>* member) const {
        return *member ? (*this)(&**member) : Value();
    }
};

/// Puts a value of the right type into a member.
struct Writer {
    const Value& value;
    double unit;
    std::size_t choice;

    void operator()(bool* member) const { *member = std::get<bool>(value); }
    void operator()(double* member) const { *member = std::get<double>(value) * unit; }
    void operator()(Index* member) const { *member = std::llround(std::get<double>(value)); }
    void operator()(std::uint64_t* member) const { *member = std::get<std::uint64_t>(value); }
    void operator()(std::string* member) const { *member = std::get<std::string>(value); }
    void operator()(Path* member) const { *member = std::get<std::string>(value); }
    void operator()(Box* member) const {
        *member = parse_box(std::get<std::string>(value)).value_or(Box());
    }
    void operator()(Numbers* member) const { *member = std::get<Numbers>(value); }
    void operator()(std::vector<Path>* member) const {
        const auto& names = std::get<std::vector<std::string>>(value);
        member->assign(names.begin(), names.end());
    }
    void operator()(Parameter::Interval ends) const {
        *ends[0] = std::get<Numbers>(value)[0];
        *ends[1] = std::get<Numbers>(value)[1];
    }
    void operator()(Parameter::Enumerated member) const { *member.index = choice; }
    template <typename T>
    void operator()(Zyx<T>* member) const {
        for (const Axis axis : all_axes) {
            (*member)[axis] =
                static_cast<T>(std::get<Numbers>(value)[static_cast<std::size_t>(axis)] * unit);
        }
    }
    template <typename T>
    void operator()(std::optional<T>* member) const {
        if (std::holds_alternative<std::monostate>(value)) {
            member->reset();
        } else {
            (*this)(&member->emplace());
        }
    }
};

std::string as_typed(const Value& value) {
    return std::visit(Overloaded{[](std::monostate) { return std::string(); },
                                 []<typename T>(const std::vector<T>& list) {
                                     return fmt::to_string(fmt::join(list, ","));
                                 },
                                 [](const auto& single) { return text("{}", single); }},
                      value);
}

/// The first sentence of a help, to follow "It is".
std::string as_clause(const std::string& help) {
    const std::string sentence = help.substr(0, std::min(help.find(". "), help.size() - 1));
    return lower_case(sentence.substr(0, 1)) + sentence.substr(1);
}

} // namespace

Parameter::Parameter(Member target, std::string its_key, std::string its_label,
                     std::string its_help)
    : key(std::move(its_key)), label(std::move(its_label)), help(std::move(its_help)),
      member_(target) {
    // A flag that starts on is there to be turned off.
    const bool* const* flag = std::get_if<bool*>(&member_);
    option = (flag != nullptr && **flag ? "--no-" : "--") + key;
    std::ranges::replace(option, '_', '-');
}

Parameter& Parameter::in(std::string symbol, double size) {
    unit = std::move(symbol);
    unit_size_ = size;
    return *this;
}

Parameter& Parameter::from(double low, double high, double by) {
    lowest = low;
    highest = high;
    step = by;
    return *this;
}

Parameter& Parameter::among(std::vector<Choice> entries) {
    choices = std::move(entries);
    return *this;
}

Parameter& Parameter::or_word(std::string name, std::string its_label, bool& flag) {
    word = {std::move(name), std::move(its_label), &flag};
    return *this;
}

Parameter& Parameter::otherwise(std::string meaning) {
    unset_meaning = std::move(meaning);
    return *this;
}

Parameter& Parameter::only_if(std::function<bool()> condition) {
    condition_ = [before = condition_, added = std::move(condition)] {
        return (!before || before()) && added();
    };
    return *this;
}

Parameter& Parameter::spelt(std::string name) {
    option = std::move(name);
    return *this;
}

Parameter& Parameter::needed() {
    required = true;
    return *this;
}

Parameter& Parameter::no_default() {
    has_default_ = false;
    return *this;
}

Parameter& Parameter::read() {
    use = Use::read;
    return *this;
}

Parameter& Parameter::written() {
    use = Use::written;
    return *this;
}

Parameter::Type Parameter::type() const {
    // In the order of the alternatives of Member.
    constexpr std::array types{
        Type::flag,         Type::number,       Type::number,        Type::whole_number,
        Type::whole_number, Type::whole_number, Type::text,          Type::file,
        Type::file,         Type::numbers,      Type::whole_numbers, Type::whole_numbers,
        Type::numbers,      Type::region,       Type::numbers,       Type::choice};
    static_assert(types.size() == std::variant_size_v<Member>);
    return choices.empty() ? types.at(member_.index()) : Type::choice;
}

std::size_t Parameter::length() const {
    if (std::holds_alternative<Numbers*>(member_) ||
        std::holds_alternative<std::vector<Path>*>(member_)) {
        return 0;
    }
    const bool several = type() == Type::numbers || type() == Type::whole_numbers;
    return std::holds_alternative<Interval>(member_) ? 2 : several ? 3 : 1;
}

bool Parameter::may_be_unset() const {
    return !unset_meaning.empty() ||
           std::visit([]<typename T>(T) { return is_optional<T>; }, member_);
}

Value Parameter::value() const {
    return word && *word->flag ? Value(word->name)
                               : std::visit(Reader{unit_size_, choices}, member_);
}

void Parameter::set(const Value& value) const {
    const auto* name = std::get_if<std::string>(&value);
    const bool is_word = word && name != nullptr && lower_case(*name) == word->name;
    const bool optional = std::visit([]<typename T>(T) { return is_optional<T>; }, member_);
    if (is_word && optional) {
        std::visit(Writer{Value(), 1, 0}, member_);
    } else if (!is_word) {
        // JSON and the command line do not tell a whole number from another.
        const auto* whole = std::get_if<std::uint64_t>(&value);
        Value given = whole != nullptr && !std::holds_alternative<std::uint64_t*>(member_)
                          ? Value(static_cast<double>(*whole))
                          : value;
        require_allowed(given);
        const bool chosen = !choices.empty() && name != nullptr && !name->empty();
        const std::size_t choice = chosen ? choice_named(*name) : 0;
        given = chosen ? Value(choices[choice].name) : given;
        std::visit(Writer{given, unit_size_, choice}, member_);
    }
    if (word) {
        *word->flag = is_word;
    }
}

void Parameter::parse(std::string_view typed) const {
    Value parsed = std::string(typed);
    if (type() == Type::number || type() == Type::whole_number) {
        std::uint64_t whole = 0;
        const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), whole);
        if (error == std::errc() && end == typed.data() + typed.size()) {
            parsed = whole;
        } else if (const std::optional<double> number = to_number(typed)) {
            parsed = *number;
        }
    } else if (type() == Type::numbers || type() == Type::whole_numbers) {
        Numbers numbers;
        for (const std::string_view part : split(typed, ',')) {
            const std::optional<double> number = to_number(part);
            if (!number) {
                refuse(parsed);
            }
            numbers.push_back(*number);
        }
        parsed = numbers;
    }
    set(parsed);
}

std::string Parameter::typed() const {
    return as_typed(value());
}

std::string Parameter::with_unit() const {
    const Value now = value();
    const std::string words = std::holds_alternative<double>(now)
                                  ? text("{:.7g}", std::get<double>(now))
                              : type() == Type::file ? Path(typed()).filename().string()
                                                     : typed();
    return words + (unit.empty() || unit == "°" ? "" : " ") + unit;
}

void Parameter::require_allowed(const Value& value) const {
    const auto* name = std::get_if<std::string>(&value);
    if (word && name != nullptr && *name == word->name) {
        return;
    }
    const bool fits = std::visit(
        Overloaded{
            [&](std::monostate) {
                return std::visit([]<typename T>(T) { return is_optional<T>; }, member_);
            },
            [&](bool) { return type() == Type::flag; },
            [&](double) {
                return (type() == Type::number || type() == Type::whole_number) &&
                       !std::holds_alternative<std::uint64_t*>(member_);
            },
            [&](std::uint64_t) { return std::holds_alternative<std::uint64_t*>(member_); },
            [&](const std::string& words) {
                return type() == Type::choice ? (words.empty() && may_be_unset()) ||
                                                    choice_named(words) < choices.size()
                       : type() == Type::region
                           ? parse_box(words).has_value()
                           : type() == Type::text || (type() == Type::file && length() == 1);
            },
            [&](const Numbers& numbers) {
                return (type() == Type::numbers || type() == Type::whole_numbers) &&
                       (length() == 0 || numbers.size() == length());
            },
            [&](const std::vector<std::string>&) { return type() == Type::file && length() == 0; }},
        value);
    if (!fits) {
        refuse(value);
    }
    if (const auto* number = std::get_if<double>(&value)) {
        require_in_range(*number);
    } else if (const auto* numbers = std::get_if<Numbers>(&value)) {
        std::ranges::for_each(*numbers, [this](double each) { require_in_range(each); });
    }
}

void Parameter::require_in_range(double number) const {
    const bool whole = type() == Type::whole_number || type() == Type::whole_numbers;
    if (!std::isfinite(number) ||
        (whole && (number != std::floor(number) || std::abs(number) > 1e15))) {
        refuse(number);
    }
    if (number < lowest || number > highest) {
        throw InputError("{} takes {}, not {}. It is {}.", Key{key}, describe_range(), number,
                         as_clause(help));
    }
}

std::size_t Parameter::choice_named(const std::string& name) const {
    return std::ranges::find(choices, lower_case(name),
                             [](const Choice& choice) { return lower_case(choice.name); }) -
           choices.begin();
}

void Parameter::refuse(const Value& value) const {
    const std::string numbers = type() == Type::whole_numbers ? "whole numbers" : "numbers";
    const std::string wanted = type() == Type::flag     ? "true or false"
                               : type() == Type::number ? "a number"
                               : std::holds_alternative<std::uint64_t*>(member_)
                                   ? "a whole number from 0"
                               : type() == Type::whole_number ? "a whole number"
                               : type() == Type::choice       ? "one of " + describe_range()
                               : type() == Type::region ? "a box such as 0:2,0:4,0:4 (z, y, x)"
                               : type() == Type::text || type() == Type::file ? "text"
                               : length() == 0 ? numbers + " with commas"
                                               : text("{} {} with commas", length(), numbers);
    throw InputError("{} takes {}{}, not \"{}\". It is {}.", Key{key}, wanted,
                     word && choices.empty() ? " or " + word->name : "",
                     single_line(as_typed(value).substr(0, 60)), as_clause(help));
}

std::string Parameter::describe_range() const {
    std::vector<std::string> names(choices.size());
    std::ranges::transform(choices, names.begin(), &Choice::name);
    if (word && !choices.empty()) {
        names.push_back(word->name);
    }
    return std::isfinite(lowest + highest) ? text("{:.7g} to {:.7g}{}{}{}", lowest, highest,
                                                  unit.empty() || unit == "°" ? "" : " ", unit,
                                                  word ? ", or " + word->name : "")
                                           : listed(names);
}

std::string Parameter::describe_default() const {
    return required || !has_default_ ? "" : typed().empty() ? unset_meaning : typed();
}

Parameters joined(std::initializer_list<Parameters> lists) {
    Parameters all;
    for (const Parameters& list : lists) {
        all.insert(all.end(), list.begin(), list.end());
    }
    return all;
}

Parameters under(const std::string& heading, Parameters list) {
    for (Parameter& parameter : list) {
        parameter.heading = heading;
    }
    return list;
}

Parameters only_if(const std::function<bool()>& condition, Parameters list) {
    for (Parameter& parameter : list) {
        parameter.only_if(condition);
    }
    return list;
}

Parameters without(Parameters list, std::initializer_list<std::string_view> keys) {
    std::erase_if(list,
                  [&](const Parameter& each) { return std::ranges::count(keys, each.key) > 0; });
    return list;
}

Parameters without(Parameters list, const Parameters& others) {
    std::erase_if(list, [&](const Parameter& each) {
        return std::ranges::count(others, each.key, &Parameter::key) > 0;
    });
    return list;
}

Parameter& with_key(Parameters& list, std::string_view key) {
    return list.at(std::ranges::find(list, key, &Parameter::key) - list.begin());
}

Parameter axis_parameter(Axis& axis, std::string label, std::string help) {
    return Parameter(Parameter::Enumerated(axis), "axis", std::move(label), std::move(help))
        .among(axis_names);
}

Parameter seed_parameter(std::uint64_t& seed, std::string_view outcome) {
    return {&seed, "seed", "Seed",
            text("The seed of the random draws. The same seed gives the same {}.", outcome)};
}

Parameter porosity_parameter(Parameter::Member porosity, std::string key, std::string label,
                             std::string_view meaning) {
    return Parameter(porosity, std::move(key), std::move(label),
                     text("{}, as a fraction.", meaning))
        .from(0, 1, 0.01);
}

Parameter cells_parameter(Shape& cells, std::string_view of_what) {
    return Parameter(&cells, "cells_zyx", "Cells z, y, x",
                     text("The size of {} along z, y and x, in cells of 64³ voxels.", of_what))
        .from(1, 16384)
        .spelt("--cells");
}

} // namespace arenite
