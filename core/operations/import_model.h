#pragma once

#include "base/parameters.h"
#include "base/result.h"
#include "generator/model.h"

namespace arenite::operations {

struct ModelResult : Result {
    Model model;
};

inline Parameter model_parameter(Path& model, const char* purpose) {
    return Parameter(&model, "model", "Model", text("The model {}: a file, or starter.", purpose))
        .read();
}

/// From a model's file or a project. The name "starter" is the starter model's. Throws InputError.
ModelResult import_model(const Path& path);

} // namespace arenite::operations
