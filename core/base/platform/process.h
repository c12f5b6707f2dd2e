#pragma once

#include <filesystem>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace arenite::platform {

std::filesystem::path executable_path();

/// Loads a shared library for good, and returns the address of one of its symbols. Throws
/// std::runtime_error with the loader's reason.
const void* load_symbol(const std::filesystem::path& library, const char* name);

int process_id();
/// Tells apart the machines and containers that share a folder: within one, an id is one process.
std::string machine_name();
bool is_running(int process);

bool errors_go_to_terminal();

/// From here on SIGINT and SIGTERM request this stop, and a write past a limit on file size fails
/// rather than ends the program. Call it before any other thread starts.
void stop_on_signals(const std::stop_source& stop);

/// `niceness` runs from 0 to 19. The threads that this one starts inherit it.
void lower_thread_priority(int niceness);

/// Runs a program, and returns what it printed, or nothing if it is missing or fails. No argument
/// is read as shell code.
std::optional<std::string> output_of(const std::vector<std::string>& command);

} // namespace arenite::platform
