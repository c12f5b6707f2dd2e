#pragma once

#include "base/job.h"
#include "generator/compact/networks.h"
#include "generator/training_set.h"

namespace arenite {

/// Sets the model's temperature and finish so that a generated cube, of up to `max_cells` a side,
/// has the surface and the Euler number of cubes of the learned rock.
void calibrate(Model& model, CompactNetworks& networks, const TrainingSet& set, Index max_cells,
               const Job& job);

} // namespace arenite
