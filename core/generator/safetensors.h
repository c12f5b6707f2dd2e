#pragma once

#include "base/array3.h"
#include "base/files.h"

#include <functional>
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
/// `source` names the stream in a message.
TensorFile read_safetensors(std::istream& stream, const Path& source);

void write_safetensors(const Path& path, const TensorFile& content);
void write_safetensors(const TensorFile& content,
                       const std::function<void(std::string_view)>& append);

} // namespace arenite
