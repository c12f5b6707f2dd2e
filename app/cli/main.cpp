#include "base/limits.h"
#include "command.h"

#include <iostream>

using namespace arenite::cli;

std::vector<CommandEntry> arenite::cli::all_commands() {
    std::vector<CommandEntry> commands;
    for (const auto make : {
#ifndef ARENITE_CLUSTER
             demo_command, convert_command, measure_command, flow_command, check_command,
             grid_command, edit_command, validate_command, log_command, study_command,
             project_command, sweep_command, compare_command, manual_command,
#endif
             train_command, generate_command, doctor_command}) {
        commands.push_back(make());
    }
    return commands;
}

namespace {

int run(int argc, char** argv) {
    Console console;
    try {
        dispatch(all_commands(), argc, argv, console);
        return 0;
    } catch (const arenite::Cancelled&) {
        console.note("Interrupted.");
        return 130;
    } catch (const arenite::InputError& error) {
        console.note(arenite::text("Error: {}", error.what()));
        return 2;
    } catch (const std::exception& error) {
        console.note("Error: " + arenite::message_of(error));
        return arenite::is_out_of_memory(error) ? 2 : 1;
    }
}

} // namespace

int main(int argc, char** argv) {
    const int status = run(argc, argv);
    // Every file is closed by now, and LibTorch's static destructors take a tenth of a second.
    std::cout.flush();
    std::quick_exit(status);
}
