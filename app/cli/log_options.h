#pragma once

#include "command.h"
#include "io/log_files.h"
#include "well/porosity_curve.h"

namespace arenite::cli {

/// The options that say how to read a log, and which porosity to take from it.
class LogOptions {
public:
    void declare(Options& options);

    [[nodiscard]] bool names_curve() const { return !choice_.curve.empty(); }
    [[nodiscard]] const PorosityChoice& choice() const { return choice_; }
    [[nodiscard]] WellLog read(const Path& path, Console& console) const;
    [[nodiscard]] PorosityLog porosity(const WellLog& log, Console& console) const;

private:
    LogRequest request_;
    PorosityChoice choice_;
};

} // namespace arenite::cli
