#pragma once

#include "base/outputs.h"

#include <vector>

namespace arenite::operations {

/// Wherever a file is read, an item of a project may be: PROJECT.arenite:NAME, or the project alone
/// if it has only one item of the kind.
struct InputName {
    explicit InputName(const Path& typed) : file(typed) {
        constexpr std::string_view mark = ".arenite:";
        const std::string& whole = typed.native();
        std::error_code unreadable;
        if (const std::size_t at = whole.find(mark);
            at < whole.size() && !std::filesystem::exists(typed, unreadable)) {
            file = whole.substr(0, at + mark.size() - 1);
            item = whole.substr(at + mark.size());
        }
    }

    [[nodiscard]] bool in_project() const { return extension_of(file) == ".arenite"; }

    Path file;
    std::string item;
};

/// Throws InputError if an output cannot be written, or would replace an input or another output.
/// Empty names are passed over.
void require_safe_outputs(const std::vector<Path>& inputs, std::vector<Path> outputs,
                          Precious written = Precious::nothing);

} // namespace arenite::operations
