#include "project/lineage.h"

#include <set>

namespace arenite {

PorosityGrid wanted_porosity(const Item& rock) {
    PorosityGrid grid(rock.get<PackedRock>()->shape() / cell_voxels);
    const auto values = rock.record.find("wanted_porosity");
    if (values == rock.record.end() || std::ssize(*values) != grid.size()) {
        return {};
    }
    std::ranges::transform(*values, grid.values().begin(), [](const Json& value) {
        return value.is_number() ? value.get<double>() : 0;
    });
    return grid;
}

const Item* input_of(const Project& project, const Item& item, ItemKind kind) {
    for (const std::string& id : item.input_ids()) {
        if (const Item* input = project.find(id); input != nullptr && input->kind == kind) {
            return input;
        }
    }
    return nullptr;
}

std::vector<Item> ensemble_of(const Project& project, const Item& rock) {
    const auto recipe = [](const Item& item) {
        Json parts;
        for (const char* key : {"inputs", "temperature", "draft", "grid", "regenerated_from",
                                "regenerated_cells_zyx"}) {
            parts.push_back(item.record.value(key, Json()));
        }
        return parts;
    };
    std::vector<Item> rocks{rock};
    // The same seed again is the same rock, and no further realisation.
    std::set seeds{rock.record.value("seed", Json())};
    for (const Item& other : project.items) {
        if (other.kind == ItemKind::rock && !rock.input_ids().empty() &&
            recipe(other) == recipe(rock) &&
            seeds.insert(other.record.value("seed", Json())).second) {
            rocks.push_back(other);
        }
    }
    return rocks;
}

std::uint64_t unused_seed(const Project& project) {
    std::uint64_t unused = 0;
    for (const Item& item : project.items) {
        if (const Json seed = item.record.value("seed", Json());
            item.kind == ItemKind::rock && seed.is_number_unsigned()) {
            unused = std::max(unused, seed.get<std::uint64_t>() + 1);
        }
    }
    return unused;
}

} // namespace arenite
