#include "study/well/realisations.h"

#include "base/fields.h"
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
    field.needed("drainage", outcome.drainage);
    field.needed("imbibition", outcome.imbibition);
    field.needed("failure", outcome.failure);
}

Outcome load_outcome(const Task& task, const Path& folder) {
    try {
        Outcome outcome;
        Fields::read(read_file(file_of(task, folder), 100'000'000),
                     [&](Fields& field) { outcome_fields(field, outcome); });
        return outcome;
    } catch (const std::exception&) {
        return {.failure = "It was not run, or its file is damaged."};
    }
}

Outcome realise(const StudyPlan& plan, const Task& task, Device device, const Job& job) {
    const StudySettings& settings = plan.settings;
    const ZonePlan& zone = plan.zones[task.zone];
    const PorosityGrid grid =
        simulate_grid(Grid(PorosityGrid(settings.cells)), {zone.levels[task.level]},
                      zone.model->cells, {.seed = task.seed}, job);
    const Rock rock =
        generate(*zone.model, grid, {.seed = task.seed, .draft = settings.draft, .device = device},
                 job.part(0, 0.8))
            .rock;
    require_thick_enough(rock.pores());
    const NetworkFlow along = simulate_flow(extract_network(rock, Axis::x, job.part(0.8, 0.87)),
                                            settings.flow(), job.part(0.87, 0.93));
    const SinglePhaseFlow across =
        single_phase_flow(extract_network(rock, Axis::z, job.part(0.93, 1)));
    return {along.permeability_m2 / units::millidarcy, across.permeability_m2 / units::millidarcy,
            along.drainage, along.imbibition};
}

} // namespace

Index run_tasks(const StudyPlan& plan, const Path& folder, Share share, Device device,
                const Job& job) {
    make_folder(folder / "realisations");
    std::vector<const Task*> waiting;
    for (Index task = share.part; task < std::ssize(plan.tasks); task += share.parts) {
        if (!load_outcome(plan.tasks[task], folder).failure.empty()) {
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
            outcome = realise(plan, *task, device, part.as_one_stage());
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& error) {
            outcome.failure =
                with_names(error.what(), [](std::string_view) { return std::string(); });
        }
        file.append(Fields::write([&](Fields& field) {
            field.derived("zone", plan.zones[task->zone].zone.name);
            field.derived("porosity", plan.zones[task->zone].levels[task->level]);
            field.derived("seed", task->seed);
            field.derived("device", device.name());
            outcome_fields(field, outcome);
        }));
        file.commit();
    }
    return std::ssize(waiting);
}

std::vector<Outcome> load_outcomes(const StudyPlan& plan, const Path& folder) {
    std::vector<Outcome> outcomes(plan.tasks.size());
    std::ranges::transform(plan.tasks, outcomes.begin(),
                           [&](const Task& task) { return load_outcome(task, folder); });
    return outcomes;
}

} // namespace arenite
