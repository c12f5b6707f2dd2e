#include "operations/compare.h"

#include "project/lineage.h"
#include "study/rock/envelope.h"

namespace arenite::operations {

namespace {

/// The standard deviation of the mean porosities of the layers of cells across an axis.
double layering(const PorosityGrid& cells, Axis axis) {
    const double mean = mean_porosity(cells);
    double variance = 0;
    for (const double layer : layer_means(cells, axis)) {
        variance += (layer - mean) * (layer - mean) / static_cast<double>(cells.shape()[axis]);
    }
    return std::sqrt(variance);
}

/// How the rock's grid differs from the real rock, to end "This rock is …". Either difference
/// moves k by a third or more, which would pass for an error of the model.
std::string how_unlike(const Project& project, const Item& rock, double real_porosity,
                       double cell_deviation) {
    const PorosityGrid wanted = wanted_porosity(rock);
    if (wanted.size() == 0) {
        return {};
    }
    if (const Item* grid = input_of(project, rock, ItemKind::grid);
        grid != nullptr && grain_size_property.is_set(*grid->get<Grid>())) {
        return "of another grain size";
    }
    const double mean = mean_porosity(wanted);
    if (std::abs(mean / real_porosity - 1) > 0.1) {
        return text("of porosity {:.3f}, against {:.3f}", mean, real_porosity);
    }
    for (const Axis axis : all_axes) {
        const double by_chance = 2 * cell_deviation *
                                 std::sqrt(static_cast<double>(wanted.shape()[axis]) /
                                           static_cast<double>(wanted.size()));
        if (layering(wanted, axis) > by_chance + 0.1 * mean) {
            return text("layered along {}", name(axis));
        }
    }
    return {};
}

/// Rock is scored only against rock like it.
void find_why_unscored(const Project& project, const ComparisonChoice& choice, Comparison& rocks) {
    const Item* model =
        choice.rock != nullptr ? input_of(project, *choice.rock, ItemKind::model) : nullptr;
    if (choice.scan_is_picked || model == nullptr || !rocks.real || rocks.generated.empty()) {
        return;
    }
    const CellStatistics& seen = std::get<Model>(*model->content).cells;
    const std::vector<double>& cells = rocks.real->cell_porosity;
    if (mean_difference(choice.rock->wanted_porosity, cells) < 1e-4 &&
        cells.size() == choice.rock->wanted_porosity.size()) {
        return; // it has the scan's own grid
    }
    const double real_porosity =
        choice.scan != nullptr ? choice.scan->get<PackedRock>()->total_porosity() : seen.mean;
    if (const std::string how = how_unlike(project, *choice.rock, real_porosity, seen.deviation);
        !how.empty()) {
        rocks.why_unscored = text(
            "This rock is {}, so it is not scored against the {}, which is shown for orientation.",
            how, lower_case(rocks.real_name));
    }
}

/// Returns the settings that it was measured with.
FlowParameters use_training_rock(RockSummary training, Comparison& rocks) {
    // Curves from an earlier method would differ from the rock's for that reason alone.
    if (training.curves_revision != flow_revision) {
        training.drainage = training.imbibition = {};
        rocks.warnings.add(
            "old_training_curves",
            "The model's Pc and kᵣ are from an earlier version. Import its scan to compare them.");
    }
    rocks.real_name = "Training rock";
    return {rocks.real.emplace(std::move(training)).summary.flow_axis};
}

/// One of each kind is enough: the rocks share their size and their voxels.
void add_new_kinds(const Warnings& found, const std::string& whose, Warnings& all) {
    for (const Warning& warning : found) {
        if (warning.kind == "sealed") {
            all.add(warning.kind, whose + ": " + warning.message);
        } else if (!std::ranges::contains(all, warning.kind, &Warning::kind)) {
            all.add(warning.kind, warning.message);
        }
    }
}

} // namespace

const Item* own_scan(const Project& project, const Item& rock) {
    for (const ItemKind kind : {ItemKind::grid, ItemKind::model}) {
        const Item* input = input_of(project, rock, kind);
        if (const Item* scan =
                input != nullptr ? input_of(project, *input, ItemKind::scan) : nullptr) {
            return scan;
        }
    }
    return nullptr;
}

const Item* check_of(const Project& project, const Item* rock, const ComparisonChoice& choice) {
    const Item* best = nullptr;
    int best_rank = 0;
    for (const Item& item : project.items) {
        if (const auto check = item.get<RockCheck>();
            check && rock != nullptr && item.subject == rock->id) {
            const int rank = check->asked.asks_same_as(choice.asked) ? 1 : 0;
            if (item.id == choice.opened && check->asked.as_typed().asks_same_as(choice.asked)) {
                return &item;
            }
            if (rank >= best_rank) {
                best = &item;
                best_rank = rank;
            }
        }
    }
    return best;
}

Comparison compare(const Project& project, const ComparisonChoice& choice) {
    const Item* rock = choice.rock;
    const Item* scan = choice.scan;
    const FlowParameters& asked = choice.asked;
    const auto chosen_check = [&](const Item* subject) {
        const Item* result = check_of(project, subject, choice);
        return result != nullptr ? result->get<RockCheck>().get() : nullptr;
    };
    Comparison rocks;
    const RockCheck* made = nullptr;
    for (const Item& each : rock != nullptr ? ensemble_of(project, *rock) : std::vector<Item>()) {
        const RockCheck* check = chosen_check(&each);
        made = made != nullptr ? made : check;
        if (check != nullptr && check->asked.asks_same_as(made->asked)) {
            rocks.generated.push_back(compared(*check));
        }
    }
    if (rock != nullptr) {
        rocks.wanted_porosity = wanted_porosity(*rock);
        if (project.is_out_of_date(*rock)) {
            rocks.warnings.add("out_of_date",
                               "Out of date: the grid has changed since this rock was generated.");
        }
    }
    std::optional<FlowParameters> real_asked;
    Warnings real_warnings;
    if (const RockCheck* check = chosen_check(scan)) {
        rocks.real = compared(*check);
        real_asked = check->asked;
        real_warnings = check->warnings;
    } else if (const Item* model = scan == nullptr && made != nullptr
                                       ? input_of(project, *rock, ItemKind::model)
                                       : nullptr) {
        if (const auto training = model->get<Model>()->training_rock) {
            real_asked = use_training_rock(*training, rocks);
            real_warnings =
                Resolution{training->voxel_m, training->controlling_radius_voxels}.warnings();
        }
    }
    if (real_asked && made != nullptr && !real_asked->asks_same_as(made->asked)) {
        rocks.warnings.add("different_settings",
                           "The two were measured with different flow settings.");
    } else if (!(made != nullptr ? made->asked : real_asked.value_or(asked)).asks_same_as(asked)) {
        rocks.warnings.add("other_settings", "Out of date: these results are for other flow "
                                             "settings, or from an earlier version. Press Check.");
    }
    if (const FlowParameters* used = made != nullptr ? &made->asked
                                     : real_asked    ? &*real_asked
                                                     : nullptr) {
        rocks.add_laboratory(*used);
    }
    if (made != nullptr) {
        add_new_kinds(made->warnings, "Generated", rocks.warnings);
    }
    add_new_kinds(real_warnings, rocks.real_name, rocks.warnings);
    find_why_unscored(project, choice, rocks);
    return rocks;
}

} // namespace arenite::operations
