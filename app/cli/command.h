#pragma once

#include "base/parameters.h"
#include "console.h"

#include <memory>
#include <set>

namespace arenite::cli {

/// A command binds its parameters, calls an operation and prints the result.
class Command {
public:
    virtual ~Command() = default;
    virtual Parameters options() = 0;
    virtual void run(Console& console) = 0;

    /// The keys of the options that were typed.
    std::set<std::string> given;
};

struct CommandEntry {
    const char* name;
    const char* summary;
    std::unique_ptr<Command> command;
};

std::vector<CommandEntry> all_commands();

/// Parses the arguments and runs the command that they name. Throws InputError for bad usage.
void dispatch(const std::vector<CommandEntry>& commands, int argc, char** argv, Console& console);

inline Parameter output_parameter(Path& file, std::string help) {
    return Parameter(&file, "out", "Output", std::move(help)).written();
}

/// One that may replace a model.
inline Parameter model_output_parameter(Path& file, std::string help) {
    Parameter output = output_parameter(file, std::move(help));
    output.use = Parameter::Use::written_model;
    return output;
}

inline Parameter folder_parameter(Path& folder, std::string help) {
    return Parameter(&folder, "out", "Folder", std::move(help)).needed();
}

CommandEntry check_command();
CommandEntry compare_command();
CommandEntry convert_command();
CommandEntry demo_command();
CommandEntry doctor_command();
CommandEntry edit_command();
CommandEntry flow_command();
CommandEntry generate_command();
CommandEntry grid_command();
CommandEntry log_command();
CommandEntry manual_command();
CommandEntry measure_command();
CommandEntry project_command();
CommandEntry study_command();
CommandEntry sweep_command();
CommandEntry train_command();
CommandEntry validate_command();

} // namespace arenite::cli
