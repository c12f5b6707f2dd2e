#include "ui/tasks/well.h"

#include "io/log_files.h"
#include "study/study_files.h"
#include "ui/project_files.h"
#include "ui/widgets.h"
#include "well/porosity_field.h"

#include <QCoreApplication>
#include <QProcess>
#include <format>

namespace arenite::ui {

namespace {

constexpr const char* settings_type = "study settings";

/// `inputs` gets the items that it is made of, the log first.
Study study_of(const Document& document, const Item& log, std::vector<Item>& inputs) {
    Study study{settings_of(document, log), log.name, *log.get<WellLog>()};
    if (study.settings.zones.empty()) {
        throw InputError("A study needs a zone. Add one under Zones.");
    }
    inputs = {log, *document.result_of(settings_type, log.id)};
    for (const Zone& zone : study.settings.zones) {
        const Item* model = document.project().find(zone.model);
        if (model == nullptr || !model->get<Model>()) {
            throw InputError("The zone ", zone.name, " has no model. Choose one under Zones.");
        }
        study.models[zone.model] = inputs.emplace_back(*model).get<Model>();
    }
    return study;
}

Json findings_with_files(const StudyPlan& plan, const StudyResult& result) {
    Json findings = to_json(plan, result);
    for (const auto& [file, content] : study_files(plan, result)) {
        findings["files"][file] = content;
    }
    findings["log_curves"]["depth_m"] = result.permeability.depth_m;
    for (const LogCurve& curve : result.permeability.curves) {
        // As after a save, where a gap has become null.
        findings["log_curves"][curve.name] = Json::parse(to_text(curve.values));
    }
    return findings;
}

} // namespace

Item settings_item(const Item& log, const StudySettings& settings) {
    return make_result(settings_type, "Study settings for " + log.name, to_json(settings), {log});
}

StudySettings settings_of(const Document& document, const Item& log) {
    if (const Item* kept = document.result_of(settings_type, log.id)) {
        return settings_from(findings_of(*kept));
    }
    StudySettings settings;
    const std::vector<LogCurve>& curves = std::get<WellLog>(*log.content).curves;
    for (const CurveKind kind : {CurveKind::density, CurveKind::porosity}) {
        if (const auto found = std::ranges::find(curves, kind, kind_of); found != curves.end()) {
            settings.conditioning.porosity.curve = found->name;
        }
    }
    return settings;
}

void keep_settings(Document& document, const Item& log, const StudySettings& settings) {
    if (const Item* kept = document.result_of(settings_type, log.id); kept == nullptr) {
        document.add({settings_item(log, settings)});
    } else if (findings_of(*kept) != to_json(settings)) {
        document.revise(QObject::tr("change the study"), std::string(kept->id),
                        Findings{to_json(settings)});
    }
}

void start_study(Workbench& bench, const Item& log, Device device) {
    std::vector<Item> inputs;
    const Study study = study_of(bench.document, log, inputs);
    // Realisations are kept by what made them, so a study that was stopped goes on from there.
    bench.jobs.add(
        {.title = QObject::tr("Study of %1 on %2").arg(qt(log.name), qt(device.name())),
         .work = [=, &bench, folder = state_folder("studies")](const Job& job) {
             const StudyPlan plan = plan_study(study);
             run_tasks(plan, folder, {}, device, job);
             return bench.adding(
                 {make_result(study_type, "Study of " + log.name,
                              findings_with_files(plan, gather(plan, load_outcomes(plan, folder))),
                              inputs)},
                 plan.warnings);
         }});
}

void start_saving_study(Workbench& bench, const Item& log, const Path& folder,
                        const Completion& then) {
    std::vector<Item> inputs;
    bench.jobs.add({QObject::tr("Saving the study"), Lane::files,
                    [folder, then, study = study_of(bench.document, log, inputs)](const Job&) {
                        if (std::filesystem::exists(folder / "study.json")) {
                            throw InputError("", folder,
                                             " holds a study already. Choose another folder.");
                        }
                        save_study(folder, study);
                        return then;
                    }});
}

void start_submitting_study(Workbench& bench, const Path& folder) {
    bench.jobs.add(
        {.title = QObject::tr("Submitting the study"),
         .lane = Lane::files,
         .work =
             [&bench, folder](const Job&) {
                 QProcess command;
                 command.start(QCoreApplication::applicationDirPath() + "/arenite-cli",
                               {"study", from_path(folder / "study.json"), "--out",
                                from_path(folder / "results"), "--slurm"});
                 if (!command.waitForFinished(120'000) || command.exitCode() != 0) {
                     throw std::runtime_error("Slurm has not taken it. " +
                                              command.readAllStandardError().toStdString());
                 }
                 return [&bench, words = QString(command.readAllStandardOutput()).trimmed()] {
                     bench.note(words);
                 };
             },
         .always_completes = true});
}

void start_opening_study(Workbench& bench, const Path& file) {
    bench.jobs.add(
        {QObject::tr("Reading %1").arg(from_path(file.filename())), Lane::files,
         [&bench, file](const Job& job) {
             Study study = load_study(file, job);
             std::vector<Item> items{make_item(ItemKind::log, study.log_name, study.log)};
             std::map<std::string, std::string> ids;
             for (const auto& [name, model] : study.models) {
                 ids[name] =
                     items.emplace_back(make_item(ItemKind::model, Path(name).stem(), *model)).id;
             }
             for (Zone& zone : study.settings.zones) {
                 zone.model = ids.at(zone.model);
             }
             items.push_back(settings_item(items.front(), study.settings));
             return bench.adding(items, study.warnings);
         }});
}

void start_grid_at(Workbench& bench, const Item& log, double depth_m, double interval_m) {
    const StudySettings settings = settings_of(bench.document, log);
    const Shape cells = settings.cells;
    Item model = bench.document.require(ItemKind::model);
    for (const Zone& zone : settings.zones) {
        if (const Item* own = bench.document.project().find(zone.model);
            own != nullptr && depth_m >= zone.top_m && depth_m < zone.base_m) {
            model = *own;
        }
    }
    bench.jobs.add(
        {QObject::tr("Grid at %1 m").arg(depth_m), Lane::quick, [=, &bench](const Job& job) {
             const ConditionedLog well = condition(*log.get<WellLog>(), settings.conditioning);
             const Model& source = std::get<Model>(*model.content);
             const std::vector<double> means =
                 interval_m > 0 ? well.porosity_trend(depth_m, depth_m + interval_m, cells.z)
                                : std::vector{well.porosity_at(depth_m)};
             const PorosityGrid grid = simulate_grid(LockedGrid(uniform_grid(cells, 0)), means,
                                                     source.cells, {.seed = settings.seed}, job);
             Json record{{"depth_m", depth_m},
                         {"seed", settings.seed},
                         {"calibration", well.calibration.describe()},
                         {"extrapolated", source.cells.extrapolates(mean_porosity(grid))}};
             std::string name = std::format("Grid at {:.2f} m", depth_m);
             if (interval_m > 0) {
                 record["scaled_analogue_compression"] =
                     analogue_compression(interval_m, cells.z, source.voxel_m);
                 name = std::format("Scaled analogue of {:.2f} to {:.2f} m", depth_m,
                                    depth_m + interval_m);
             }
             return
                 [&bench, model, mean = mean_porosity(grid),
                  item = make_item(ItemKind::grid, name, LockedGrid(grid), record, {log, model})] {
                     bench.document.select(model.id);
                     bench.document.add({item});
                     bench.note(
                         QObject::tr("%1 has a mean porosity of %2%3. It is under Porosity model.")
                             .arg(qt(item.name), figure(mean),
                                  item.record["extrapolated"] == true
                                      ? QObject::tr(", which is extrapolated")
                                      : QString()));
                 };
         }});
}

void start_tying_plugs(Workbench& bench, const Item& log, const Path& file) {
    bench.jobs.add({QObject::tr("Reading %1").arg(from_path(file.filename())), Lane::files,
                    [&bench, log, file](const Job&) {
                        std::vector<std::string> warnings;
                        const std::vector<Tie> ties = read_plugs(file, {}, warnings);
                        return [&bench, log, ties, warnings] {
                            StudySettings settings = settings_of(bench.document, log);
                            std::ranges::copy(ties, std::back_inserter(settings.conditioning.ties));
                            keep_settings(bench.document, log, settings);
                            bench.warn_of(warnings);
                        };
                    }});
}

} // namespace arenite::ui
