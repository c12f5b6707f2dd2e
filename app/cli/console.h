#pragma once

#include "base/fields.h"
#include "base/job.h"
#include "base/result.h"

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
    /// Prints each once, and keeps it for the JSON.
    void warn(const Warnings& warnings);
    /// The same for those of a result, which is passed on.
    template <std::derived_from<Result> T>
    T heeding(T result) {
        warn(result.warnings);
        return result;
    }

    /// Prints one of the two, as the user chose. The JSON has all the warnings of the run.
    void print(const std::string& summary, const Fields::Listing& listing);
    /// `out` is the file or folder that was written, if any was.
    template <std::derived_from<Result> T>
    void print(const std::string& summary, const T& result, const Path& out = {}) {
        warn(result.warnings);
        print(summary, [&](Fields& field) {
            std::string name = out;
            field.if_any("out", name);
            field.include(result);
        });
    }

private:
    using Clock = std::chrono::steady_clock;

    void show_progress(double done, const std::string& stage);
    void clear_progress();

    std::stop_source stop_;
    bool json_ = false;
    bool interactive_;
    bool progress_showing_ = false;
    Clock::time_point last_progress_ = Clock::now();
    std::vector<Warning> warned_;
};

} // namespace arenite::cli
