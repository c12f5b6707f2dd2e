#include "base/installation.h"

namespace arenite {

const char* version() {
    return ARENITE_VERSION;
}

Path starter_model_path() {
    // The build tree links share/arenite to resources/, so it is laid out as an installation is.
    const Path prefix = std::filesystem::canonical("/proc/self/exe").parent_path().parent_path();
    return prefix / "share" / "arenite" / "starter.safetensors";
}

} // namespace arenite
