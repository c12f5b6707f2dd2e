#include "generator/networks/paper/networks.h"
#include "generator/networks/precision.h"

namespace arenite {

namespace {

/// An upper estimate of one crop's activations. They are why a batch's gradient is summed in parts.
constexpr double bytes_per_crop = 3e9;

/// Adam at a constant rate, on batches of the paper's size.
class PaperObjective : public Objective {
public:
    PaperObjective(PaperNetworks& networks, torch::nn::Module& network, PaperSchedule schedule,
                   const TrainingSet& set, Random stream, Index side)
        : networks_(networks), network_(network), schedule_(schedule), set_(set), stream_(stream),
          side_(side), cutter_(networks.device()),
          parts_(networks.device(), 1, schedule.batch, bytes_per_crop) {}

    Optimiser make_optimiser() final { return {network_, Optimiser::Method::adam}; }

    [[nodiscard]] double learning_rate(Index /*step*/, double /*done*/) const final {
        return schedule_.learning_rate;
    }

    double back_propagate(Index step, double done, const Job& job) final {
        const double epoch = std::floor(done * static_cast<double>(schedule_.epochs));
        network_.train();
        const double total = parts_.run([&](Index at_once) {
            Random random(Random(stream_).next(), {step});
            torch::manual_seed(random.next());
            network_.zero_grad();
            double sum = 0;
            for (Index first = 0; first < schedule_.batch; first += at_once) {
                job.check();
                const Index crops = std::min(at_once, schedule_.batch - first);
                sum += backward(loss(cutter_.draw(set_.learned, crops, side_, random), epoch) *
                                crops / schedule_.batch);
            }
            return sum;
        });
        network_.eval();
        return total;
    }

    double held_out_loss() final {
        const torch::NoGradGuard no_grad;
        Random random(0, {held_out_crops});
        double total = 0;
        for (Index crop = 0; crop < schedule_.batch; ++crop) {
            total += loss(cutter_.draw(set_.held_out, 1, side_, random), {}).item<double>();
        }
        return total / static_cast<double>(schedule_.batch);
    }

protected:
    /// `epoch` counts from 0, and is absent for the held-out loss.
    virtual Tensor loss(const Tensor& pores, std::optional<double> epoch) = 0;
    PaperNetworks& networks() { return networks_; }

private:
    PaperNetworks& networks_;
    torch::nn::Module& network_;
    PaperSchedule schedule_;
    const TrainingSet& set_;
    Random stream_;
    Index side_;
    CropCutter cutter_;
    Batch parts_;
};

class VqvaeObjective final : public PaperObjective {
public:
    using PaperObjective::PaperObjective;

private:
    Tensor loss(const Tensor& pores, std::optional<double> epoch) override {
        constexpr double weight_per_epoch = 0.02;
        constexpr double max_weight = 2;
        PaperVqvae& vqvae = networks().tokenizer();
        const Tensor latents =
            in_mixed_precision(pores.device(), [&] { return vqvae->encode(pores); });
        const Tensor codes =
            torch::embedding(vqvae->codebook(), nearest_codes(latents, vqvae->codebook()));
        const Tensor decoded = in_mixed_precision(
            pores.device(), [&] { return vqvae->decode(latents + (codes - latents).detach()); });
        const double weight = epoch ? std::min(weight_per_epoch * (*epoch + 1), max_weight) : 0;
        // The second term of the codebook loss is the commitment, whose β is 1.
        return torch::mse_loss(decoded, pores.to(torch::kFloat)) +
               weight * (torch::mse_loss(codes, latents.detach()) +
                         torch::mse_loss(latents, codes.detach()));
    }
};

class WindowObjective final : public PaperObjective {
public:
    using PaperObjective::PaperObjective;

private:
    Tensor loss(const Tensor& pores, std::optional<double> /*epoch*/) override {
        constexpr double last_cell_weight = 0.05;
        const Tensor cells = space_to_depth(pores.unsqueeze(-1), cell_voxels)
                                 .view({pores.size(0), -1, cell_voxels, cell_voxels, cell_voxels});
        std::vector<Tensor> of_cells;
        for (const Tensor& cell : cells.unbind(1)) {
            of_cells.push_back(networks().tokenise_cells(cell).flatten(1));
        }
        const Tensor tokens = torch::stack(of_cells, 1);
        const Tensor porosity = cube_porosity(pores, cell_voxels).flatten(1);
        const Tensor logits = in_mixed_precision(tokens.device(), [&] {
            return networks().transformer()(tokens.slice(1, 0, -1), porosity);
        });
        const Tensor losses = -logits.log_softmax(-1).gather(-1, tokens.unsqueeze(-1));
        return (1 - last_cell_weight) * losses.mean() +
               last_cell_weight * losses.select(1, -1).mean();
    }
};

} // namespace

std::unique_ptr<Objective> PaperNetworks::tokenizer_objective(const TrainingSet& set,
                                                              const TrainingRecord& run) {
    return std::make_unique<VqvaeObjective>(*this, *tokenizer_, sizes_.tokenizer, set,
                                            Random(run.seed, {tokenizer_crops}), cell_voxels);
}

std::unique_ptr<Objective> PaperNetworks::transformer_objective(const TrainingSet& set,
                                                                const TrainingRecord& run) {
    return std::make_unique<WindowObjective>(*this, *transformer_, sizes_.transformer, set,
                                             Random(run.seed, {transformer_crops}),
                                             2 * cell_voxels);
}

} // namespace arenite
