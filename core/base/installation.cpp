#include "base/installation.h"

#include "base/platform/process.h"

namespace arenite {

namespace {

/// The build tree is laid out as an installation is.
Path prefix() {
    return platform::executable_path().parent_path().parent_path();
}

} // namespace

const char* version() {
    return ARENITE_VERSION;
}

Path data_path(const Path& name) {
    return prefix() / "share" / "arenite" / name;
}

Path library_path(const Path& name) {
    return prefix() / "lib" / "arenite" / name;
}

std::string made_by() {
    return std::string("Arenite ") + version();
}

} // namespace arenite
