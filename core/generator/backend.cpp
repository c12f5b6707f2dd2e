#include "generator/backend.h"

#include "base/installation.h"
#include "base/platform/process.h"

namespace arenite {

const Backend& backend() {
    static const auto* const loaded = static_cast<const Backend*>(
        platform::load_symbol(library_path("libarenite_networks.so"), "arenite_backend"));
    return *loaded;
}

} // namespace arenite
