#include "ui/tasks/well.h"

#include "operations/open_study.h"
#include "operations/run_study.h"
#include "operations/save_study.h"
#include "operations/submit_study.h"
#include "ui/project_files.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

void start_recalibration(Workbench& bench, const Item& log, const Item& earlier) {
    operations::ProjectStudy kept;
    try {
        kept = operations::study_of(bench.document.project(), log);
    } catch (const InputError&) {
        return; // The user is between two edits, and Run will say what is missing.
    }
    const auto work = [&bench, earlier, kept](const Job&) -> Completion {
        try {
            auto result = operations::recalibrate_study(kept.study, *earlier.get<StudyResult>());
            if (!result) {
                return [] {};
            }
            Item item = result_item(earlier.name, std::move(*result), kept.inputs);
            item.id = earlier.id;
            return [&bench, item] {
                if (!bench.document.project().is_out_of_date(item)) {
                    bench.document.amend(item);
                }
            };
        } catch (const InputError& error) {
            return [&bench, cause = explain(error)] { bench.note(cause); };
        }
    };
    bench.jobs.add(
        {.title = QObject::tr("Calibrating"), .lane = Lane::quick, .work = work, .quiet = true});
}

} // namespace

void keep_settings(Workbench& bench, const Item& log, const StudySettings& settings) {
    Document& document = bench.document;
    if (const Item* kept = document.project().result_of<StudySettings>(log.id)) {
        document.revise(QObject::tr("change the study"), std::string(kept->id), settings);
    } else {
        document.add({operations::settings_item(log, settings)});
    }
    if (const Item* study = document.project().result_of<StudyResult>(log.id);
        study != nullptr && document.project().is_out_of_date(*study)) {
        start_recalibration(bench, log, *study);
    }
}

void change_settings(Workbench& bench,
                     const std::function<void(StudySettings&, const WellLog&)>& edit) {
    const Item log = bench.document.require(ItemKind::log);
    StudySettings settings = operations::settings_of(bench.document.project(), log);
    edit(settings, *log.get<WellLog>());
    keep_settings(bench, log, settings);
}

void start_study(Workbench& bench, const Item& log, const std::string& device) {
    bench.jobs.add(
        {.title =
             QObject::tr("Study of %1 on %2").arg(qt(log.name), qt(choose_device(device).name())),
         .work = [=, &bench, kept = operations::study_of(bench.document.project(), log),
                  folder = state_folder("studies")](const Job& job) {
             return bench.adding({result_item(
                 "Study of " + log.name, operations::run_study(kept.study, folder, device, job),
                 kept.inputs)});
         }});
}

void start_saving_study(Workbench& bench, const Item& log, const Path& folder,
                        const Completion& then) {
    bench.jobs.add(
        {QObject::tr("Saving the study"), Lane::files,
         [folder, then,
          study = operations::study_of(bench.document.project(), log).study](const Job&) {
             operations::save_study(study, folder);
             return then;
         }});
}

void start_submitting_study(Workbench& bench, const Path& folder) {
    bench.jobs.add({.title = QObject::tr("Submitting the study"),
                    .lane = Lane::files,
                    .work =
                        [&bench, folder](const Job&) {
                            return [&bench, words = describe(operations::submit_study(
                                                folder / "study.json", folder / "results"))] {
                                bench.note(qt(words));
                            };
                        },
                    .always_completes = true});
}

void start_opening_study(Workbench& bench, const Path& file) {
    bench.jobs.add({QObject::tr("Reading %1").arg(from_path(file.filename())), Lane::files,
                    [&bench, file](const Job& job) {
                        return bench.adding(
                            operations::items_of(operations::open_study(file, job)));
                    }});
}

void start_grid_at(Workbench& bench, const Item& log, const operations::LogInterval& interval) {
    const Project& project = bench.document.project();
    const StudySettings settings = operations::settings_of(project, log);
    const double depth_m = interval.depth_m;
    Item model = bench.document.require(ItemKind::model);
    for (const Zone& zone : settings.zones) {
        if (const Item* own = project.find(zone.model);
            own != nullptr && depth_m >= zone.top_m && depth_m < zone.base_m) {
            model = *own;
        }
    }
    const std::string name =
        interval.base_m ? text("Scaled analogue of {:.2f} to {:.2f} m", depth_m, *interval.base_m)
                        : text("Grid at {:.2f} m", depth_m);
    bench.jobs.add(
        {qt(name), Lane::quick, [=, &bench](const Job& job) {
             const operations::GridResult made = operations::grid_from_log(
                 *log.get<WellLog>(), settings.conditioning, interval, *model.get<Model>(),
                 {.cells = settings.cells, .field = {.seed = settings.seed}}, job);
             return [&bench, id = model.id,
                     add = bench.adding(
                         {make_item(ItemKind::grid, name, made.grid, made, {log, model})}),
                     words = text("{}: {}{}. It is under Porosity model.", name, describe(made),
                                  made.provenance.extrapolated == true ? ", which is extrapolated"
                                                                       : "")] {
                 bench.document.select(id);
                 add();
                 bench.note(qt(words));
             };
         }});
}

} // namespace arenite::ui
