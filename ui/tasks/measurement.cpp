#include "ui/tasks/measurement.h"

#include "operations/check.h"
#include "operations/flow.h"
#include "operations/stokes.h"
#include "operations/subsample.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

/// The job and its result have one name.
template <typename Operation>
void start(Workbench& bench, const std::string& name, const std::vector<Item>& inputs,
           const Operation& operation) {
    bench.jobs.add({.title = qt(name), .work = [=, &bench](const Job& job) {
                        return bench.adding({result_item(name, operation(job), inputs)});
                    }});
}

} // namespace

NamedRock voxels_of(const Item& item, const Job& job) {
    return {item.name, item.get<PackedRock>()->unpack(job.part(0, 0))};
}

void start_checks(Workbench& bench, const std::vector<Item>& rocks, const FlowParameters& asked) {
    require_valid(asked.settings);
    for (const Item& rock : rocks) {
        if (const Item* known = bench.document.project().result_of<RockCheck>(rock.id);
            known != nullptr && operations::is_current(*known->get<RockCheck>(), asked)) {
            bench.note(QObject::tr("%1 has been checked with these settings.").arg(qt(rock.name)));
        } else {
            start(bench, text("Check of {} along {}", rock.name, name(asked.axis)), {rock},
                  [=](const Job& job) {
                      return operations::check(voxels_of(rock, job), asked, job);
                  });
        }
    }
}

void start_morphology(Workbench& bench, const Item& rock,
                      const operations::MeasureParameters& measuring) {
    start(bench, "Morphology of " + rock.name, {rock}, [=](const Job& job) {
        return operations::measure(voxels_of(rock, job), measuring, job);
    });
}

void start_stokes(Workbench& bench, const Item& rock, const FlowParameters& asked,
                  const StokesOptions& options) {
    start(bench, "Stokes flow in " + rock.name, {rock}, [=](const Job& job) {
        return operations::stokes(operations::with_microporosity(voxels_of(rock, job), asked),
                                  asked.axis, options, job);
    });
}

void start_subsamples(Workbench& bench, const Item& rock, Axis axis) {
    start(bench, "Subsamples of " + rock.name, {rock},
          [=](const Job& job) { return operations::subsample(voxels_of(rock, job), axis, job); });
}

void start_network_file(Workbench& bench, const Path& file, const FlowParameters& asked) {
    const std::string name = file.filename();
    const std::string prefix = name.substr(0, name.rfind('_'));
    start(bench, "Flow in " + prefix, {}, [=](const Job& job) {
        return operations::network_flow(file.parent_path() / prefix, asked, {}, job);
    });
}

void start_validation(Workbench& bench, const Item& model, const Item& scan,
                      const operations::ValidateParameters& validation) {
    start(bench, text("Validation of {} on {}", model.name, scan.name), {model, scan},
          [=](const Job& job) {
              return operations::validate(*model.get<Model>(), voxels_of(scan, job), validation, {},
                                          job);
          });
}

void start_device_check(Workbench& bench, const Item& model,
                        const operations::DeviceParameters& devices) {
    start(bench, "Devices", {}, [=](const Job& job) {
        return operations::check_devices(*model.get<Model>(), devices, job);
    });
}

} // namespace arenite::ui
