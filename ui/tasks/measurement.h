#pragma once

#include "operations/check_devices.h"
#include "operations/compare.h"
#include "operations/measure.h"
#include "operations/validate.h"
#include "ui/workbench.h"

namespace arenite::ui {

/// Unpacks a scan or a rock, at the start of a job.
NamedRock voxels_of(const Item& item, const Job& job);

// These queue jobs, whose results join the project.

/// Leaves out the rocks that have been checked with these settings.
void start_checks(Workbench& bench, const std::vector<Item>& rocks, const FlowParameters& asked);
void start_morphology(Workbench& bench, const Item& rock,
                      const operations::MeasureParameters& measuring);
void start_stokes(Workbench& bench, const Item& rock, const FlowParameters& asked,
                  const StokesOptions& options);
void start_subsamples(Workbench& bench, const Item& rock, const FlowParameters& asked);
/// Checks a rock along z, y and x, and then compares the three.
void start_all_axes(Workbench& bench, const Item& rock, FlowParameters asked);
/// `inputs` are a scan or a rock, or a grid and a model. The cases are then compared.
void start_sweep(Workbench& bench, const std::vector<Item>& inputs, const Sweep& sweep);
/// Checks the rock first, if need be. `scan` is its reference, and may be null.
void start_report(Workbench& bench, const Item& rock, const Item* scan,
                  const operations::ComparisonChoice& choice, const Path& path);
/// `file` is any of a network's four Statoil files.
void start_network_file(Workbench& bench, const Path& file, const FlowParameters& asked);
void start_validation(Workbench& bench, const Item& model, const Item& scan,
                      const operations::ValidateParameters& validation);
void start_device_check(Workbench& bench, const Item& model,
                        const operations::DeviceParameters& devices);

} // namespace arenite::ui
