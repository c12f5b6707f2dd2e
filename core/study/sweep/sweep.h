#pragma once

#include "generator/generate.h"
#include "study/rock/cases.h"

namespace arenite {

/// All that a sweep can vary.
struct SweptSettings {
    FlowParameters flow = {};
    StokesOptions stokes = {};
    // These are for rock that is generated.
    GenerationOptions generation = {};
    std::optional<double> mean_porosity = std::nullopt;
    std::optional<double> grain_size = std::nullopt;
};

Parameters parameters(SweptSettings& settings);

struct SweptList {
    std::string key;
    /// As they are typed.
    std::vector<std::string> values;
};

/// One operation, for every combination of the values of some lists.
struct Sweep {
    enum class Operation : std::uint8_t { flow, stokes };

    Operation operation = Operation::flow;
    /// Whether each case generates its own rock from a grid.
    bool generates = false;
    SweptSettings settings = {};
    std::vector<SweptList> lists = {};
};

Parameter operation_parameter(Sweep& sweep);
/// Those of the settings that take one value, and that matter to such a sweep.
Parameters sweepable(SweptSettings& settings, const Sweep& sweep);
/// Without `generates`, which follows from the sweep's input. It must be set before reading.
void fields(Fields& field, Sweep& sweep);

struct SweptCase {
    /// One from each list.
    std::vector<std::string> values;
    std::string name;
    SweptSettings settings;
};

/// The last list changes fastest. Throws InputError for a key that cannot be varied, a value out of
/// range, or over 10 000 cases.
std::vector<SweptCase> cases_of(const Sweep& sweep);

struct SweepResult : Result {
    Sweep sweep;
    /// In the order of cases_of().
    std::vector<Case> cases;
};

void fields(Fields& field, SweepResult& result);
std::string describe(const SweepResult& result);
/// The swept values, and then the table of the cases.
std::string sweep_csv(const SweepResult& result);
/// k and the residual gas against the first list of numbers, if there is one.
std::vector<Figure> figures_of(const SweepResult& result);

} // namespace arenite
