#include "generator/model.h"

#include "base/errors.h"
#include "base/fields.h"
#include "base/fingerprint.h"
#include "base/limits.h"
#include "base/units.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace arenite {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CompactSizes, codes, code_dimensions, fine_channels,
                                   coarse_channels, embedding_channels, width, layers, heads,
                                   levels, cell_properties)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PaperSchedule, epochs, crops_per_epoch, batch, learning_rate)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PaperSizes, codes, code_dimensions, groups, encoder_channels,
                                   decoder_channels, encoder_blocks, decoder_blocks,
                                   embedding_channels, condition_channels, width, layers, heads,
                                   tokenizer, transformer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Variogram, nugget, horizontal_range, vertical_range)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CellStatistics, mean, deviation, lowest, highest, quantiles,
                                   variogram, scan_means, lowest_sustained, highest_sustained)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Finish, sharpening, speck_height, offset, shifts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StageRecord, steps, seconds, first_held_out_loss, held_out_loss)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TrainingRecord, sources, data_fingerprint, seed, version,
                                   started_from, tokenizer, transformer, layouts)

namespace {

constexpr const char* format_name = "arenite-model";
constexpr int format_version = 2;

// Older releases of nlohmann::json define the conversions above for the unordered type only.
using Record = nlohmann::json;

/// Bytes that are not UTF-8, as a scan's name may hold, become U+FFFD.
std::string to_text(const Record& record) {
    return record.dump(-1, ' ', true, Record::error_handler_t::replace);
}

bool within(Index value, Index limit) {
    return value >= 1 && value <= limit;
}

/// The networks are built before the weights are compared with them, so their size is bounded.
bool is_plausible(const CompactSizes& sizes) {
    return within(sizes.codes, 32767) && within(sizes.code_dimensions, 256) &&
           within(sizes.fine_channels, 512) && within(sizes.coarse_channels, 512) &&
           within(sizes.embedding_channels, 512) && within(sizes.width, 1024) &&
           within(sizes.layers, 24) && within(sizes.levels, max_levels) &&
           within(sizes.heads, 64) && sizes.width % sizes.heads == 0;
}

bool is_plausible(const PaperSizes& sizes) {
    const PaperSizes full;
    const auto fits = [&](Index channels) {
        return within(channels, full.encoder_channels.back()) && channels % sizes.groups == 0;
    };
    const auto runs = [](const PaperSchedule& schedule) {
        return within(schedule.epochs, 1000) && within(schedule.batch, 1000) &&
               within(schedule.crops_per_epoch / schedule.batch, 1'000'000);
    };
    return within(sizes.codes, full.codes) && within(sizes.code_dimensions, full.code_dimensions) &&
           within(sizes.groups, full.groups) && std::ranges::all_of(sizes.encoder_channels, fits) &&
           std::ranges::all_of(sizes.decoder_channels, fits) &&
           within(sizes.encoder_blocks, full.encoder_blocks) &&
           within(sizes.decoder_blocks, full.decoder_blocks) &&
           within(sizes.embedding_channels, full.embedding_channels) &&
           within(sizes.condition_channels, full.condition_channels) &&
           within(sizes.width, full.width) && within(sizes.layers, full.layers) &&
           within(sizes.heads, full.heads) && sizes.width % sizes.heads == 0 &&
           runs(sizes.tokenizer) && runs(sizes.transformer);
}

bool is_plausible(const Architecture& architecture) {
    return std::visit([](const auto& sizes) { return is_plausible(sizes); }, architecture);
}

bool is_plausible(const Finish& finish) {
    return std::abs(finish.sharpening) + std::abs(finish.speck_height) + std::abs(finish.offset) <
               1e4 &&
           std::ranges::all_of(finish.shifts, [](double shift) { return std::abs(shift) <= 0.5; });
}

bool is_plausible(const CellStatistics& cells) {
    const Variogram& variogram = cells.variogram;
    return !cells.quantiles.empty() && std::ranges::is_sorted(cells.quantiles) &&
           cells.quantiles.front() >= 0 && cells.quantiles.back() <= 1 && variogram.nugget >= 0 &&
           variogram.nugget <= 1 && variogram.horizontal_range > 0 && variogram.vertical_range > 0;
}

bool are_finite(const StoredTensors& weights) {
    return std::ranges::all_of(weights, [](const auto& entry) {
        return std::ranges::all_of(entry.second.values,
                                   [](float value) { return std::isfinite(value); });
    });
}

/// Format 1 has one level, knows only porosity, and guards only the range of single cells.
void migrate_format_1(std::map<std::string, std::string>& metadata) {
    const auto add = [&](const char* key, const Record& more) {
        Record record = Record::parse(metadata[key]);
        record.update(more);
        metadata[key] = to_text(record);
    };
    add("architecture", {{"levels", 1}, {"cell_properties", false}});
    add("cell_porosity", {{"lowest_sustained", 0}, {"highest_sustained", 1}});
    add("training", {{"layouts", Record::array()}});
    metadata["layout_temperature"] = "1";
    metadata["verdict"] = to_json(Verdict());
}

Model parse(TensorFile& file, const Path& source) {
    auto& metadata = file.metadata;
    if (metadata["format"] != format_name) {
        throw InputError("{} is a safetensors file, but not an Arenite model.", source);
    }
    const int version = Record::parse(metadata["format_version"]).get<int>();
    if (version > format_version) {
        throw InputError(
            "{} was saved by a newer Arenite, in model format {}. This one reads format {}.",
            source, metadata["format_version"], format_version);
    }
    if (version < 2) {
        migrate_format_1(metadata);
    }
    Model model;
    model.architecture = preset_named(metadata["preset"]);
    std::visit([&](auto& sizes) { Record::parse(metadata["architecture"]).get_to(sizes); },
               model.architecture);
    model.voxel_m = Record::parse(metadata["voxel_um"]).get<double>() * units::micrometre;
    Record::parse(metadata["cell_porosity"]).get_to(model.cells);
    Record::parse(metadata["temperature"]).get_to(model.temperature);
    Record::parse(metadata["layout_temperature"]).get_to(model.layout_temperature);
    const Record verdict = Record::parse(metadata["verdict"]);
    model.verdict = {verdict.at("outcome"), verdict.at("advice")};
    Record::parse(metadata["finish"]).get_to(model.finish);
    if (metadata.contains("cell_voxels")) {
        Record::parse(metadata["cell_voxels"]).get_to(model.cell_side);
    }
    require_cell_side(model.cell_side, text("{}", source));
    if (metadata.contains("grain_size_powers")) {
        Record::parse(metadata["grain_size_powers"]).get_to(model.grain_size_powers);
    }
    if (metadata.contains("microporosity")) {
        model.micro = from_json<Microporosity>(metadata["microporosity"]);
        Record::parse(metadata["solid_logit"]).get_to(model.solid_logit);
    }
    model.credits = metadata["credits"];
    Record::parse(metadata["training"]).get_to(model.training);
    if (metadata.contains("training_rock")) {
        try {
            model.training_rock = from_json<RockSummary>(metadata["training_rock"]);
        } catch (const InputError& error) {
            throw InputError("{} is damaged: in its training rock, {}.", source, error.what());
        }
    }
    model.weights = std::move(file.tensors);
    require_voxel_size(model.voxel_m);
    if (!is_plausible(model.architecture) || model.weights.empty() || !is_plausible(model.finish) ||
        !is_plausible(model.cells) || model.layout_temperature < 0.1 ||
        std::ranges::any_of(
            model.grain_size_powers, [](double power) { return std::abs(power) > 4; }) ||
        std::abs(model.solid_logit) > 1e4 || !are_finite(model.weights)) {
        throw InputError("{} is damaged: its sizes or weights are out of range.", source);
    }
    return model;
}

} // namespace

