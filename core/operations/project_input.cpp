#include "operations/project_input.h"

#include "base/scan.h"
#include "project/project_file.h"

namespace arenite::operations {

const Item& pick_item(const Project& project, ItemKind kind, const std::string& wanted,
                      const Path& file) {
    const auto family = [](ItemKind each) {
        return each == ItemKind::rock ? ItemKind::scan : each;
    };
    std::vector<std::string> names;
    std::vector<const Item*> matches;
    for (const Item& item : project.items) {
        if (family(item.kind) == family(kind)) {
            names.push_back(item.name);
            if (wanted.empty() || item.name == wanted || item.id == wanted) {
                matches.push_back(&item);
            }
        }
    }
    if (matches.size() == 1) {
        return *matches.front();
    }
    const char* what = family(kind) == ItemKind::scan ? "scan or rock" : name(kind);
    if (names.empty()) {
        throw InputError("{} holds no {}.", file, what);
    }
    throw InputError("Name one {} of the project, as in {}:NAME. It holds: {}.", what,
                     file.filename().string(), listed(names));
}

Item read_item(const InputName& input, ItemKind kind) {
    return pick_item(open_project(input.file).project, kind, input.item, input.file);
}

} // namespace arenite::operations
