#include "generator/batch.h"
#include "generator/compact/networks.h"
#include "generator/compact/steering.h"
#include "generator/precision.h"

namespace arenite {

namespace {

/// The last pass of each round. A round draws its tokens independently, so a draft is less
/// coherent.
constexpr std::array full_rounds{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14};
constexpr std::array draft_rounds{3, 7, 10, 14};

/// An upper estimate of the activations and logits of a window.
constexpr double bytes_per_window = 500e6;

/// The tokens that one round draws in some windows of one shape.
struct Targets {
    std::vector<Point> places;
    /// In the flattened batch.
    std::vector<Index> offsets;
    std::vector<float> draws;
    /// Where the targets end, of each window that has some.
    std::vector<Index> ends;
};

Targets targets_of(std::span<const Window> windows, const TokenGrid& known, int last_pass,
                   std::uint64_t seed) {
    Targets targets;
    Index first = 0;
    for (const Window& window : windows) {
        const Shape shape = window.extent.shape();
        for_each_point(window.core, [&](Point at) {
            if (const int pass = pass_of(at); known[at] == unknown_token && pass <= last_pass) {
                targets.places.push_back(at);
                targets.offsets.push_back(first + offset_of(at - window.extent.begin, shape));
                targets.draws.push_back(
                    static_cast<float>(Random(seed, {at.z, at.y, at.x, pass}).uniform()));
            }
        });
        first += count(shape);
        if (std::ssize(targets.places) > (targets.ends.empty() ? 0 : targets.ends.back())) {
            targets.ends.push_back(std::ssize(targets.places));
        }
    }
    return targets;
}

/// The first of the windows, up to `size` of them, that have one shape.
std::span<const Window> alike(std::span<const Window> windows, Index size) {
    const auto other = std::ranges::find_if(windows, [&](const Window& window) {
        return window.extent.shape() != windows.front().extent.shape();
    });
    return windows.first(std::min(size, other - windows.begin()));
}

} // namespace

void CompactNetworks::draw(TokenGrid& tokens, const PorosityGrid& grid, const Sampling& options,
                           const Job& job) {
    const torch::NoGradGuard no_grad;
    const MixedPrecision precision(device());
    const Codebook& codebook = tokenizer_->codebook();
    const std::vector<float> code_porosity = codebook->porosities();
    std::vector<Window> windows = sliding_windows(tokens.shape());
    std::ranges::sort(windows, {}, [](const Window& window) {
        const Shape shape = window.extent.shape();
        return std::array{shape.z, shape.y, shape.x};
    });
    Batch batch = options.windows_at_once ? Batch(*options.windows_at_once)
                                          : Batch(device(), 1, 32, bytes_per_window);
    const std::span<const int> rounds =
        options.draft ? std::span<const int>(draft_rounds) : full_rounds;

    Index done = 0;
    for (const int last_pass : rounds) {
        // The sparse passes lay out the grains. Cooling them would favour the one code for solid
        // over the many for pore, and later passes could not win the porosity back.
        const double temperature = last_pass < sparse_passes ? 1 : options.temperature;
        // Every window sees the tokens as they stood before the round, so their order is free.
        const TokenGrid known = tokens;
        const Array3<CellCondition> cells = cell_conditions(known, grid, code_porosity);
        const auto draw_in = [&](std::span<const Window> some) {
            const auto [places, offsets, draws, ends] =
                targets_of(some, known, last_pass, options.seed);
            if (!places.empty()) {
                std::vector<WindowBatch> inputs;
                for (const Window& window : some) {
                    inputs.push_back(
                        window_input(known, cells, window.extent, options.mean_porosity));
                }
                const Tensor logits = transformer_->forward(joined(inputs), at::tensor(offsets),
                                                            codebook->vectors(), job);
                if (last_pass < sparse_passes) {
                    // Window by window, so that the size of the batch does not change the rock.
                    for (Index begin = 0; const Index end : ends) {
                        steer_sparse_round(logits.slice(0, begin, end),
                                           std::span(places).subspan(begin, end - begin), known,
                                           grid, code_porosity);
                        begin = end;
                    }
                }
                const std::vector<Index> codes = draw_codes(logits.div_(temperature), draws);
                for (std::size_t token = 0; token < places.size(); ++token) {
                    tokens[places[token]] = static_cast<std::int16_t>(codes[token]);
                }
            }
            return std::ssize(some);
        };
        for (std::span<const Window> left = windows; !left.empty();) {
            job.report(done, std::ssize(rounds) * std::ssize(windows));
            const Index drawn = batch.run([&](Index size) { return draw_in(alike(left, size)); });
            left = left.subspan(drawn);
            done += drawn;
        }
    }
}

Tensor CompactNetworks::predict(const TokenGrid& tokens, const PorosityGrid& grid) {
    const torch::NoGradGuard no_grad;
    const MixedPrecision precision(device());
    const Codebook& codebook = tokenizer_->codebook();
    TokenGrid known = tokens;
    for_each_point(known.shape(), [&](Point at) {
        known[at] = pass_of(at) > sampling_passes / 2 ? unknown_token : known[at];
    });
    const WindowBatch window = window_input(
        known, cell_conditions(known, grid, codebook->porosities()), {{}, known.shape()}, grid[0]);
    return transformer_->forward(window, at::arange(known.size()), codebook->vectors());
}

} // namespace arenite
