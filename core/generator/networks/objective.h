#pragma once

#include "base/job.h"
#include "generator/networks/batch.h"
#include "generator/networks/optimiser.h"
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
enum CropStream : std::uint8_t { tokenizer_crops, transformer_crops, held_out_crops, layout_crops };

/// Cuts crops from scans that stay on the device, if each fits a quarter of its free memory.
class CropCutter {
public:
    explicit CropCutter(torch::Device device) : device_(device) {}

    /// [crop, z, y, x]
    Tensor draw(const RockSampler& rock, Index crops, Index side, Random& random) {
        std::vector<Tensor> batch(crops);
        std::ranges::generate(batch, [&] { return cut(rock.varied_place(side, random)); });
        return torch::cat(batch);
    }

    /// [1, z, y, x]
    Tensor cut(const Crop& place) {
        if (device_.is_cuda() && !scans_.contains(place.pores) &&
            static_cast<double>(place.pores->size()) < free_gpu_bytes(device_.index()) / 4) {
            scans_[place.pores] = to_tensor(*place.pores).to(device_);
        }
        return scans_.contains(place.pores) ? gather(scans_.at(place.pores), place)
                                            : to_tensor(place.voxels()).to(device_);
    }

    /// The crop's voxels, from its scan as a tensor.
    static Tensor gather(Tensor scan, const Crop& place) {
        for (const Axis axis : all_axes) {
            scan = scan.index_select(1 + static_cast<Index>(axis),
                                     at::tensor(place.places[axis]).to(scan.device()));
        }
        return (place.turned ? scan.transpose(2, 3) : scan).contiguous();
    }

private:
    torch::Device device_;
    std::map<const PoreMask*, Tensor> scans_;
};

/// [b, z, y, x] → the porosity of each cube of `side` voxels
inline Tensor cube_porosity(const Tensor& pores, Index side) {
    // Whole slices are added first, as bytes, which is many times quicker than any other order.
    const Tensor columns =
        pores.unflatten(1, {-1, side}).sum(2, false, torch::kByte).to(torch::kFloat);
    return columns.unflatten(2, {-1, side}).sum(3).unflatten(3, {-1, side}).sum(4) /
           (side * side * side);
}

/// The same for labels, of which the microporous ones have `micro_porosity` unless that is 0.
inline Tensor cube_porosity(const Tensor& labels, Index side, double micro_porosity) {
    if (micro_porosity == 0) {
        return cube_porosity(labels, side);
    }
    return cube_porosity(labels == label_of(Phase::pore), side) +
           micro_porosity * cube_porosity(labels == label_of(Phase::microporous), side);
}

inline double backward(const Tensor& loss) {
    loss.backward();
    return loss.item<double>();
}

} // namespace arenite
