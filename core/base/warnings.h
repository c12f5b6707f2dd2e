#pragma once

#include "base/array3.h"

#include <string>
#include <vector>

namespace arenite {

class Fields;

struct Warning {
    /// A name that scripts can rely on, such as "under_resolved".
    std::string kind;
    std::string message;
    Index count = 1;
    /// Where it arose, such as a depth or a cell: the first hundred.
    std::vector<std::string> places = {};

    /// The message, with the first few places and the number of the rest.
    [[nodiscard]] std::string line() const;
    bool operator==(const Warning&) const = default;
};

/// Those of one kind and message are counted, and not repeated.
class Warnings {
public:
    void add(std::string kind, std::string message, std::string place = {});
    /// `prefix` goes before each message, to say what it is about.
    void add(const Warnings& others, const std::string& prefix = {});

    [[nodiscard]] bool empty() const { return all_.empty(); }
    [[nodiscard]] auto begin() const { return all_.begin(); }
    [[nodiscard]] auto end() const { return all_.end(); }
    [[nodiscard]] std::vector<std::string> lines() const;
    bool operator==(const Warnings&) const = default;

    friend void fields(Fields& field, Warnings& warnings);

private:
    void merge(Warning warning);

    std::vector<Warning> all_;
};

void fields(Fields& field, Warning& warning);

} // namespace arenite
