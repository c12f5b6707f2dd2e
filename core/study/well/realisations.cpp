#include "study/well/realisations.h"

#include "base/fields.h"
#include "base/limits.h"
#include "base/units.h"
#include "flow/network/extraction.h"
#include "flow/network/network_flow.h"
#include "flow/sample_size.h"
#include "generator/generate.h"
#include "well/porosity_field.h"

namespace arenite {

namespace {

Path file_of(const Task& task, const Path& folder) {
    return folder / "realisations" / (task.fingerprint + ".json");
}

void outcome_fields(Fields& field, Outcome& outcome) {
    field.needed("kh_mD", outcome.kh_mD);
    field.needed("kv_mD", outcome.kv_mD);
    field.needed("controlling_radius_voxels", outcome.controlling_radius_voxels);
    field.needed("drainage", outcome.drainage);
    field.needed("imbibition", outcome.imbibition);
    field.needed("failure", outcome.failure);
}

/// There is none if it was not run, or if its file is damaged.
std::optional<Outcome> load_outcome(const Task& task, const Path& folder) {
    try {
        Outcome outcome;
        Fields::read(read_file(file_of(task, folder), 100'000'000),
                     [&](Fields& field) { outcome_fields(field, outcome); });
        return outcome;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

Outcome realise(const StudyPlan& plan, const Task& task, Device device, const Job& job) {
    const StudySettings& settings = plan.settings;
    const RockPlan& planned = plan.rocks[task.rock];
    const PorosityGrid grid =
        simulate_grid(Grid(PorosityGrid(settings.cells)), {planned.levels[task.level]},
                      planned.model->cells, {.seed = task.seed}, job);
    const Rock rock =
        generate(*planned.model, grid, {.seed = task.seed, .device = device}, job.part(0, 0.8))
            .rock;
    require_thick_enough(rock.pores());
    const NetworkFlow along = simulate_flow(extract_network(rock, Axis::x, job.part(0.8, 0.87)),
                                            settings.realisation_flow(), job.part(0.87, 0.93));
    const SinglePhaseFlow across =
        single_phase_flow(extract_network(rock, Axis::z, job.part(0.93, 1)));
    return {along.permeability_m2 / units::millidarcy, across.permeability_m2 / units::millidarcy,
            along.controlling_radius, along.drainage, along.imbibition};
}

} // namespace

Index run_tasks(const StudyPlan& plan, const Path& folder, Share share, Device device,
                const Job& job) {
    make_folder(folder / "realisations");
    std::vector<const Task*> waiting;
    for (Index task = share.part; task < std::ssize(plan.tasks); task += share.parts) {
        if (const auto saved = load_outcome(plan.tasks[task], folder);
            !saved || !saved->failure.empty()) {
            waiting.push_back(&plan.tasks[task]);
        }
    }
    const auto total = static_cast<double>(waiting.size());
    for (double done = 0; const Task* task : waiting) {
        AtomicFile file(file_of(*task, folder));
        const Job part = job.part(done / total, (done + 1) / total,
                                  text("Realisation {:g} of {:g}", done + 1, total));
        ++done;
        Outcome outcome;
        try {
            outcome = realise(plan, *task, device, part.as_one_stage().without_warnings());
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            outcome.failure =
                with_names(message_of(error), [](std::string_view) { return std::string(); });
        }
        file.append(Fields::write([&](Fields& field) {
            field.derived("model", plan.rocks[task->rock].model_fingerprint);
            field.derived("porosity", plan.rocks[task->rock].levels[task->level]);
            field.derived("seed", task->seed);
            field.derived("device", device.name());
            outcome_fields(field, outcome);
        }));
        file.commit();
    }
    return std::ssize(waiting);
}

std::vector<Outcome> load_outcomes(const StudyPlan& plan, const Path& folder) {
    std::vector<Outcome> outcomes;
    std::vector<std::string> missing;
    for (std::size_t number = 0; const Task& task : plan.tasks) {
        if (std::optional<Outcome> outcome = load_outcome(task, folder)) {
            outcomes.push_back(std::move(*outcome));
        } else {
            missing.push_back(
                text("{} (porosity {:.3f})", number, plan.rocks[task.rock].levels[task.level]));
        }
        ++number;
    }
    if (!missing.empty()) {
        throw InputError("{} of the {} realisations are missing from {}, so no result is written: "
                         "{}. Run the study again, which does only these.",
                         missing.size(), plan.tasks.size(), folder, listed(missing, 10));
    }
    return outcomes;
}

} // namespace arenite
