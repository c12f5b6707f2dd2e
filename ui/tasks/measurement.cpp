#include "ui/tasks/measurement.h"

#include "operations/check.h"
#include "operations/flow.h"
#include "operations/run_sweep.h"
#include "operations/stokes.h"
#include "operations/subsample.h"
#include "study/rock/rock_report.h"
#include "ui/project_files.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

/// The job and its result have one name. `settings` are all that decide the result.
template <typename Operation, typename... Settings>
void start(Workbench& bench, const std::string& name, const std::vector<Item>& inputs,
           const Operation& operation, const Settings&... settings) {
    Recipe recipe;
    (recipe.merge(recipe_of(settings)), ...);
    bench.jobs.add({.title = qt(name), .work = [=, &bench](const Job& job) {
                        Item item = result_item(name, operation(job), inputs);
                        item.recipe = recipe;
                        return bench.adding({item});
                    }});
}

std::string check_name(const Item& rock, const FlowParameters& asked) {
    return text("Check of {} along {}{}", rock.name, name(asked.axis), asked.describe_changes());
}

const Item* current_check(const Project& project, const Item& rock, const FlowParameters& asked) {
    const Item* known = operations::check_of(project, &rock, {.asked = asked});
    return known != nullptr && operations::is_current(*known->get<RockCheck>(), asked) ? known
                                                                                       : nullptr;
}

/// Those that matter to flow of one phase.
FlowParameters single_phase(const Item& rock, const FlowParameters& asked) {
    FlowParameters own{asked.axis};
    if (rock.get<PackedRock>()->microporous() != nullptr) {
        own.settings.micro.phase = asked.settings.micro.phase;
        own.settings.bound_water = asked.settings.bound_water;
    }
    return own;
}

} // namespace

NamedRock voxels_of(const Item& item, const Job& job) {
    return {item.name, item.get<PackedRock>()->unpack(job.part(0, 0))};
}

void start_checks(Workbench& bench, const std::vector<Item>& rocks, const FlowParameters& asked) {
    require_valid(asked.settings);
    for (const Item& rock : rocks) {
        if (current_check(bench.document.project(), rock, asked) != nullptr) {
            bench.note(QObject::tr("%1 has been checked with these settings.").arg(qt(rock.name)));
        } else {
            start(
                bench, check_name(rock, asked), {rock},
                [=](const Job& job) { return operations::check(voxels_of(rock, job), asked, job); },
                asked);
        }
    }
}

void start_morphology(Workbench& bench, const Item& rock,
                      const operations::MeasureParameters& measuring) {
    start(
        bench,
        "Morphology of " + rock.name +
            (recipe_of(measuring).empty() ? "" : text(" to a lag of {}", measuring.max_lag)),
        {rock},
        [=](const Job& job) { return operations::measure(voxels_of(rock, job), measuring, job); },
        measuring);
}

void start_stokes(Workbench& bench, const Item& rock, const FlowParameters& asked,
                  const StokesOptions& options) {
    const FlowParameters own = single_phase(rock, asked);
    const std::string tolerance = options.tolerance == StokesOptions().tolerance
                                      ? ""
                                      : text(", tolerance {:g}", options.tolerance);
    start(
        bench,
        text("Stokes flow in {} along {}{}{}", rock.name, name(asked.axis), own.describe_changes(),
             tolerance),
        {rock},
        [=](const Job& job) {
            return operations::stokes(operations::with_microporosity(voxels_of(rock, job), asked),
                                      asked.axis, options, job);
        },
        own, options);
}

void start_subsamples(Workbench& bench, const Item& rock, const FlowParameters& asked) {
    const FlowParameters own = single_phase(rock, asked);
    start(
        bench,
        text("Subsamples of {} along {}{}", rock.name, name(asked.axis), own.describe_changes()),
        {rock},
        [=](const Job& job) {
            return operations::subsample(
                operations::with_microporosity(voxels_of(rock, job), asked), asked.axis, job);
        },
        own);
}

void start_all_axes(Workbench& bench, const Item& rock, FlowParameters asked) {
    std::vector<FlowParameters> all;
    for (const Axis axis : all_axes) {
        asked.axis = axis;
        start_checks(bench, {rock}, all.emplace_back(asked));
    }
    const auto compare = [&bench, rock, all] {
        std::vector<std::string> ids;
        for (const FlowParameters& each : all) {
            if (const Item* check =
                    operations::check_of(bench.document.project(), &rock, {.asked = each});
                check != nullptr && check->get<RockCheck>()->asked.asks_same_as(each)) {
                ids.push_back(check->id);
            }
        }
        if (ids.size() == all.size()) {
            Q_EMIT bench.comparison_wanted(ids);
        }
    };
    bench.jobs.add({.title = QObject::tr("Comparing the axes"),
                    .work = [compare](const Job&) { return Completion(compare); }});
}

