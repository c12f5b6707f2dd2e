#pragma once

#include "generator/device.h"
#include "generator/networks/objective.h"
#include "generator/networks/threshold.h"
#include "generator/tokens.h"

namespace arenite {

/// One stage of a preset's training.
struct TrainingStage {
    std::string name;
    /// Where the stage lies in the run, as shares of its time.
    double from;
    double to;
    std::function<StageRecord&(TrainingRecord&)> record;
    std::function<std::unique_ptr<Objective>(const TrainingSet&, const TrainingRecord&)> objective;
    /// The preset's own length, for a run that is given neither a time nor steps.
    std::optional<Index> steps = std::nullopt;
};

/// A model's networks, on a device. Each preset implements this.
class Networks : public torch::nn::Module {
public:
    [[nodiscard]] StoredTensors weights() const;
    /// Throws InputError if they do not fit.
    void set_weights(const StoredTensors& weights);
    void move_to(Device device);
    [[nodiscard]] torch::Device device() const { return device_; }

    /// That of the microporous phase, or 0 if the rock has two phases. Only the compact preset
    /// learns three.
    double micro_porosity = 0;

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
    /// porosity.
    PoreMask regenerate(const Model& model, const PoreMask& old, const Grid& grid,
                        const Box& region, const Sampling& sampling, const Job& job);

    [[nodiscard]] virtual Index codes() const = 0;
    /// The tokens along a side of a cell.
    [[nodiscard]] virtual Index tokens_per_cell() const = 0;
    /// The rock must be a whole number of cells.
    virtual TokenLevels tokenise(const PoreMask& pores, const Job& job) = 0;
    /// The finest tokens, drawn to fit the grid and the known ones, of which there may be none.
    virtual TokenGrid draw(const TokenLevels& known, const Grid& grid, const Sampling& options,
                           const Job& job) = 0;
    /// The logits of pore, on the device, for the layers of cells along z from `first` up to `end`.
    virtual Tensor decode_layers(const TokenGrid& tokens, const Finish& finish, Index first,
                                 Index end, const Job& job) = 0;
    /// The transformer's logits for some of the tokens of 2³ cells, given others.
    virtual Tensor predict(const TokenGrid& tokens, const PorosityGrid& grid) = 0;

    /// Gives the logits of the layers in turn, from any on. It decodes several at once where they
    /// are small, which saves the margins between them. The arguments must outlive it.
    std::function<Tensor(Index layer)> decoder(const TokenGrid& tokens, const Finish& finish,
                                               const Job& job);

private:
    torch::Device device_ = torch::kCPU;
};

/// A model with no weights gets new ones, drawn from its training seed. Throws InputError if the
/// weights do not fit the architecture.
std::unique_ptr<Networks> make_networks(const Model& model, Device device);

inline std::optional<MicroporousBand> band_of(const Model& model) {
    return model.micro.porosity ? std::optional(MicroporousBand{
                                      *model.micro.porosity, static_cast<float>(model.solid_logit)})
                                : std::nullopt;
}

inline Sampling sampling_of(const Model& model, std::uint64_t seed = 0) {
    return {seed, model.temperature, model.cells.mean, model.layout_temperature};
}

/// One code for each row of logits, by inverting its distribution at the row's uniform draw.
std::vector<Index> draw_codes(const Tensor& logits, std::span<const float> draws);

} // namespace arenite
