#include "base/platform/memory.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

namespace arenite::platform {

namespace {

double kibibytes_in(const char* file, std::string_view key) {
    std::ifstream lines(file);
    std::string word;
    while (lines >> word && word != key) {
    }
    double kibibytes = 0;
    lines >> kibibytes;
    return kibibytes;
}

double own_bytes(std::string_view key) {
    return 1024 * kibibytes_in("/proc/self/status", key);
}

} // namespace

double available_bytes() {
    double bytes = 1024 * kibibytes_in("/proc/meminfo", "MemAvailable:");
    // A line is "0::GROUP" under the second version of control groups, and "N:memory:GROUP" under
    // the first, which Slurm often has.
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool second = line.starts_with("0::");
        if (!second && line.find("memory:") == std::string::npos) {
            continue;
        }
        for (auto folder =
                 std::filesystem::path((second ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory") +
                                       line.substr(line.find(':', line.find(':') + 1) + 1));
             folder.has_relative_path(); folder = folder.parent_path()) {
            // "max" reads as no number.
            if (double limit = 0;
                std::ifstream(folder / (second ? "memory.max" : "memory.limit_in_bytes")) >>
                limit) {
                bytes = std::min(bytes, limit - own_bytes("RssAnon:"));
            }
        }
    }
    for (const auto& [resource, used] :
         {std::pair(RLIMIT_AS, "VmSize:"), {RLIMIT_DATA, "VmData:"}}) {
        if (rlimit limit{}; ::getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) {
            bytes = std::min(bytes, static_cast<double>(limit.rlim_cur) - own_bytes(used));
        }
    }
    return std::max(bytes, 0.0);
}

double installed_bytes() {
    return static_cast<double>(::sysconf(_SC_PHYS_PAGES) * ::sysconf(_SC_PAGESIZE));
}

void reuse_freed_memory() {
    constexpr int gibibyte = 1 << 30;
    mallopt(M_MMAP_THRESHOLD, gibibyte / 4);
    mallopt(M_TRIM_THRESHOLD, gibibyte);
}

void use_one_heap() {
    mallopt(M_ARENA_MAX, 1);
}

} // namespace arenite::platform
