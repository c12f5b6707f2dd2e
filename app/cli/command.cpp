#include "command.h"

#include "base/installation.h"
#include "operations/input_name.h"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

namespace arenite::cli {

namespace {

using Type = Parameter::Type;

const char* value_name(const Parameter& parameter) {
    constexpr std::array names{"",     "NUMBER",  "INTEGER", "TEXT", "WORD",
                               "FILE", "A,B,...", "Z,Y,X",   "BOX"};
    return names.at(static_cast<std::size_t>(parameter.type()));
}

std::string help_of(const Parameter& parameter) {
    if (parameter.type() == Type::flag) {
        return parameter.option_help();
    }
    const std::string range = parameter.describe_range();
    const std::string usual = parameter.describe_default();
    return parameter.help + (range.empty() ? "" : text(" Takes {}.", range)) +
           (usual.empty() ? "" : text(" Default: {}.", usual));
}

CLI::Option* declare(CLI::App& parser, const Parameter& parameter) {
    const bool positional = !parameter.option.starts_with('-');
    CLI::Option* option =
        parameter.type() == Type::flag
            ? parser.add_flag(parameter.option)
            : parser.add_option(parameter.option)->type_name(value_name(parameter));
    option->description(help_of(parameter))->required(parameter.required);
    if (parameter.length() == 0) {
        option->expected(1, -1)->allow_extra_args(positional)->take_all();
    }
    if (!parameter.heading.empty() && !positional) {
        option->group(parameter.heading);
    }
    return option;
}

void take(const Parameter& parameter, const CLI::Option& option) {
    if (parameter.type() == Type::flag) {
        parameter.set(option.as<bool>() != parameter.option.starts_with("--no-"));
    } else if (parameter.type() == Type::file && parameter.length() == 0) {
        parameter.set(option.results());
    } else {
        parameter.parse(fmt::to_string(fmt::join(option.results(), ",")));
    }
}

std::vector<Path> files_for(const Parameters& list, Parameter::Use use) {
    std::vector<Path> files;
    for (const Parameter& parameter : list) {
        const Parameter::Value value =
            parameter.use == use ? parameter.value() : Parameter::Value();
        if (const auto* several = std::get_if<std::vector<std::string>>(&value)) {
            files.insert(files.end(), several->begin(), several->end());
        } else if (const auto* one = std::get_if<std::string>(&value)) {
            files.emplace_back(*one);
        }
    }
    return files;
}

void run(Command& command, const Parameters& list, const CLI::App& parser, Console& console) {
    for (const Parameter& parameter : list) {
        if (const CLI::Option& option = *parser.get_option(parameter.option); option.count() > 0) {
            take(parameter, option);
            command.given.insert(parameter.key);
        }
    }
    for (const Parameter& parameter : list) {
        if (command.given.contains(parameter.key) && !parameter.applies()) {
            throw InputError("{} does not apply with these options. {}", Key{parameter.key},
                             parameter.help);
        }
    }
    operations::require_safe_outputs(files_for(list, Parameter::Use::read),
                                     files_for(list, Parameter::Use::written));
    operations::require_safe_outputs(files_for(list, Parameter::Use::read),
                                     files_for(list, Parameter::Use::written_model),
                                     Precious::model);
    command.run(console);
}

} // namespace

void dispatch(const std::vector<CommandEntry>& commands, int argc, char** argv, Console& console) {
    CLI::App program("Learns rock from micro-CT scans, generates more, and measures its flow.",
                     "arenite-cli");
    program.set_version_flag("--version", made_by());
    program.require_subcommand(0, 1);
    for (const CommandEntry& entry : commands) {
        CLI::App& parser = *program.add_subcommand(entry.name, entry.summary);
        for (const Parameter& parameter : entry.command->options()) {
            declare(parser, parameter);
        }
        parser.add_flag("--json")->description("Print the result as one JSON object.");
    }
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        program.exit(request);
        return;
    } catch (const CLI::ParseError& error) {
        throw InputError("{}. See --help.", error.what());
    }
    const auto chosen = std::ranges::find_if(
        commands, [&](const CommandEntry& entry) { return program.got_subcommand(entry.name); });
    if (chosen == commands.end()) {
        throw InputError("Give a command. See --help.");
    }
    const CLI::App& parser = *program.get_subcommand(chosen->name);
    const Parameters list = chosen->command->options();
    console.set_json(parser.count("--json") > 0);
    try {
        run(*chosen->command, list, parser, console);
    } catch (const InputError& error) {
        throw InputError("{}", with_names(error.what(), [&](std::string_view key) {
                             const auto found = std::ranges::find(list, key, &Parameter::key);
                             return found == list.end() ? "" : found->option;
                         }));
    }
}

} // namespace arenite::cli
