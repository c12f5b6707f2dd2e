#include "generator/networks/batch.h"
#include "generator/networks/compact/networks.h"
#include "generator/networks/compact/steering.h"
#include "generator/networks/precision.h"

namespace arenite {

namespace {

/// An upper estimate of the activations and logits of a window.
constexpr double bytes_per_window = 500e6;

/// The tokens that one pass draws in some windows of one shape.
struct Targets {
    std::vector<Point> places;
    /// In the flattened batch.
    std::vector<Index> offsets;
    std::vector<float> draws;
    /// Where each run of targets ends. A run lies in one window, and is short enough for its logits
    /// to stay in a processor's cache.
    std::vector<Index> ends;
};

Targets targets_of(std::span<const Window> windows, Level level, const TokenGrid& known, int pass,
                   std::uint64_t seed, Index longest_run) {
    Targets targets;
    const auto end_run = [&](Index least) {
        if (std::ssize(targets.places) - (targets.ends.empty() ? 0 : targets.ends.back()) >=
            least) {
            targets.ends.push_back(std::ssize(targets.places));
        }
    };
    Index first = 0;
    for (const Window& window : windows) {
        const Shape shape = window.extent.shape() / level.stride();
        for_each_point(window.core, [&](Point at) {
            if (known[at] == unknown_token && level.pass_of(at) == pass) {
                targets.places.push_back(at);
                targets.offsets.push_back(
                    first + offset_of((at - window.extent.begin) / level.stride(), shape));
                targets.draws.push_back(static_cast<float>(
                    Random(seed, {at.z, at.y, at.x, pass + sampling_passes * level.number})
                        .uniform()));
                end_run(longest_run);
            }
        });
        first += count(shape);
        end_run(1);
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

/// The cells that a level's tokens cover, which must be whole blocks of the transformer's places.
Shape padded(Shape cells, Level level) {
    const Index unit = std::max<Index>(block_tokens * level.stride() / level.cell_tokens(), 1);
    return (cells + Point{1, 1, 1} * (unit - 1)) / unit * unit;
}

} // namespace

void CompactNetworks::draw_level(Level level, TokenGrid& tokens, const TokenGrid& parents,
                                 const Grid& grid, const Sampling& options, const Job& job) {
    const torch::NoGradGuard no_grad;
    const MixedPrecision precision(device());
    const std::vector<float> code_porosity = codebook(level)->porosities();
    const Head logits = head(level);
    std::vector<Window> windows = sliding_windows(tokens.shape(), level.stride());
    std::ranges::sort(windows, {}, [](const Window& window) {
        const Shape shape = window.extent.shape();
        return std::array{shape.z, shape.y, shape.x};
    });
    Batch batch = options.windows_at_once ? Batch(*options.windows_at_once)
                                          : Batch(device(), 1, 32, bytes_per_window);
    Index done = 0;
    for (int pass = level.first_pass(); pass < sampling_passes; ++pass) {
        // The sparse passes lay out the grains. Cooling them would favour the one code for solid
        // over the many for pore, and later passes could not win the porosity back.
        const bool sparse = !level.has_parents && pass < sparse_passes;
        const double temperature = sparse              ? 1
                                   : level.number == 0 ? options.temperature
                                                       : options.layout_temperature;
        // Every window sees the tokens as they stood before the pass, so their order is free.
        const TokenGrid known = tokens;
        const PassInput input{level,
                              known,
                              parents,
                              cell_conditions(level, known, grid, code_porosity),
                              options.mean_porosity,
                              level.phase_of(pass)};
        const auto draw_in = [&](std::span<const Window> some) {
            const auto [places, offsets, draws, ends] =
                targets_of(some, level, known, pass, options.seed, device().is_cpu() ? 512 : 32768);
            if (places.empty()) {
                return std::ssize(some);
            }
            std::vector<WindowBatch> inputs(some.size());
            std::ranges::transform(some, inputs.begin(),
                                   [&](const Window& each) { return input.window(each.extent); });
            const Tensor all = features(level, joined(inputs), at::tensor(offsets), job);
            for (Index begin = 0; const Index end : ends) {
                const Tensor odds = logits(all.slice(0, begin, end));
                if (sparse && level.number == 0) {
                    steer_sparse_pass(odds, std::span(places).subspan(begin, end - begin), known,
                                      grid.porosity, code_porosity);
                }
                for (const Index code : draw_codes(odds.div_(temperature),
                                                   std::span(draws).subspan(begin, end - begin))) {
                    tokens[places[begin++]] = static_cast<std::int16_t>(code);
                }
            }
            return std::ssize(some);
        };
        for (std::span<const Window> left = windows; !left.empty();) {
            job.report(done, (sampling_passes - level.first_pass()) * std::ssize(windows));
            const Index drawn = batch.run([&](Index size) { return draw_in(alike(left, size)); });
            left = left.subspan(drawn);
            done += drawn;
        }
    }
}

TokenGrid CompactNetworks::draw(const TokenLevels& known, const Grid& grid, const Sampling& options,
                                const Job& job) {
    TokenGrid parents;
    for (Index number = sizes_.levels - 1; number >= 0; --number) {
        const Grid cells = resized(grid, padded(grid.shape(), level(number)));
        TokenGrid tokens(cells.shape() * level(number).cell_tokens(), unknown_token);
        if (!known.empty()) {
            tokens.paste(known.at(number), {});
        }
        const auto levels = static_cast<double>(sizes_.levels);
        const double before = 1 - static_cast<double>(number + 1) / levels;
        draw_level(level(number), tokens, parents, cells, options,
                   job.part(before, before + 1 / levels));
        parents = std::move(tokens);
    }
    return parents;
}

Tensor CompactNetworks::predict(const TokenGrid& tokens, const PorosityGrid& grid) {
    const torch::NoGradGuard no_grad;
    const MixedPrecision precision(device());
    const Level finest = level(0);
    TokenGrid known = tokens;
    for_each_point(known.shape(), [&](Point at) {
        known[at] = finest.pass_of(at) >= sparse_passes ? unknown_token : known[at];
    });
    const TokenGrid parents(tokens.shape() / 2);
    const PassInput input{
        finest,  known,
        parents, cell_conditions(finest, known, grid, codebook(finest)->porosities()),
        grid[0], finest.phase_of(sparse_passes)};
    return head(finest)(features(finest, input.window({{}, known.shape()}),
                                 at::arange(count(known.shape() / finest.stride()))));
}

} // namespace arenite
