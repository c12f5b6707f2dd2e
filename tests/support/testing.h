#pragma once

#include "base/errors.h"
#include "base/files.h"

#include <QTemporaryDir>
#include <QTest>
#include <cmath>

/// Fails unless `actual` is within `tolerance` of `expected`.
#define VERIFY_NEAR(actual, expected, tolerance)                                                   \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                       \
             arenite::text("got {}, expected {} ± {}", actual, expected, tolerance).c_str())

/// Fails unless `actual` is within the fraction `share` of `expected`.
#define VERIFY_CLOSE(actual, expected, share)                                                      \
    VERIFY_NEAR(actual, expected, std::abs(expected) * (share))

/// Fails unless the statement throws an InputError whose message holds `words`.
#define VERIFY_REFUSED(words, ...)                                                                 \
    do {                                                                                           \
        const std::string refusal = arenite::testing::refusal_of([&] { __VA_ARGS__; });            \
        QVERIFY2(refusal.contains(words), refusal.c_str());                                        \
    } while (false)

#define SKIP_WITHOUT_DATA()                                                                        \
    if (!std::filesystem::exists(arenite::testing::data_folder() / "reference"))                   \
    QSKIP("The scans are not at ARENITE_TEST_DATA.")

namespace arenite::testing {

inline Path data_folder() {
    return qEnvironmentVariable("ARENITE_TEST_DATA", "../shared").toStdString();
}

template <typename Act>
std::string refusal_of(const Act& act) {
    try {
        act();
    } catch (const InputError& error) {
        return error.what();
    }
    return "(no InputError)";
}

/// A folder that goes when the test ends.
class Scratch {
public:
    Path operator/(const std::string& name) const { return path() / name; }
    [[nodiscard]] Path path() const { return folder_.path().toStdString(); }
    [[nodiscard]] auto files() const {
        return std::distance(std::filesystem::directory_iterator(path()), {});
    }

private:
    QTemporaryDir folder_;
};

inline std::string content_of(const Path& path) {
    return read_file(path, 1U << 30U);
}

} // namespace arenite::testing
