#include "console.h"

#include <csignal>
#include <iostream>
#include <thread>
#include <unistd.h>

namespace arenite::cli {

Console::Console() : interactive_(isatty(STDERR_FILENO) != 0) {
    // A handler may not touch a stop_source, so a thread waits for the signals instead.
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    std::thread([signals, stop = stop_]() mutable {
        int signal = 0;
        while (sigwait(&signals, &signal) == 0) {
            stop.request_stop();
        }
    }).detach();
    // Past a limit on file size, a write should fail with a message rather than kill the program.
    std::signal(SIGXFSZ, SIG_IGN);
}

Job Console::job() {
    return {[this](double done, const std::string& stage) { show_progress(done, stage); },
            stop_.get_token()};
}

void Console::note(const std::string& line) {
    clear_progress();
    std::cerr << line << '\n';
}

void Console::result(const Json& json, const std::string& summary) {
    clear_progress();
    if (!(std::cout << (json_ ? to_text(json) : summary) << '\n' << std::flush)) {
        throw std::runtime_error("Cannot write the result to standard output.");
    }
}

void Console::show_progress(double done, const std::string& stage) {
    using namespace std::chrono_literals;
    if (stage.empty() || Clock::now() - last_progress_ < (interactive_ ? 200ms : 30s)) {
        return;
    }
    last_progress_ = Clock::now();
    clear_progress();
    std::cerr << stage << ": " << static_cast<int>(100 * done) << '%' << (interactive_ ? "" : "\n");
    progress_showing_ = interactive_;
}

void Console::clear_progress() {
    if (std::exchange(progress_showing_, false)) {
        std::cerr << "\r\033[K";
    }
}

} // namespace arenite::cli
