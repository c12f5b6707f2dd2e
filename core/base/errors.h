#pragma once

#include "base/text.h"

#include <functional>
#include <stdexcept>

namespace arenite {

/// Stands for a parameter in a message. Each front end puts its own name for it there.
struct Key {
    std::string_view key;
};

inline std::string format_as(Key parameter) {
    return text("⟨{}⟩", parameter.key);
}

/// A front end's name for the parameter with a key, or nothing if it has no such parameter.
using ParameterNames = std::function<std::string(std::string_view key)>;

/// A parameter that has no name is shown as its key, in quotes.
std::string with_names(std::string_view message, const ParameterNames& names);

/// A file, option or value that the user can put right. The message names the cause.
class InputError : public std::runtime_error {
public:
    template <typename... Values>
    explicit InputError(fmt::format_string<const Values&...> pattern, const Values&... values)
        : std::runtime_error(text(pattern, values...)) {}
};

/// Whether the user can put it right with a parameter.
bool names_a_parameter(const InputError& error);

/// Thrown out of an operation whose stop was requested.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("Cancelled.") {}
};

} // namespace arenite
