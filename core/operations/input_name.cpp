#include "operations/input_name.h"

#include "base/errors.h"
#include "io/volumes/volume_files.h"

#include <set>

namespace arenite::operations {

void require_safe_outputs(const std::vector<Path>& inputs, const std::vector<Path>& outputs) {
    std::set<Path> taken;
    for (const Path& output : outputs) {
        if (output.empty()) {
            continue;
        }
        for (const Path& input : inputs) {
            require_distinct_volumes(InputName(input).file, output);
        }
        require_writable(output);
        if (!taken.insert(std::filesystem::weakly_canonical(std::filesystem::absolute(output)))
                 .second) {
            throw InputError("Two outputs have the name {}.", output);
        }
    }
}

} // namespace arenite::operations