void start_sweep(Workbench& bench, const std::vector<Item>& inputs, const Sweep& sweep) {
    cases_of(sweep);
    std::vector<std::string> varied;
    varied.reserve(sweep.lists.size());
    SweptSettings settings;
    Parameters known = parameters(settings);
    for (const SweptList& list : sweep.lists) {
        varied.push_back(lower_case(with_key(known, list.key).label));
    }
    const std::string name = text("Sweep of {} in {}", listed(varied), inputs.front().name);
    const auto work = [=, &bench, folder = state_folder("sweeps")](const Job& job) {
        const operations::SweepInput input =
            sweep.generates ? operations::SweepInput{.model = inputs.back().get<Model>(),
                                                     .grid = *inputs.front().get<Grid>()}
                            : operations::SweepInput{voxels_of(inputs.front(), job)};
        const Item item =
            result_item(name, operations::run_sweep(input, sweep, folder, job), inputs);
        return [&bench, id = item.id, add = bench.adding({item})] {
            add();
            Q_EMIT bench.comparison_wanted({id});
        };
    };
    bench.jobs.add({.title = qt(name), .work = work});
}

void start_report(Workbench& bench, const Item& rock, const Item* scan,
                  const operations::ComparisonChoice& choice, const Path& path) {
    require_valid(choice.asked.settings);
    std::vector<Item> samples{rock};
    if (scan != nullptr && scan->id != rock.id) {
        samples.push_back(*scan);
    }
    const auto work = [=, &bench, before = bench.document.project()](const Job& job) -> Completion {
        AtomicFile file(path);
        Project project = before;
        std::vector<Item> checks;
        for (const Item& sample : samples) {
            if (current_check(project, sample, choice.asked) == nullptr) {
                checks.push_back(result_item(
                    check_name(sample, choice.asked),
                    operations::check(voxels_of(sample, job), choice.asked, job), {sample}));
                checks.back().recipe = recipe_of(choice.asked);
                project.put(checks.back());
            }
        }
        operations::ComparisonChoice own = choice;
        own.rock = rock.kind == ItemKind::rock ? &rock : nullptr;
        own.scan = samples.back().kind == ItemKind::scan ? &samples.back() : nullptr;
        file.append(rock_report(voxels_of(rock, job), rock.origin.provenance,
                                *operations::check_of(project, &rock, own)->get<RockCheck>(),
                                operations::compare(project, own)));
        file.commit();
        return checks.empty() ? Completion([] {}) : bench.adding(checks);
    };
    bench.jobs.add({.title = QObject::tr("Writing %1").arg(from_path(path.filename())),
                    .lane = Lane::exports,
                    .work = work,
                    .always_completes = true});
}

void start_network_file(Workbench& bench, const Path& file, const FlowParameters& asked) {
    const std::string name = file.filename();
    const std::string prefix = name.substr(0, name.rfind('_'));
    const std::string title = "Flow in " + prefix + asked.describe_changes();
    bench.jobs.add(
        {.title = qt(title), .work = [=, &bench](const Job& job) {
             Item item = result_item(
                 title, operations::network_flow(file.parent_path() / prefix, asked, {}, job), {});
             item.scan_file = file.parent_path() / prefix;
             item.recipe = recipe_of(asked);
             item.recipe.erase("axis");
             return bench.adding({item});
         }});
}

void start_validation(Workbench& bench, const Item& model, const Item& scan,
                      const operations::ValidateParameters& validation) {
    start(
        bench,
        text("Validation of {} on {} along {}", model.name, scan.name, name(validation.axis)),
        {model, scan},
        [=](const Job& job) {
            return operations::validate(*model.get<Model>(), voxels_of(scan, job), validation, {},
                                        job);
        },
        validation);
}

void start_device_check(Workbench& bench, const Item& model,
                        const operations::DeviceParameters& devices) {
    start(bench, "Devices", {}, [=](const Job& job) {
        return operations::check_devices(*model.get<Model>(), devices, job);
    });
}

} // namespace arenite::ui
