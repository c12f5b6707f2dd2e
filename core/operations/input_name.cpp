#include "operations/input_name.h"

#include "base/errors.h"
#include "io/volumes/volume_files.h"

namespace arenite::operations {

void require_safe_outputs(const std::vector<Path>& inputs, std::vector<Path> outputs,
                          Precious written) {
    std::erase(outputs, Path());
    for (std::size_t named = outputs.size(); named-- > 0;) {
        if (extension_of(outputs[named]) == ".mhd") {
            outputs.push_back(Path(outputs[named]).replace_extension(".raw"));
        }
    }
    for (const Path& output : outputs) {
        for (const Path& input : inputs) {
            require_distinct_volumes(InputName(input).file, output);
        }
        require_writable(output);
        require_nothing_precious(output, written);
        const auto resolved = [](const Path& path) {
            return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
        };
        if (std::ranges::count(outputs, resolved(output), resolved) > 1) {
            throw InputError("Two outputs have the name {}.", output);
        }
    }
}

} // namespace arenite::operations
