#include "base/platform/memory.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <malloc.h>
#include <unistd.h>

namespace arenite::platform {

double available_bytes() {
    std::ifstream meminfo("/proc/meminfo");
    std::string word;
    while (meminfo >> word && word != "MemAvailable:") {
    }
    double kibibytes = 0;
    meminfo >> kibibytes;
    std::string group;
    std::getline(std::ifstream("/proc/self/cgroup").ignore(3), group);
    double bytes = kibibytes * 1024;
    for (auto folder = std::filesystem::path("/sys/fs/cgroup" + group); folder.has_relative_path();
         folder = folder.parent_path()) {
        // "max" reads as no number.
        if (double limit = 0; std::ifstream(folder / "memory.max") >> limit) {
            bytes = std::min(bytes, limit);
        }
    }
    return bytes;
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
