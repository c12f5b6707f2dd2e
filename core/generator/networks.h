#pragma once

#include "generator/device.h"
#include "generator/objective.h"
#include "generator/tokens.h"

namespace arenite {

/// One stage of a preset's training.
struct TrainingStage {
    const char* name;
    /// Where the stage lies in the run, as shares of its time.
    double from;
    double to;
    StageRecord TrainingRecord::* record;
    std::function<std::unique_ptr<Objective>(const TrainingSet&, const TrainingRecord&)> objective;
    /// The preset's own length, for a run that is given neither a time nor steps.
    std::optional<Index> steps = std::nullopt;
};

/// A model's two networks, on a device. Each preset implements this.
class Networks : public torch::nn::Module {
public:
    [[nodiscard]] StoredTensors weights() const;
    /// Throws InputError if they do not fit.
    void set_weights(const StoredTensors& weights);
    void move_to(Device device);
    [[nodiscard]] torch::Device device() const { return device_; }

    virtual std::unique_ptr<Objective> tokenizer_objective(const TrainingSet& set,
                                                           const TrainingRecord& run) = 0;
    virtual std::unique_ptr<Objective> transformer_objective(const TrainingSet& set,
                                                             const TrainingRecord& run) = 0;

    /// In their order: the tokenizer, and then the transformer, unless a preset says otherwise.
    virtual std::vector<TrainingStage> stages();
    /// Fits what the model needs beside its weights, on cubes of up to `max_cells` a side.
    virtual void calibrate(Model& /*model*/, const TrainingSet& /*set*/, Index /*max_cells*/,
                           const Job& /*job*/) {}
    /// New voxels for the cells `region` of `old`, in which every cell is to have the grid's
    /// porosity. Unless a preset says otherwise, the tokens inside the region are drawn again.
    virtual PoreMask regenerate(const Finish& finish, const PoreMask& old, const PorosityGrid& grid,
                                const Box& region, const Sampling& sampling, const Job& job);

    [[nodiscard]] virtual Index codes() const = 0;
    /// The tokens along a side of a cell.
    [[nodiscard]] virtual Index tokens_per_cell() const = 0;
    /// The rock must be a whole number of cells.
    virtual TokenGrid tokenise(const PoreMask& pores, const Job& job) = 0;
    /// Draws the unknown tokens so that they fit the known ones and the grid.
    virtual void draw(TokenGrid& tokens, const PorosityGrid& grid, const Sampling& options,
                      const Job& job) = 0;
    /// The logits of pore for one layer of cells along z.
    virtual Array3<float> decode_layer(const TokenGrid& tokens, const Finish& finish, Index layer,
                                       const Job& job) = 0;
    /// The transformer's logits for some of the tokens of 2³ cells, given others.
    virtual Tensor predict(const TokenGrid& tokens, const PorosityGrid& grid) = 0;

    /// Draws every token of the grid's rock.
    TokenGrid sample(const PorosityGrid& grid, const Sampling& options, const Job& job);

private:
    torch::Device device_ = torch::kCPU;
};

/// A model with no weights gets new ones, drawn from its training seed. Throws InputError if the
/// weights do not fit the architecture.
std::unique_ptr<Networks> make_networks(const Model& model, Device device);

/// One code for each row of logits, by inverting its distribution at the row's uniform draw.
std::vector<Index> draw_codes(const Tensor& logits, const std::vector<float>& draws);

} // namespace arenite
