#pragma once

#include "base/files.h"

namespace arenite {

const char* version();

/// The model that ships with the program.
Path starter_model_path();

} // namespace arenite
