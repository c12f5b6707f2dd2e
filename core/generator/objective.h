#pragma once

#include "base/job.h"
#include "generator/batch.h"
#include "generator/optimiser.h"
#include "generator/training_set.h"

namespace arenite {

/// What one stage of training minimises, and how.
class Objective {
public:
    virtual ~Objective() = default;

    /// For the network that this stage changes.
    virtual Optimiser make_optimiser() = 0;
    /// `done` is the share of the stage that is over, and `step` counts from 1.
    [[nodiscard]] virtual double learning_rate(Index step, double done) const = 0;
    /// Returns the loss on new crops of the learned rock, and leaves its gradient in the network.
    virtual double back_propagate(Index step, double done, const Job& job) = 0;
    /// The loss on crops of the held-out rock, which are the same at every call.
    virtual double held_out_loss() = 0;
    /// From now on a step takes the crops that it would on a CPU, if those differ.
    virtual void use_cpu_batch() {}
};

/// Keys that keep the streams of random draws apart.
enum CropStream : std::uint8_t { tokenizer_crops, transformer_crops, held_out_crops };

/// Cuts crops from scans that stay on the device, if each fits a quarter of its free memory.
class CropCutter {
public:
    explicit CropCutter(torch::Device device) : device_(device) {}

    /// [crop, z, y, x]
    Tensor draw(const RockSampler& rock, Index crops, Index side, Random& random) {
        if (device_.is_cpu()) { // several times quicker there than a tensor's flip
            return stack(crops, [&] { return to_tensor(rock.crop(side, random)); });
        }
        return stack(crops, [&] { return cut(rock.place(side, random)); });
    }

    /// [1, z, y, x]
    Tensor cut(const Crop& place) {
        Tensor& scan = scans_[place.pores];
        if (!scan.defined()) {
            const bool fits = device_.is_cuda() && static_cast<double>(place.pores->size()) <
                                                       free_gpu_bytes(device_.index()) / 4;
            scan = to_tensor(*place.pores).to(fits ? device_ : torch::Device(torch::kCPU));
        }
        std::vector<Index> flipped;
        for (const Axis axis : all_axes) {
            if (place.flipped[axis]) {
                flipped.push_back(1 + static_cast<Index>(axis));
            }
        }
        const Tensor cube = crop(scan, place.box).flip(flipped).to(device_);
        return place.turned ? cube.transpose(2, 3) : cube;
    }

private:
    template <typename Make>
    static Tensor stack(Index crops, const Make& make) {
        std::vector<Tensor> batch(crops);
        std::ranges::generate(batch, make);
        return torch::cat(batch).contiguous();
    }

    torch::Device device_;
    std::map<const PoreMask*, Tensor> scans_;
};

/// [b, z, y, x] → the porosity of each cube of `side` voxels
inline Tensor cube_porosity(const Tensor& pores, Index side) {
    return space_to_depth(pores.unsqueeze(-1), side).mean(-1, false, torch::kFloat);
}

inline double backward(const Tensor& loss) {
    loss.backward();
    return loss.item<double>();
}

} // namespace arenite
