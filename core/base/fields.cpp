#include "base/fields.h"

#include "base/units.h"
#include "base/well_log.h"

#include <nlohmann/json.hpp>

namespace arenite {

namespace {

using Json = nlohmann::ordered_json;

Json& node(void* json) {
    return *static_cast<Json*>(json);
}

std::string dumped(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', true, Json::error_handler_t::replace);
}

Json written(const Parameter& parameter) {
    const bool whole = parameter.type() == Parameter::Type::whole_number ||
                       parameter.type() == Parameter::Type::whole_numbers;
    return std::visit(
        [&]<typename T>(const T& value) -> Json {
            if constexpr (std::is_same_v<T, std::monostate>) {
                return nullptr;
            } else if constexpr (std::is_same_v<T, double>) {
                return whole ? Json(std::llround(value)) : Json(value);
            } else if constexpr (std::is_same_v<T, std::vector<double>>) {
                return whole ? Json(std::vector<Index>(value.begin(), value.end())) : Json(value);
            } else {
                return value;
            }
        },
        parameter.value());
}

/// Nothing if no parameter takes a value of that kind.
std::optional<Parameter::Value> as_value(const Json& json) {
    using Value = Parameter::Value;
    if (json.is_array() && std::ranges::all_of(json, &Json::is_number)) {
        return json.get<std::vector<double>>();
    }
    if (json.is_structured()) {
        return std::nullopt;
    }
    return json.is_null()              ? Value()
           : json.is_boolean()         ? Value(json.get<bool>())
           : json.is_number_unsigned() ? Value(json.get<std::uint64_t>())
           : json.is_number()          ? Value(json.get<double>())
                                       : Value(json.get<std::string>());
}

std::string as_words(const Json& json) {
    constexpr std::size_t most_items = 6;
    if (json.is_structured()) {
        std::vector<std::string> parts;
        for (const auto& entry : json.items()) {
            const std::string part = as_words(entry.value());
            parts.push_back(json.is_object()                ? entry.key() + ' ' + part
                            : entry.value().is_structured() ? '(' + part + ')'
                                                            : part);
        }
        return parts.empty() ? "none" : listed(parts, most_items);
    }
    return json.is_string()         ? json.get<std::string>()
           : json.is_boolean()      ? (json.get<bool>() ? "yes" : "no")
           : json.is_number_float() ? number_for_reading(json.get<double>(), 6)
                                    : dumped(json);
}

} // namespace

std::string Fields::write(const Listing& list, int indent) {
    Json json = Json::object();
    Fields out(&json, false, UnknownKeys::ignored);
    list(out);
    return dumped(json, indent);
}

void Fields::read(std::string_view json, const Listing& list, UnknownKeys unknown) {
    constexpr int deepest = 64;
    Json parsed;
    try {
        parsed = Json::parse(json,
                             [](int depth, Json::parse_event_t, Json&) { return depth < deepest; });
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        throw InputError("it is not JSON:{}", cause.substr(cause.find(']') + 1));
    }
    Fields in(&parsed, true, unknown);
    in.as_object(list);
}

std::vector<std::pair<std::string, std::string>> Fields::rows(const Listing& list) {
    const Json json = Json::parse(write(list));
    std::vector<std::pair<std::string, std::string>> rows;
    for (const auto& entry : json.items()) {
        std::string title = entry.key();
        std::ranges::replace(title, '_', ' ');
        title[0] = static_cast<char>(title[0] - 'a' + 'A');
        rows.emplace_back(title, as_words(entry.value()));
    }
    return rows;
}

bool Fields::has(std::string_view key) const {
    require(node(json_).is_object());
    return node(json_).contains(std::string(key));
}

bool Fields::is_text() const {
    return node(json_).is_string();
}

std::vector<std::string> Fields::keys() const {
    require(node(json_).is_object());
    std::vector<std::string> all;
    for (const auto& entry : node(json_).items()) {
        all.push_back(entry.key());
    }
    return all;
}

Fields Fields::at(std::string_view key, double unit) {
    if (reading_ && !has(key)) {
        throw InputError("\"{}\" is missing from {}", key, dumped(node(json_)).substr(0, 60));
    }
    if (unknown_ == UnknownKeys::refused) {
        taken_.emplace_back(key);
    }
    Json& child = node(json_)[std::string(key)];
    if (!reading_) {
        child = nullptr;
    }
    Fields part(&child, reading_, unknown_);
    part.key_ = key;
    part.unit_ = unit;
    return part;
}

Fields Fields::at(std::size_t index) const {
    Fields part(&node(json_)[index], reading_, unknown_);
    part.key_ = key_;
    part.unit_ = unit_;
    return part;
}

void Fields::group(std::string_view key, const Listing& list) {
    if (!reading_ || has(key)) {
        at(key).as_object(list);
    }
}

void Fields::parameters(const Parameters& list) {
    for (const Parameter& parameter : list) {
        if (!reading_) {
            node(json_)[parameter.key] = written(parameter);
        } else if (parameter.required || has(parameter.key)) {
            const Fields place = at(parameter.key);
            const std::optional<Parameter::Value> given = as_value(node(place.json_));
            place.require(given.has_value());
            parameter.set(given.value_or(Parameter::Value()));
        }
    }
}

void Fields::values_of(const Parameter& parameter, std::vector<std::string>& typed) {
    Fields list = at(parameter.key);
    typed.resize(list.as_array(typed.size()));
    for (std::size_t place = 0; std::string& each : typed) {
        Json& json = node(list.at(place++).json_);
        if (reading_) {
            list.require(json.is_primitive() && !json.is_null());
            parameter.set(as_value(json).value_or(Parameter::Value()));
            each = parameter.typed();
        } else {
            parameter.parse(each);
            json = written(parameter);
        }
    }
}

void Fields::value(bool& member) {
    require(node(json_).is_boolean());
    reading_ ? void(member = node(json_).get<bool>()) : void(node(json_) = member);
}

void Fields::value(double& member) {
    Json& json = node(json_);
    require(json.is_number() || json.is_null());
    if (reading_) {
        member = json.is_null() ? gap : json.get<double>() * unit_;
    } else {
        json = in_units(member, unit_);
    }
}

void Fields::value(int& member) {
    require(node(json_).is_number_integer());
    reading_ ? void(member = node(json_).get<int>()) : void(node(json_) = member);
}

void Fields::value(Index& member) {
    require(node(json_).is_number_integer());
    reading_ ? void(member = node(json_).get<Index>()) : void(node(json_) = member);
}

void Fields::value(std::uint64_t& member) {
    require(node(json_).is_number_unsigned());
    reading_ ? void(member = node(json_).get<std::uint64_t>()) : void(node(json_) = member);
}

void Fields::value(std::string& member) {
    require(is_text());
    reading_ ? void(member = node(json_).get<std::string>()) : void(node(json_) = member);
}

void Fields::value(Axis& member) {
    std::string word = name(member);
    value(word);
    require(std::ranges::count(axis_names, word) == 1);
    if (reading_) {
        member = axis_named(word);
    }
}

void Fields::value(Point& member) {
    require(as_array(all_axes.size()) == all_axes.size());
    for (const Axis axis : all_axes) {
        at(static_cast<std::size_t>(axis)).value(member[axis]);
    }
}

bool Fields::is_null() const {
    return node(json_).is_null();
}

void Fields::set_null() {
    node(json_) = nullptr;
}

std::size_t Fields::as_array(std::size_t size) {
    if (!reading_) {
        node(json_) = Json::array_t(size);
    }
    require(node(json_).is_array());
    return node(json_).size();
}

void Fields::as_object(const Listing& list) {
    if (!reading_) {
        node(json_) = Json::object();
    }
    require(node(json_).is_object());
    list(*this);
    refuse_unknown_keys();
}

void Fields::refuse_unknown_keys() const {
    if (unknown_ == UnknownKeys::refused && node(json_).is_object()) {
        for (const std::string& key : keys()) {
            if (std::ranges::count(taken_, key) == 0) {
                throw InputError("it has the unknown key \"{}\"", key);
            }
        }
    }
}

void Fields::require(bool fits) const {
    if (reading_ && !fits) {
        throw InputError("{} cannot be {}", key_.empty() ? "the whole" : text("\"{}\"", key_),
                         dumped(node(json_)).substr(0, 60));
    }
}

std::string cache_key(const Parameters& list) {
    return Fields::write([&](Fields& out) { out.parameters(list); });
}

} // namespace arenite
