#pragma once

#include <string>

namespace arenite {

class Fields;

/// What a comparison of generated rock with a scan comes to.
struct Verdict {
    /// "fit for flow", "train longer" or "scan too small". Empty if there has been no comparison.
    std::string outcome;
    /// The figures behind it, and what to do, in whole sentences.
    std::string advice;

    static constexpr const char* fit = "fit for flow";
    static constexpr const char* train_longer = "train longer";
    static constexpr const char* scan_too_small = "scan too small";

    [[nodiscard]] bool empty() const { return outcome.empty(); }
    [[nodiscard]] std::string describe() const;
};

void fields(Fields& field, Verdict& verdict);

} // namespace arenite
