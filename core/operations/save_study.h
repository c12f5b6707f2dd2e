#pragma once

#include "study/well/well_study.h"

namespace arenite::operations {

/// Writes study.json into `folder`, with the log and the models beside it. Throws InputError if the
/// folder holds a study already.
void save_study(const Study& study, const Path& folder);

} // namespace arenite::operations
