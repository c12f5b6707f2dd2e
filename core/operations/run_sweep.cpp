#include "operations/run_sweep.h"
#include "base/fields.h"
#include "base/fingerprint.h"
#include "base/limits.h"
#include "operations/check.h"
#include "operations/flow.h"
#include "operations/generate.h"
#include "operations/import_grid.h"
#include "operations/import_model.h"
#include "operations/project_input.h"
#include "operations/stokes.h"
#include "project/lineage.h"
#include "project/project_file.h"
#include "study/well/study_plan.h"

namespace arenite::operations {
namespace {

struct KeptCase {
    Case figures;
    Warnings warnings;
};

void fields(Fields& field, KeptCase& kept) {
    fields(field, kept.figures);
    field("warnings", kept.warnings);
}

std::optional<KeptCase> load_case(const Path& file) {
    try {
        return from_json<KeptCase>(read_file(file, 100'000'000));
    } catch (const InputError&) { // it is not there yet, or is damaged
        return std::nullopt;
    }
}

Grid grid_for(Grid grid, const SweptSettings& settings) {
    const double shift = settings.mean_porosity.value_or(mean_porosity(grid.porosity)) -
                         mean_porosity(grid.porosity);
    for (Index cell = 0; cell < grid.porosity.size(); ++cell) {
        grid.porosity[cell] = std::clamp(grid.porosity[cell] + shift, 0.0, 1.0);
        grid.grain_size[cell] = settings.grain_size.value_or(grid.grain_size[cell]);
    }
    return grid;
}

/// Generates a rock only when a case needs another than the last.
class CaseRunner {
public:
    CaseRunner(const SweepInput& input, Sweep::Operation operation)
        : input_(input), operation_(operation), sample_(input.sample) {}

    KeptCase run(const SweptCase& each, const Job& job) {
        if (input_.model) {
            generate_for(each.settings, job.part(0, 0.7));
        }
        const Job part = job.part(input_.model ? 0.7 : 0, 1);
        const FlowParameters& asked = each.settings.flow;
        const auto kept = [&](const auto& result) {
            KeptCase made{case_of(each.name, result), generation_warnings_};
            made.warnings.add(result.warnings);
            return made;
        };
        if (operation_ == Sweep::Operation::flow) {
            return kept(check(sample_, asked, part));
        }
        KeptCase made = kept(
            stokes(with_microporosity(sample_, asked), asked.axis, each.settings.stokes, part));
        made.figures.rock.summary.porosity = porosity(sample_.rock.pores());
        return made;
    }

private:
    void generate_for(SweptSettings settings, const Job& job) {
        const Grid grid = grid_for(input_.grid, settings);
        if (const std::string key = grid.fingerprint() + cache_key(parameters(settings.generation));
            key != generated_) {
            MemorySink sink;
            const GenerationReport report =
                generate(*input_.model, grid, {settings.generation, input_.device}, sink, job);
            sample_.rock = Rock(sink.take(), report.voxel_m, report.provenance.micro);
            generation_warnings_ = report.warnings;
            generated_ = key;
        }
    }

