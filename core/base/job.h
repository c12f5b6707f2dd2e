#pragma once

#include "base/errors.h"
#include "base/warnings.h"

#include <functional>
#include <stop_token>
#include <string>
#include <utility>

namespace arenite {

/// An operation's link to whoever started it: where progress goes, and whether to stop.
class Job {
public:
    /// Takes the share done of the whole job, from 0 to 1, and the name of the current stage.
    using Sink = std::function<void(double, const std::string&)>;

    using WarningSink = std::function<void(const Warnings&)>;

    Job() = default;
    Job(Sink sink, std::stop_token stop, WarningSink warning_sink = {})
        : sink_(std::move(sink)), warning_sink_(std::move(warning_sink)), stop_(std::move(stop)) {}

    /// The stretch of this job between two shares of it. An empty `stage` keeps the name.
    [[nodiscard]] Job part(double from, double to, std::string stage = {}) const {
        Job part = *this;
        part.start_ = start_ + from * length_;
        part.length_ = (to - from) * length_;
        if (!stage.empty() && !one_stage_) {
            part.stage_ = std::move(stage);
        }
        return part;
    }

    /// The same job, whose parts keep its stage's name.
    [[nodiscard]] Job as_one_stage() const {
        Job whole = *this;
        whole.one_stage_ = true;
        return whole;
    }

    /// The same job, for a step whose warnings are not the user's concern.
    [[nodiscard]] Job without_warnings() const {
        Job quiet = *this;
        quiet.warning_sink_ = {};
        return quiet;
    }

    /// Throws Cancelled if a stop was requested. Safe on any thread.
    void check() const {
        if (stop_.stop_requested()) {
            throw Cancelled();
        }
    }

    /// Reports that `done` of `total` is finished, after check(). For the operation's own thread.
    template <typename Count = double>
    void report(Count done, Count total = 1) const {
        check();
        if (sink_) {
            sink_(start_ + length_ * static_cast<double>(done) / static_cast<double>(total),
                  stage_);
        }
    }

    /// Passes on what the user should hear before the long part. The result repeats it.
    void warn(const Warnings& warnings) const {
        if (warning_sink_) {
            warning_sink_(warnings);
        }
    }

private:
    Sink sink_;
    WarningSink warning_sink_;
    std::stop_token stop_;
    std::string stage_;
    bool one_stage_ = false;
    double start_ = 0;
    double length_ = 1;
};

} // namespace arenite
