#include "command.h"

#include "base/installation.h"

#include <CLI/CLI.hpp>

namespace arenite::cli {

template <typename T>
void Options::add(const std::string& name, T& target, const std::string& help, Need need) {
    CLI::Option* option = parser_.add_option(name, target, help);
    if (need == Need::required) {
        option->required();
    } else {
        option->capture_default_str();
    }
    if constexpr (std::is_same_v<T, std::vector<double>> || std::is_same_v<T, std::vector<Index>>) {
        option->delimiter(',')->allow_extra_args(false)->default_str("");
    }
    if constexpr (std::is_same_v<T, std::uint64_t>) {
        option->check(CLI::Range(0.0, 1e18).description(""));
    }
}

template void Options::add(const std::string&, std::string&, const std::string&, Need);
template void Options::add(const std::string&, std::vector<std::string>&, const std::string&, Need);
template void Options::add(const std::string&, double&, const std::string&, Need);
template void Options::add(const std::string&, std::optional<double>&, const std::string&, Need);
template void Options::add(const std::string&, std::vector<double>&, const std::string&, Need);
template void Options::add(const std::string&, Index&, const std::string&, Need);
template void Options::add(const std::string&, std::optional<Index>&, const std::string&, Need);
template void Options::add(const std::string&, std::vector<Index>&, const std::string&, Need);
template void Options::add(const std::string&, std::uint64_t&, const std::string&, Need);

void Options::add_choice(const std::string& name, std::string& target, const std::string& help,
                         const std::vector<std::string>& choices) {
    parser_.add_option(name, target, help)
        ->transform(CLI::IsMember(choices, CLI::ignore_case))
        ->capture_default_str();
}

void Options::add_flag(const std::string& name, bool& target, const std::string& help) {
    parser_.add_flag(name, target, help);
}

void dispatch(const std::vector<CommandEntry>& commands, int argc, char** argv, Console& console) {
    CLI::App program("Learns rock from micro-CT scans, generates more, and measures its flow.",
                     "arenite-cli");
    program.set_version_flag("--version", made_by());
    program.require_subcommand(0, 1);
    bool json = false;
    for (const CommandEntry& entry : commands) {
        Options options(*program.add_subcommand(entry.name, entry.summary));
        entry.command->declare(options);
        options.add_flag("--json", json, "Print the result as one JSON object");
    }
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        program.exit(request);
        return;
    } catch (const CLI::ParseError& error) {
        throw InputError(error.what(), ". See --help.");
    }
    console.set_json(json);
    for (const CommandEntry& entry : commands) {
        if (program.got_subcommand(entry.name)) {
            entry.command->run(console);
            return;
        }
    }
    throw InputError("Give a command. See --help.");
}

} // namespace arenite::cli
