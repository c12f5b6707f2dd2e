#include "project/lineage.h"

#include <set>

namespace arenite {

PorosityGrid wanted_porosity(const Item& rock) {
    PorosityGrid grid(rock.get<PackedRock>()->shape() / cell_voxels);
    if (rock.wanted_porosity.empty() || std::ssize(rock.wanted_porosity) != grid.size()) {
        return {};
    }
    std::ranges::copy(rock.wanted_porosity, grid.values().begin());
    return grid;
}

const Item* input_of(const Project& project, const Item& item, ItemKind kind) {
    for (const Input& used : item.inputs) {
        if (const Item* input = project.find(used.id); input != nullptr && input->kind == kind) {
            return input;
        }
    }
    return nullptr;
}

std::vector<Item> ensemble_of(const Project& project, const Item& rock) {
    const auto recipe = [](const Item& item) {
        const Provenance& made = item.origin.provenance;
        return std::tie(item.inputs, made.temperature, made.draft, made.grid, made.regenerated_from,
                        made.regenerated_cells);
    };
    std::vector<Item> rocks{rock};
    // The same seed again is the same rock, and no further realisation.
    std::set seeds{rock.origin.provenance.seed};
    for (const Item& other : project.items) {
        if (other.kind == ItemKind::rock && !rock.inputs.empty() && recipe(other) == recipe(rock) &&
            seeds.insert(other.origin.provenance.seed).second) {
            rocks.push_back(other);
        }
    }
    return rocks;
}

std::uint64_t unused_seed(const Project& project, ItemKind kind) {
    std::uint64_t unused = 0;
    for (const Item& item : project.items) {
        if (const auto seed = item.origin.provenance.seed; item.kind == kind && seed) {
            unused = std::max(unused, *seed + 1);
        }
    }
    return unused;
}

} // namespace arenite
