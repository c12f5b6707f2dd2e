#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <functional>

namespace arenite::testing {

/// The longest that the event loop is held up while `act` runs, in milliseconds.
inline double longest_stall(const std::function<void()>& act) {
    QElapsedTimer since;
    since.start();
    qint64 longest = 0;
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout,
                     [&] { longest = std::max(longest, since.restart()); });
    pulse.start(2);
    act();
    return static_cast<double>(longest);
}

} // namespace arenite::testing