std::vector<std::string> rock_types(const Model& model) {
    std::vector<std::string> names = model.training.sources;
    names.resize(knows_cell_properties(model.architecture)
                     ? std::min(std::ssize(names), max_rock_types)
                     : 1);
    return names;
}

std::string fingerprint(const Model& model) {
    Fingerprint fingerprint;
    for (const auto& [key, tensor] : model.weights) {
        fingerprint.add(std::span(tensor.values));
    }
    Record values{model.finish, model.temperature, model.cells.mean};
    if (!model.training.layouts.empty()) {
        values.push_back(model.layout_temperature);
    }
    if (knows_cell_properties(model.architecture)) {
        values.push_back(model.grain_size_powers);
    }
    if (model.micro.porosity) {
        values.push_back({*model.micro.porosity, model.solid_logit});
    }
    const std::string settings = to_text(values);
    return fingerprint.add(std::span(settings)).hex();
}

TensorFile to_tensor_file(const Model& model) {
    const auto sizes =
        std::visit([](const auto& each) { return Record(each); }, model.architecture);
    TensorFile file{model.weights,
                    {{"format", format_name},
                     {"format_version", text("{}", format_version)},
                     {"preset", preset_name(model.architecture)},
                     {"architecture", to_text(sizes)},
                     {"voxel_um", text("{}", to_micrometres(model.voxel_m))},
                     {"cell_voxels", text("{}", model.cell_side)},
                     {"cell_porosity", to_text(Record(model.cells))},
                     {"temperature", to_text(model.temperature)},
                     {"layout_temperature", to_text(model.layout_temperature)},
                     {"verdict", to_json(model.verdict)},
                     {"finish", to_text(Record(model.finish))},
                     {"grain_size_powers", to_text(Record(model.grain_size_powers))},
                     {"credits", model.credits},
                     {"training", to_text(Record(model.training))}}};
    if (model.micro.porosity) {
        file.metadata["microporosity"] = to_json(model.micro);
        file.metadata["solid_logit"] = to_text(model.solid_logit);
    }
    if (model.training_rock) {
        file.metadata["training_rock"] = to_json(*model.training_rock);
    }
    return file;
}

Model from_tensor_file(TensorFile file, const Path& source) {
    try {
        return parse(file, source);
    } catch (const Record::exception&) {
        throw InputError("{} is damaged: its description is incomplete.", source);
    }
}

Model load_model(const Path& path) {
    return from_tensor_file(read_safetensors(path), path);
}

void save_model(const Path& path, const Model& model) {
    write_safetensors(path, to_tensor_file(model));
}

} // namespace arenite
