#include "base/outputs.h"

#include "base/errors.h"

namespace arenite {

void require_nothing_precious(const Path& output, Precious written) {
    if (std::error_code absent; !std::filesystem::is_regular_file(output, absent)) {
        return;
    }
    const std::string start = start_of(output, 1 << 16);
    const auto holds = [&](std::string_view words) {
        return start.find(words) != std::string::npos;
    };
    const Precious found = has_extension(output, ".arenite") ||
                                   (start.starts_with("\x89HDF") && holds("arenite-project"))
                               ? Precious::project
                           : has_extension(output, ".safetensors .checkpoint") ||
                                   (start.find("{\"__metadata__\"") == 8)
                               ? Precious::model
                               : Precious::nothing;
    if (found != Precious::nothing && found != written) {
        throw InputError("The output {} would replace a {}. Choose another name.", output,
                         found == Precious::project ? "project" : "model");
    }
}

void remove_stale_tables(const Path& path) {
    if (std::error_code absent; std::filesystem::is_regular_file(path, absent)) {
        if (const std::string start = start_of(path, 32);
            start.starts_with("-- Arenite") || start.starts_with("zone,process,extrapolated,sg,")) {
            std::filesystem::remove(path);
        }
    }
}

} // namespace arenite
