#pragma once

#include "generator/compact/tokenizer.h"
#include "generator/compact/transformer.h"
#include "generator/networks.h"

namespace arenite {

class CompactNetworks final : public Networks {
public:
    explicit CompactNetworks(const CompactSizes& sizes)
        : codes_(sizes.codes), tokenizer_(register_module("tokenizer", Tokenizer(sizes))),
          transformer_(register_module("transformer", Transformer(sizes))) {}

    Tokenizer& tokenizer() { return tokenizer_; }
    Transformer& transformer() { return transformer_; }

    // objectives.cpp

    /// Binary cross-entropy of the voxels after a round trip through the tokens.
    std::unique_ptr<Objective> tokenizer_objective(const TrainingSet& set,
                                                   const TrainingRecord& run) override;
    /// Cross-entropy of hidden tokens, mostly hidden as the passes of sampling hide them.
    std::unique_ptr<Objective> transformer_objective(const TrainingSet& set,
                                                     const TrainingRecord& run) override;

    // calibration.cpp

    /// Sets the temperature and the finish so that a generated cube has the surface and the Euler
    /// number of cubes of the learned rock.
    void calibrate(Model& model, const TrainingSet& set, Index max_cells, const Job& job) override;

    // sampler.cpp

    /// Each pass slides the window over the whole volume.
    void draw(TokenGrid& tokens, const PorosityGrid& grid, const Sampling& options,
              const Job& job) override;
    Tensor predict(const TokenGrid& tokens, const PorosityGrid& grid) override;

    // tiles.cpp

    [[nodiscard]] Index codes() const override { return codes_; }
    [[nodiscard]] Index tokens_per_cell() const override { return cell_tokens; }
    TokenGrid tokenise(const PoreMask& pores, const Job& job) override;
    /// The logits of pore for a box of tokens, as decoding the whole volume at once gives them.
    Array3<float> decode(const TokenGrid& tokens, const Box& box);
    /// Made tile by tile, with no seams.
    Array3<float> decode_layer(const TokenGrid& tokens, const Finish& finish, Index layer,
                               const Job& job) override;

private:
    Index codes_;
    Tokenizer tokenizer_;
    Transformer transformer_;
};

} // namespace arenite
