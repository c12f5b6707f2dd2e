#pragma once

#include "base/job.h"
#include "base/json.h"

#include <chrono>

namespace arenite::cli {

/// The terminal: the result goes to stdout, and all else to stderr.
class Console {
public:
    /// From here on SIGINT and SIGTERM stop the job. Make it before any other thread.
    Console();

    void set_json(bool json) { json_ = json; }

    Job job();
    void note(const std::string& line);
    void warn(const std::string& line) { note("Warning: " + line); }
    void warn_of(const std::vector<std::string>& lines) {
        for (const std::string& line : lines) {
            warn(line);
        }
    }
    /// Prints one of the two, as the user chose.
    void result(const Json& json, const std::string& summary);

private:
    using Clock = std::chrono::steady_clock;

    void show_progress(double done, const std::string& stage);
    void clear_progress();

    std::stop_source stop_;
    bool json_ = false;
    bool interactive_;
    bool progress_showing_ = false;
    Clock::time_point last_progress_ = Clock::now();
};

} // namespace arenite::cli
