#include "base/errors.h"

namespace arenite {

std::string with_names(std::string_view message, const ParameterNames& names) {
    constexpr std::string_view opening = "⟨";
    constexpr std::string_view closing = "⟩";
    std::string named;
    for (;;) {
        const std::size_t start = message.find(opening);
        const std::size_t end = message.find(closing, start);
        if (end == std::string_view::npos) {
            return named += message;
        }
        const auto key = message.substr(start + opening.size(), end - start - opening.size());
        const std::string name = names(key);
        named += message.substr(0, start);
        named += name.empty() ? text("\"{}\"", key) : name;
        message.remove_prefix(end + closing.size());
    }
}

bool names_a_parameter(const InputError& error) {
    return with_names(error.what(), [](std::string_view) { return std::string(); }) != error.what();
}

} // namespace arenite
