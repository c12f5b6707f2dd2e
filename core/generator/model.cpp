#include "generator/model.h"

#include "base/errors.h"
#include "base/fingerprint.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/units.h"

#include <algorithm>
#include <cmath>

namespace arenite {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Architecture, codes, code_dimensions, fine_channels,
                                   coarse_channels, embedding_channels, width, layers, heads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CellStatistics, mean, deviation, lowest, highest)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finish, sharpening, speck_height, offset, shifts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StageRecord, steps, seconds, first_held_out_loss, held_out_loss)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingRecord, sources, data_fingerprint, seed, version,
                                   started_from, tokenizer, transformer)

namespace {

constexpr const char* format_name = "arenite-model";
constexpr int format_version = 1;

// Older releases of nlohmann::json define the conversions above for the unordered type only.
using Record = nlohmann::json;

/// The networks are built before the weights are compared with them, so their size is bounded.
bool is_plausible(const Architecture& sizes) {
    const auto within = [](Index value, Index limit) { return value >= 1 && value <= limit; };
    return within(sizes.codes, 32767) && within(sizes.code_dimensions, 256) &&
           within(sizes.fine_channels, 512) && within(sizes.coarse_channels, 512) &&
           within(sizes.embedding_channels, 512) && within(sizes.width, 1024) &&
           within(sizes.layers, 24) && within(sizes.heads, 64) && sizes.width % sizes.heads == 0;
}

bool is_plausible(const Finish& finish) {
    return std::abs(finish.sharpening) + std::abs(finish.speck_height) + std::abs(finish.offset) <
               1e4 &&
           std::ranges::all_of(finish.shifts, [](double shift) { return std::abs(shift) <= 0.5; });
}

bool are_finite(const StoredTensors& weights) {
    return std::ranges::all_of(weights, [](const auto& entry) {
        return std::ranges::all_of(entry.second.values,
                                   [](float value) { return std::isfinite(value); });
    });
}

Model parse(TensorFile& file, const Path& source) {
    auto& metadata = file.metadata;
    if (metadata["format"] != format_name) {
        throw InputError("", source, " is a safetensors file, but not an Arenite model.");
    }
    if (Record::parse(metadata["format_version"]).get<int>() > format_version) {
        throw InputError("", source, " was saved by a newer Arenite, in model format ",
                         metadata["format_version"], ". This one reads format ", format_version,
                         ".");
    }
    Model model;
    Record::parse(metadata["architecture"]).get_to(model.architecture);
    model.voxel_m = Record::parse(metadata["voxel_um"]).get<double>() * units::micrometre;
    Record::parse(metadata["cell_porosity"]).get_to(model.cells);
    Record::parse(metadata["temperature"]).get_to(model.temperature);
    Record::parse(metadata["finish"]).get_to(model.finish);
    model.credits = metadata["credits"];
    Record::parse(metadata["training"]).get_to(model.training);
    if (metadata.contains("training_rock")) {
        model.training_rock = Json::parse(metadata["training_rock"]).get<RockSummary>();
    }
    model.weights = std::move(file.tensors);
    require_voxel_size(model.voxel_m);
    if (!is_plausible(model.architecture) || model.weights.empty() || !is_plausible(model.finish) ||
        !are_finite(model.weights)) {
        throw InputError("", source, " is damaged: its sizes or weights are out of range.");
    }
    return model;
}

} // namespace

std::string fingerprint(const Model& model) {
    Fingerprint fingerprint;
    for (const auto& [key, tensor] : model.weights) {
        fingerprint.add(std::span(tensor.values));
    }
    const std::string settings = to_text(Record{model.finish, model.temperature, model.cells.mean});
    return fingerprint.add(std::span(settings)).hex();
}

TensorFile to_tensor_file(const Model& model) {
    TensorFile file{model.weights,
                    {{"format", format_name},
                     {"format_version", text(format_version)},
                     {"architecture", to_text(Record(model.architecture))},
                     {"voxel_um", to_text(to_micrometres(model.voxel_m))},
                     {"cell_porosity", to_text(Record(model.cells))},
                     {"temperature", to_text(model.temperature)},
                     {"finish", to_text(Record(model.finish))},
                     {"credits", model.credits},
                     {"training", to_text(Record(model.training))}}};
    if (model.training_rock) {
        file.metadata["training_rock"] = to_text(*model.training_rock);
    }
    return file;
}

Model from_tensor_file(TensorFile file, const Path& source) {
    try {
        return parse(file, source);
    } catch (const Json::exception&) {
        throw InputError("", source, " is damaged: its description is incomplete.");
    }
}

Model load_model(const Path& path) {
    return from_tensor_file(read_safetensors(path), path);
}

void save_model(const Path& path, const Model& model) {
    write_safetensors(path, to_tensor_file(model));
}

} // namespace arenite
