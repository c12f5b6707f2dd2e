#include "base/warnings.h"

#include "base/fields.h"

namespace arenite {

std::string Warning::line() const {
    constexpr std::size_t most_named = 5;
    const std::size_t named = std::min(places.size(), most_named);
    std::string words = message;
    for (std::size_t place = 0; place < named; ++place) {
        words += (place == 0 ? " " : "; ") + places[place];
    }
    const Index rest = count - static_cast<Index>(named);
    return named == 0 ? words : words + (rest > 0 ? text("; and {} more.", rest) : ".");
}

void Warnings::add(std::string kind, std::string message, std::string place) {
    Warning warning{std::move(kind), std::move(message)};
    if (!place.empty()) {
        warning.places.push_back(std::move(place));
    }
    merge(std::move(warning));
}

void Warnings::add(const Warnings& others, const std::string& prefix) {
    for (Warning warning : others) {
        warning.message.insert(0, prefix);
        merge(std::move(warning));
    }
}

void Warnings::merge(Warning warning) {
    constexpr std::size_t most_kept = 100;
    const auto same = std::ranges::find_if(all_, [&](const Warning& other) {
        return other.kind == warning.kind && other.message == warning.message;
    });
    if (same == all_.end()) {
        all_.push_back(std::move(warning));
        return;
    }
    same->count += warning.count;
    same->places.insert(same->places.end(), warning.places.begin(), warning.places.end());
    same->places.resize(std::min(same->places.size(), most_kept));
}

std::vector<std::string> Warnings::lines() const {
    std::vector<std::string> all(all_.size());
    std::ranges::transform(all_, all.begin(), &Warning::line);
    return all;
}

void fields(Fields& field, Warning& warning) {
    if (field.is_text()) { // as project format 1 has it
        field.value(warning.message);
        return;
    }
    field("kind", warning.kind);
    field("message", warning.message);
    field("count", warning.count);
    field("places", warning.places);
}

void fields(Fields& field, Warnings& warnings) {
    field.value(warnings.all_);
}

} // namespace arenite
