#pragma once

#include "base/array3.h"
#include "base/files.h"

#include <map>
#include <string>
#include <vector>

namespace arenite {

struct StoredTensor {
    std::vector<Index> shape;
    std::vector<float> values;
};

using StoredTensors = std::map<std::string, StoredTensor>;

/// The content of a safetensors file whose tensors are all float32.
struct TensorFile {
    StoredTensors tensors;
    std::map<std::string, std::string> metadata;
};

/// Throws InputError.
TensorFile read_safetensors(const Path& path);
void write_safetensors(const Path& path, const TensorFile& content);

} // namespace arenite
