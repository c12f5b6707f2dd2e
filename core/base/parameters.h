#pragma once

#include "base/array3.h"
#include "base/errors.h"
#include "base/files.h"

#include <limits>
#include <map>
#include <optional>
#include <variant>

namespace arenite {

/// One thing that the user can set, bound to the member that holds it. Options, form rows, JSON,
/// range checks, cache keys and the manual's tables all come from these. The default is the value
/// that the member starts with.
///
/// Each struct of settings has a function `Parameters parameters(Settings&)` beside it.
class Parameter {
public:
    enum class Type : std::uint8_t {
        flag,
        number,
        whole_number,
        text,
        choice,
        file,
        numbers,
        whole_numbers,
        region
    };

    /// As the user sees it: a number is in the parameter's unit, and a choice is its name.
    using Value = std::variant<std::monostate, bool, double, std::uint64_t, std::string,
                               std::vector<double>, std::vector<std::string>>;

    /// An enumeration whose values count from 0, in the order of the choices.
    struct Enumerated {
        template <typename Enum>
            requires std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>
        explicit Enumerated(Enum& member) : index(reinterpret_cast<std::uint8_t*>(&member)) {}
        std::uint8_t* index;
    };
    using Interval = std::array<double*, 2>;
    using Member =
        std::variant<bool*, double*, std::optional<double>*, Index*, std::optional<Index>*,
                     std::uint64_t*, std::string*, Path*, std::vector<Path>*, std::vector<double>*,
                     Shape*, std::optional<Shape>*, std::optional<Zyx<double>>*,
                     std::optional<Box>*, Interval, Enumerated>;

    struct Choice {
        std::string name;
        /// For a form, if the name will not do.
        std::string label = {};
    };
    /// A word that may be given in place of a value, and the flag that it sets.
    struct Word {
        std::string name;
        std::string label;
        bool* flag;
    };
    enum class Use : std::uint8_t { other, read, written, written_model };

    /// The key carries the unit, as in `voxel_um`. The help is in whole sentences, or starts with a
    /// phrase that says what the value is.
    Parameter(Member target, std::string its_key, std::string its_label, std::string its_help);

    // These add to a declaration.

    /// `size` is the unit's in SI, which the member holds.
    Parameter& in(std::string symbol, double size = 1);
    /// In the unit, with the ends included. `by` is what an arrow key adds in a form.
    Parameter& from(double low, double high, double by = 1);
    Parameter& among(std::vector<Choice> entries);
    template <std::size_t Size>
    Parameter& among(const std::array<const char*, Size>& names) {
        std::vector<Choice> entries(Size);
        std::ranges::transform(names, entries.begin(),
                               [](const char* name) { return Choice{name}; });
        return among(std::move(entries));
    }
    Parameter& or_word(std::string name, std::string its_label, bool& flag);
    /// What holds while it has no value.
    Parameter& otherwise(std::string meaning);
    /// A form hides it, and a command refuses it, unless this holds.
    Parameter& only_if(std::function<bool()> condition);
    /// On the command line, where the key with dashes will not do. Capitals make it positional.
    Parameter& spelt(std::string name);
    Parameter& needed();
    /// Its first value means nothing, so the help does not quote it.
    Parameter& no_default();
    /// A command never writes over what it reads.
    Parameter& read();
    Parameter& written();

    [[nodiscard]] Type type() const;
    /// How many numbers it takes, or 0 for any number of them.
    [[nodiscard]] std::size_t length() const;
    [[nodiscard]] bool may_be_unset() const;
    [[nodiscard]] bool applies() const { return !condition_ || condition_(); }

    [[nodiscard]] Value value() const;
    /// Throws InputError, with the key, for a value of another type or out of range.
    void set(const Value& value) const;
    /// The same from what was typed, such as "0.2", "4,4,4" or "0:2,0:4,0:4".
    void parse(std::string_view typed) const;
    /// The value as parse() takes it.
    [[nodiscard]] std::string typed() const;
    /// The same for reading, as in "60°" or "15 MPa".
    [[nodiscard]] std::string with_unit() const;
    /// Throws the InputError that set() would for its present value.
    void require_valid() const { require_allowed(value()); }
    /// As in "0 to 89°", or the choices. Empty if anything will do.
    [[nodiscard]] std::string describe_range() const;

    /// For the command line, where a flag that starts on is turned off.
    [[nodiscard]] std::string option_help() const {
        return option.starts_with("--no-")
                   ? "Do not " + lower_case(help.substr(0, 1)) + help.substr(1)
                   : help;
    }
    /// The present value, or what holds without one.
    [[nodiscard]] std::string describe_default() const;

    std::string key;
    std::string label;
    std::string help;
    std::string heading;
    std::string unit;
    double lowest = -std::numeric_limits<double>::infinity();
    double highest = std::numeric_limits<double>::infinity();
    double step = 1;
    std::vector<Choice> choices;
    std::optional<Word> word;
    std::string unset_meaning;
    std::string option;
    bool required = false;
    Use use = Use::other;

private:
    void require_allowed(const Value& value) const;
    void require_in_range(double number) const;
    [[nodiscard]] std::size_t choice_named(const std::string& name) const;
    [[noreturn]] void refuse(const Value& value) const;

    Member member_;
    double unit_size_ = 1;
    bool has_default_ = true;
    std::function<bool()> condition_;
};

using Parameters = std::vector<Parameter>;

Parameters joined(std::initializer_list<Parameters> lists);
/// With a heading, for a form and for --help.
Parameters under(const std::string& heading, Parameters list);
/// Each applies only if this holds.
Parameters only_if(const std::function<bool()>& condition, Parameters list);
Parameters without(Parameters list, std::initializer_list<std::string_view> keys);
Parameters without(Parameters list, const Parameters& others);
/// There must be one with the key.
Parameter& with_key(Parameters& list, std::string_view key);

/// Throws InputError, with its key, for the first parameter that is out of range.
template <typename Settings>
void require_in_range(Settings settings) {
    for (const Parameter& parameter : parameters(settings)) {
        parameter.require_valid();
    }
}

/// The values that are not at their defaults, as they are typed, by their keys.
using Recipe = std::map<std::string, std::string>;

template <typename Settings>
Recipe recipe_of(Settings settings) {
    Settings usual;
    const Parameters defaults = parameters(usual);
    Recipe recipe;
    for (std::size_t place = 0; const Parameter& parameter : parameters(settings)) {
        if (parameter.typed() != defaults[place++].typed()) {
            recipe[parameter.key] = parameter.typed();
        }
    }
    return recipe;
}

// Several operations have these.
Parameter
axis_parameter(Axis& axis, std::string label = "Flow along",
               std::string help = "The direction of flow. The other four faces are sealed.");
Parameter seed_parameter(std::uint64_t& seed, std::string_view outcome);
Parameter porosity_parameter(Parameter::Member porosity, std::string key, std::string label,
                             std::string_view meaning);
Parameter cells_parameter(Shape& cells, std::string_view of_what);

} // namespace arenite
