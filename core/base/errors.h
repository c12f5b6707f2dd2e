#pragma once

#include <sstream>
#include <stdexcept>
#include <string>

namespace arenite {

/// Joins values into one message. (g++ 12, which the cluster build allows, has no std::format.)
template <typename... Parts>
std::string text(const Parts&... parts) {
    std::ostringstream out;
    (out << ... << parts);
    return out.str();
}

/// A file, option or value that the user can put right. The message names the cause.
class InputError : public std::runtime_error {
public:
    template <typename... Parts>
    explicit InputError(const char* first, const Parts&... rest)
        : std::runtime_error(text(first, rest...)) {}
};

/// Thrown out of an operation whose stop was requested.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("Cancelled.") {}
};

} // namespace arenite
