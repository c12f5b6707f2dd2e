#include "base/platform/process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <dlfcn.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>

namespace arenite::platform {

namespace {

std::string shell_quoted(const std::string& word) {
    std::string result = "'";
    for (const char letter : word) {
        result += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return result + '\'';
}

} // namespace

std::filesystem::path executable_path() {
    return std::filesystem::canonical("/proc/self/exe");
}

const void* load_symbol(const std::filesystem::path& library, const char* name) {
    void* handle = ::dlopen(library.c_str(), RTLD_LAZY);
    const void* symbol = handle != nullptr ? ::dlsym(handle, name) : nullptr;
    if (symbol == nullptr) {
        throw std::runtime_error(std::string("Arenite is not installed whole: ") + ::dlerror());
    }
    return symbol;
}

int process_id() {
    return ::getpid();
}

std::string machine_name() {
    std::array<char, 65> host{};
    ::gethostname(host.data(), host.size() - 1);
    struct stat processes{};
    ::stat("/proc/self/ns/pid", &processes);
    return host.data() + ('.' + std::to_string(processes.st_ino));
}

bool is_running(int process) {
    return ::kill(process, 0) == 0 || errno != ESRCH;
}

bool errors_go_to_terminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

void stop_on_signals(const std::stop_source& stop) {
    // A handler may not touch a stop_source, so a thread waits for the signals instead.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread([signals, source = stop]() mutable {
        int signal = 0;
        while (sigwait(&signals, &signal) == 0) {
            source.request_stop();
        }
    }).detach();
    std::signal(SIGXFSZ, SIG_IGN);
}

void lower_thread_priority(int niceness) {
    // On Linux this is one thread's priority.
    ::setpriority(PRIO_PROCESS, 0, niceness);
}

std::optional<std::string> output_of(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& argument : command) {
        line += shell_quoted(argument) + ' ';
    }
    FILE* pipe = ::popen(line.c_str(), "r"); // NOLINT(bugprone-command-processor): all quoted
    if (pipe == nullptr) {
        return std::nullopt;
    }
    std::string output;
    for (std::array<char, 256> part{}; std::fgets(part.data(), part.size(), pipe) != nullptr;) {
        output += part.data();
    }
    return ::pclose(pipe) == 0 ? std::optional(output) : std::nullopt;
}

} // namespace arenite::platform
