#include "console.h"

#include "base/platform/process.h"

#include <iostream>

namespace arenite::cli {

Console::Console() : interactive_(platform::errors_go_to_terminal()) {
    platform::stop_on_signals(stop_);
}

Job Console::job() {
    return {[this](double done, const std::string& stage) { show_progress(done, stage); },
            stop_.get_token(), [this](const Warnings& warnings) { warn(warnings); }};
}

void Console::note(const std::string& line) {
    clear_progress();
    std::cerr << line << '\n';
}

void Console::warn(const Warnings& warnings) {
    for (const Warning& warning : warnings) {
        if (std::ranges::count(warned_, warning) == 0) {
            note("Warning: " + warned_.emplace_back(warning).line());
        }
    }
}

void Console::print(const std::string& summary, const Fields::Listing& listing) {
    const auto with_warnings = [&](Fields& field) {
        listing(field);
        field("warnings", warned_);
    };
    clear_progress();
    if (!(std::cout << (json_ ? Fields::write(with_warnings) : summary) << '\n' << std::flush)) {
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
