#include "operations/compare.h"

#include "project/lineage.h"

namespace arenite::operations {

namespace {

const RockCheck* check_of(const Project& project, const Item* rock) {
    const Item* result = rock != nullptr ? project.result_of<RockCheck>(rock->id) : nullptr;
    return result != nullptr ? result->get<RockCheck>().get() : nullptr;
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
        } else if (std::ranges::count(all, warning.kind, &Warning::kind) == 0) {
            all.add(warning.kind, warning.message);
        }
    }
}

} // namespace

Comparison compare(const Project& project, const Item* rock, const Item* scan,
                   const FlowParameters& asked) {
    Comparison rocks;
    const RockCheck* made = nullptr;
    for (const Item& each : rock != nullptr ? ensemble_of(project, *rock) : std::vector<Item>()) {
        const RockCheck* check = check_of(project, &each);
        made = made != nullptr ? made : check;
        if (check != nullptr && check->asked.asks_same_as(made->asked)) {
            rocks.generated.push_back(compared(*check));
        }
    }
    if (rock != nullptr) {
        rocks.wanted_porosity = rock->wanted_porosity;
        if (project.is_out_of_date(*rock)) {
            rocks.warnings.add("out_of_date",
                               "Out of date: the grid has changed since this rock was generated.");
        }
    }
    std::optional<FlowParameters> real_asked;
    Warnings real_warnings;
    if (const RockCheck* check = check_of(project, scan)) {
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
        if (const auto& mercury = used->settings.bound_water.mercury) {
            rocks.lab_pc.emplace(*mercury, used->settings.fluids.adhesion());
        }
        rocks.lab_kr = used->lab_kr;
    }
    if (made != nullptr) {
        add_new_kinds(made->warnings, "Generated", rocks.warnings);
    }
    add_new_kinds(real_warnings, rocks.real_name, rocks.warnings);
    return rocks;
}

} // namespace arenite::operations
