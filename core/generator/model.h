#pragma once

#include "base/cell_statistics.h"
#include "base/curves.h"
#include "generator/architecture.h"
#include "generator/finish.h"
#include "generator/safetensors.h"
#include "generator/verdict.h"

#include <optional>

namespace arenite {

struct StageRecord {
    Index steps = 0;
    double seconds = 0;
    /// For a token in the transformer's stage, in nats. For a voxel in the tokenizer's: in nats, or
    /// as a squared error in the paper preset.
    double first_held_out_loss = 0;
    double held_out_loss = 0;
};

struct TrainingRecord {
    std::vector<std::string> sources;
    std::string data_fingerprint;
    std::uint64_t seed = 0;
    std::string version;
    /// The fingerprint of the model that the run started from, if it did.
    std::string started_from;
    StageRecord tokenizer;
    StageRecord transformer;
    /// The transformers of the levels above the finest.
    std::vector<StageRecord> layouts;
};

/// A trained generator as plain data. It belongs to no device.
struct Model {
    Architecture architecture;
    double voxel_m = 0;
    /// The side of the cells that it was trained on, in voxels.
    Index cell_side = cell_voxels;
    CellStatistics cells;
    /// Below 1, unlikely tokens are drawn less often than the transformer predicts.
    double temperature = 1;
    /// The same for the levels above the finest.
    double layout_temperature = 1;
    Finish finish;
    /// The networks give less of a grain size than they are told, so they are told this power of
    /// it: the first below 1, and the second above.
    std::array<double, 2> grain_size_powers{1, 1};
    /// With a porosity, the model makes rock of three phases, and a cell's porosity is the total.
    Microporosity micro;
    /// With three phases: the finished logit below which rock is solid.
    double solid_logit = 0;
    std::string credits;
    TrainingRecord training;
    /// Absent from models of the cluster build, which cannot measure rock.
    std::optional<RockSummary> training_rock;
    /// On the held-out rock.
    Verdict verdict;
    StoredTensors weights;
};

/// The names of the scans that a grid's rock types 1, 2 and so on stand for.
std::vector<std::string> rock_types(const Model& model);

/// Identifies all that decides what the model generates.
std::string fingerprint(const Model& model);

TensorFile to_tensor_file(const Model& model);
/// Throws InputError, naming `source`, if the file is no model or one of a newer format.
Model from_tensor_file(TensorFile file, const Path& source);

Model load_model(const Path& path);
void save_model(const Path& path, const Model& model);

} // namespace arenite
