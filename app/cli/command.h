#pragma once

#include "console.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
} // namespace CLI

namespace arenite::cli {

enum class Need : std::uint8_t { optional, required };

/// Declares a command's options. It keeps CLI11, which is slow to compile, in one source file.
class Options {
public:
    explicit Options(CLI::App& parser) : parser_(parser) {}

    /// A name without dashes is positional. The value that `target` holds is the default.
    template <typename T>
    void add(const std::string& name, T& target, const std::string& help,
             Need need = Need::optional);
    void add_choice(const std::string& name, std::string& target, const std::string& help,
                    const std::vector<std::string>& choices);
    void add_flag(const std::string& name, bool& target, const std::string& help);

private:
    CLI::App& parser_;
};

class Command {
public:
    virtual ~Command() = default;
    virtual void declare(Options& options) = 0;
    virtual void run(Console& console) = 0;
};

struct CommandEntry {
    const char* name;
    const char* summary;
    std::unique_ptr<Command> command;
};

/// Parses the arguments and runs the command that they name. Throws InputError for bad usage.
void dispatch(const std::vector<CommandEntry>& commands, int argc, char** argv, Console& console);

CommandEntry convert_command();
CommandEntry demo_command();
CommandEntry doctor_command();
CommandEntry flow_command();
CommandEntry generate_command();
CommandEntry grid_command();
CommandEntry log_command();
CommandEntry measure_command();
CommandEntry project_command();
CommandEntry study_command();
CommandEntry train_command();
CommandEntry validate_command();

} // namespace arenite::cli
