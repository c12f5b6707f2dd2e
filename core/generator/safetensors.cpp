// The format: the header's length as 8 little-endian bytes, a JSON header, then the values.
#include "generator/safetensors.h"

#include "base/errors.h"
#include "base/limits.h"

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>

namespace arenite {

namespace {

using Json = nlohmann::ordered_json;

constexpr std::uint64_t max_header_bytes = 100'000'000; // the format's own limit

/// A bfloat16 is the upper half of a float32. A tensor that loses nothing by it is stored so.
bool fits_bfloat16(const StoredTensor& tensor) {
    return tensor.values.size() % 2 == 0 && // keeps the next tensor aligned
           std::ranges::all_of(tensor.values, [](float value) {
               return (std::bit_cast<std::uint32_t>(value) & 0xffffU) == 0;
           });
}

/// `unclaimed` is the number of data bytes that no tensor has taken yet.
StoredTensor read_tensor(std::istream& file, const Json& entry, Index data_start,
                         Index& unclaimed) {
    StoredTensor tensor{entry.at("shape").get<std::vector<Index>>(), {}};
    const auto [begin, end] = entry.at("data_offsets").get<std::array<Index, 2>>();
    if (begin < 0 || end < begin || begin > std::numeric_limits<Index>::max() - data_start) {
        throw InputError("a tensor lies outside the file");
    }
    double values = 1;
    for (const Index side : tensor.shape) {
        values *= static_cast<double>(std::max<Index>(side, 0));
    }
    const Index bytes = end - begin;
    const Index value_bytes = entry.at("dtype") == "BF16" ? 2 : 4;
    if ((value_bytes == 4 && entry.at("dtype") != "F32") ||
        values * static_cast<double>(value_bytes) != static_cast<double>(bytes)) {
        throw InputError("a tensor is not float32 or bfloat16 of its stated shape");
    }
    unclaimed -= bytes;
    if (unclaimed >= 0) {
        tensor.values.resize(bytes / value_bytes);
        file.seekg(data_start + begin);
        std::vector<std::uint16_t> halves(value_bytes == 2 ? tensor.values.size() : 0);
        file.read(value_bytes == 2 ? reinterpret_cast<char*>(halves.data())
                                   : reinterpret_cast<char*>(tensor.values.data()),
                  bytes);
        std::ranges::transform(halves, tensor.values.begin(), [](std::uint32_t half) {
            return std::bit_cast<float>(half << 16U);
        });
    }
    if (unclaimed < 0 || !file) {
        throw InputError("it is cut off");
    }
    return tensor;
}

TensorFile read_content(std::istream& file, Index file_bytes) {
    std::uint64_t header_bytes = 0;
    file.read(reinterpret_cast<char*>(&header_bytes), sizeof header_bytes);
    if (!file || header_bytes > std::min<std::uint64_t>(max_header_bytes, file_bytes)) {
        throw InputError("it has no safetensors header");
    }
    std::string header(header_bytes, '\0');
    file.read(header.data(), std::ssize(header));
    const Index data_start = Index{sizeof header_bytes} + std::ssize(header);
    Index unclaimed = file_bytes - data_start;

    TensorFile content;
    const Json entries = Json::parse(header);
    for (const auto& [key, entry] : entries.items()) {
        if (key == "__metadata__") {
            entry.get_to(content.metadata);
        } else {
            content.tensors[key] = read_tensor(file, entry, data_start, unclaimed);
        }
    }
    return content;
}

} // namespace

TensorFile read_safetensors(const Path& path) {
    std::ifstream file = open_input(path);
    return read_safetensors(file, path);
}

TensorFile read_safetensors(std::istream& stream, const Path& source) {
    const Index bytes = stream.seekg(0, std::ios::end).tellg();
    require_memory(static_cast<double>(bytes), text("{}", source));
    try {
        return read_content(stream.seekg(0), bytes);
    } catch (const InputError& error) {
        throw InputError("{} is not a readable model: {}.", source, error.what());
    } catch (const Json::exception&) {
        throw InputError("{} is not a readable model: its header is damaged.", source);
    }
}

void write_safetensors(const Path& path, const TensorFile& content) {
    AtomicFile file(path);
    write_safetensors(content, [&](std::string_view bytes) { file.append(bytes); });
    file.commit();
}

void write_safetensors(const TensorFile& content,
                       const std::function<void(std::string_view)>& append) {
    Json entries{{"__metadata__", content.metadata}};
    Index offset = 0;
    for (const auto& [key, tensor] : content.tensors) {
        const bool halved = fits_bfloat16(tensor);
        const Index end = offset + std::ssize(tensor.values) * (halved ? 2 : 4);
        entries[key] = {{"dtype", halved ? "BF16" : "F32"},
                        {"shape", tensor.shape},
                        {"data_offsets", {offset, end}}};
        offset = end;
    }
    std::string header = entries.dump(-1, ' ', true, Json::error_handler_t::replace);
    header.resize((header.size() + 7) / 8 * 8, ' '); // aligns the values for readers that map them

    append(bytes_of(std::array<std::uint64_t, 1>{header.size()}));
    append(header);
    for (const auto& [key, tensor] : content.tensors) {
        std::vector<std::uint16_t> halves(fits_bfloat16(tensor) ? tensor.values.size() : 0);
        std::ranges::transform(
            std::span(tensor.values).first(halves.size()), halves.begin(),
            [](float value) { return std::bit_cast<std::uint32_t>(value) >> 16U; });
        append(halves.empty() ? bytes_of(tensor.values) : bytes_of(halves));
    }
}

} // namespace arenite
