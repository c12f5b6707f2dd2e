#include "base/installation.h"

#include "base/platform/process.h"

namespace arenite {

const char* version() {
    return ARENITE_VERSION;
}

Path data_path(const Path& name) {
    // The build tree has links in share/arenite, so it is laid out as an installation is.
    const Path prefix = platform::executable_path().parent_path().parent_path();
    return prefix / "share" / "arenite" / name;
}

std::string made_by() {
    return std::string("Arenite ") + version();
}

} // namespace arenite