    const SweepInput& input_;
    Sweep::Operation operation_;
    NamedRock sample_;
    std::string generated_;
    Warnings generation_warnings_;
};

std::string fingerprint_of(const SweepInput& input) {
    if (input.model) {
        return text("{} {} {}", fingerprint(*input.model), input.model->voxel_m,
                    input.grid.fingerprint());
    }
    const Rock& rock = input.sample.rock;
    return text("{} {} {} {}", Fingerprint().add(rock.labels().values()).hex(), rock.shape(),
                rock.voxel_m(), to_json(rock.micro()));
}

OpenedSweep sweep_in_project(const InputName& named, const Job& job) {
    const Project project = open_project(named.file, job).project;
    const Item& item = pick_item(project, ItemKind::result, named.item, named.file);
    const auto result = item.get<SweepResult>();
    const Item* model = input_of(project, item, ItemKind::model);
    const Item* grid = input_of(project, item, ItemKind::grid);
    const Item* rock = project.find(item.subject);
    if (result && model != nullptr && grid != nullptr) {
        return {{.model = model->get<Model>(), .grid = *grid->get<Grid>()},
                result->sweep,
                {named.file}};
    }
    if (!result || rock == nullptr || !rock->get<PackedRock>()) {
        throw InputError("{} is not a sweep whose input is still in the project.", item.name);
    }
    return {{{rock->name, rock->get<PackedRock>()->unpack(job)}}, result->sweep, {named.file}};
}

OpenedSweep sweep_in_file(const Path& path, const Job& job) {
    OpenedSweep opened{{}, {}, {path}};
    Sweep& sweep = opened.sweep;
    SweepSources sources;
    const std::string json = read_file(path, 10'000'000);
    try {
        const auto listing = [&](Fields& field) {
            field.parameters(joined({parameters(sources), without(parameters(sources.reading),
                                                                  parameters(sweep.settings))}));
            if (sources.volume.empty() == sources.grid.empty()) {
                throw InputError("it must name either a \"volume\" or a \"grid\"");
            }
            sweep.generates = !sources.grid.empty();
            fields(field, sweep);
        };
        Fields::read(json, listing, Fields::UnknownKeys::refused);
    } catch (const InputError& error) {
        const std::string_view cause = error.what();
        throw InputError("Cannot read {}: {}{}", path, cause, cause.ends_with('.') ? "" : ".");
    }
    cases_of(sweep);
    const auto source = [&](const Path& file) {
        return file.empty() ? file : opened.sources.emplace_back(path.parent_path() / file);
    };
    FlowParameters& flow = sweep.settings.flow;
    flow.settings.bound_water.mercury_file = source(flow.settings.bound_water.mercury_file);
    flow.lab_kr_file = source(flow.lab_kr_file);
    if (sweep.generates) {
        const GridResult grid = import_grid(source(sources.grid));
        opened.input.grid = grid.grid;
        opened.input.model =
            std::make_shared<const Model>(import_model(source(model_path(sources.model))).model);
        opened.warnings = grid.warnings;
    } else {
        ImportedScan scan = import_scan(source(sources.volume), sources.reading, job);
        opened.warnings = scan.warnings;
        opened.input.sample = scan.take_rock();
    }
    return opened;
}

} // namespace

SweepResult run_sweep(const SweepInput& input, Sweep sweep, const Path& folder, const Job& job) {
    sweep.generates = input.model != nullptr;
    sweep.settings.flow = prepared(sweep.settings.flow);
    const std::vector<SweptCase> cases = cases_of(sweep);
    make_folder(folder / "cases");
    const std::string shared = text("{} {} {}", code_fingerprint(), fingerprint_of(input),
                                    operation_parameter(sweep).typed());

    SweepResult result;
    result.provenance.source = input.sample.name;
    result.provenance.model = input.model ? fingerprint(*input.model) : "";
    CaseRunner runner(input, sweep.operation);
    const auto total = static_cast<double>(cases.size());
    for (double done = 0; const SweptCase& each : cases) {
        SweptSettings settings = each.settings;
        const std::string record =
            shared + cache_key(parameters(settings)) + to_json(settings.flow);
        const Path file = folder / "cases" / (Fingerprint().add(std::span(record)).hex() + ".json");
        const Job part =
            job.part(done / total, (done + 1) / total, text("Case {:g} of {:g}", done + 1, total));
        part.report(0.0);
        ++done;
        std::optional<KeptCase> kept = load_case(file);
        if (!kept) {
            try {
                const std::string json =
                    to_json(runner.run(each, part.as_one_stage().without_warnings()));
                write_file(file, json);
                // As it is kept, so that a run that is resumed gives the same digits.
                kept = from_json<KeptCase>(json);
            } catch (const Cancelled&) {
                throw;
            } catch (const std::exception& error) {
                const std::string cause =
                    with_names(message_of(error), [](std::string_view) { return std::string(); });
                result.cases.push_back(failed_case(each.name, cause));
                result.warnings.add("case_failed",
                                    cause + " So these cases have no figures:", each.name);
                continue;
            }
        }
        result.cases.push_back(kept->figures);
        result.cases.back().name = each.name;
        for (const Warning& warning : kept->warnings) {
            const auto same = std::ranges::find(result.warnings, warning.kind, &Warning::kind);
            result.warnings.add(warning.kind,
                                same != result.warnings.end() ? same->message : warning.line(),
                                each.name);
        }
    }
    if (std::ranges::none_of(result.cases, &std::string::empty, &Case::failure)) {
        throw InputError("Every case has failed. {}", result.cases.front().failure);
    }
    sweep.settings.flow = sweep.settings.flow.without_folders();
    result.sweep = std::move(sweep);
    return result;
}

Parameters parameters(SweepSources& sources) {
    return {Parameter(&sources.volume, "volume", "Volume",
                      "The scan or rock that every case works on."),
            Parameter(&sources.grid, "grid", "Grid",
                      "In place of a volume, the grid from which each case generates its rock."),
            model_parameter(sources.model, "that generates")};
}

OpenedSweep open_sweep(const Path& path, const Job& job) {
    const InputName named(path);
    return named.in_project() ? sweep_in_project(named, job) : sweep_in_file(path, job);
}

} // namespace arenite::operations
