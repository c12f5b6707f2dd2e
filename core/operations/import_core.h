#pragma once

#include "base/result.h"
#include "io/logs/log_files.h"
#include "study/well/well_study.h"

namespace arenite::operations {

// Each of these throws InputError, which names the file.

/// A laboratory's table of routine core analysis.
struct PlugFile {
    Path file = {};
    LogRequest request = {};
    PlugColumns columns = {};
};

Parameters parameters(PlugFile& plugs);

struct Plugs : Result {
    std::vector<Plug> plugs;
};

/// With no file there are none.
Plugs import_plugs(const PlugFile& plugs);

/// Empty if the file cannot be read with these choices.
struct PlugTitles {
    /// Of the columns of numbers, but for the depth.
    std::vector<std::string> names;
    /// Those that would be read, if that is clear.
    PlugColumns likely;
};

PlugTitles plug_titles(const PlugFile& plugs);

struct PcFile {
    Path file = {};
    std::string unit = {};
    LabFluids fluids = {};
};

Parameters parameters(PcFile& source);
/// With mercury's pressures.
MercuryCurve import_pc(const PcFile& source);

struct KrFile {
    Path file = {};
    Process process = Process::drainage;
};

Parameters parameters(KrFile& source);
std::vector<KrPoint> import_kr(const KrFile& source);

/// These give `sample` the file's name and its curve.
LabCurve import_curve(const PcFile& source, LabCurve sample);
LabCurve import_curve(const KrFile& source, LabCurve sample);

struct TopsFile {
    Path file = {};
    std::string depth_unit = {};
    std::string well = {};
};

Parameters parameters(TopsFile& source);
/// A zone of `model` for each formation, cut to the log, whose depths are shifted by `shift_m`.
std::vector<Zone> import_tops(const TopsFile& source, const WellLog& log, double shift_m,
                              const std::string& model);

/// For a file that is read by the parameters of another: throws the error under their keys.
[[noreturn]] void throw_with_keys(const InputError& error,
                                  const std::map<std::string_view, std::string_view>& keys);

} // namespace arenite::operations
