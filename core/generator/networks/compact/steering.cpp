#include "generator/networks/compact/steering.h"

namespace arenite {

namespace {

/// The 64 sparse tokens are only a sample of a cell, so they may miss its porosity by this much.
constexpr double free_miss = 0.03;
/// In nats for a unit of porosity. More would force tokens that their neighbours rule out.
constexpr double max_tilt = 4;
constexpr double max_step = 1.5;
constexpr int newton_steps = 4;

/// The mean porosities of a cell's undrawn sparse tokens that keep it on course.
std::pair<double, double> course_of(Point cell, const TokenGrid& known, double porosity,
                                    const std::vector<float>& code_porosity) {
    double sparse = 0;
    double unknown = 0;
    double drawn = 0;
    for_each_point(Box{cell, cell + Point{1, 1, 1}} * Level().cell_tokens(), [&](Point at) {
        if (Level().pass_of(at) < sparse_passes) {
            ++sparse;
            unknown += known[at] == unknown_token ? 1 : 0;
            drawn += known[at] == unknown_token ? 0 : code_porosity[known[at]];
        }
    });
    return {((porosity - free_miss) * sparse - drawn) / unknown,
            ((porosity + free_miss) * sparse - drawn) / unknown};
}

} // namespace

void steer_sparse_pass(const Tensor& logits, std::span<const Point> places, const TokenGrid& known,
                       const PorosityGrid& grid, const std::vector<float>& code_porosity) {
    std::map<Index, std::vector<Index>> rows_of_cell;
    for (Index row = 0; row < std::ssize(places); ++row) {
        rows_of_cell[offset_of(places[row] / Level().cell_tokens(), grid.shape())].push_back(row);
    }
    const Tensor porosity = at::tensor(code_porosity).to(logits.device());
    std::vector<float> tilts(places.size());
    const auto tilted = [&] {
        // Not addr(), which mixed precision would round to bfloat16.
        return logits.addcmul(at::tensor(tilts).to(logits.device()).unsqueeze(1), porosity);
    };
    std::map<Index, double> aims;
    for (int step = 0; step < newton_steps; ++step) {
        const Tensor odds = tilted().softmax(1);
        const Tensor means = (odds * porosity).sum(1).cpu();
        const Tensor variances = (odds * porosity.square()).sum(1).cpu() - means.square();
        for (const auto& [cell, rows] : rows_of_cell) {
            double mean = 0;
            double variance = 1e-6;
            for (const Index row : rows) {
                mean += means.data_ptr<float>()[row] / static_cast<double>(rows.size());
                variance += variances.data_ptr<float>()[row] / static_cast<double>(rows.size());
            }
            if (step == 0) {
                const auto [least, most] =
                    course_of(point_at(cell, grid.shape()), known, grid[cell], code_porosity);
                aims[cell] = std::clamp(mean, least, most);
            }
            // The variance is the slope of the mean against the tilt.
            const double change = std::clamp((aims[cell] - mean) / variance, -max_step, max_step);
            for (const Index row : rows) {
                tilts[row] =
                    static_cast<float>(std::clamp(tilts[row] + change, -max_tilt, max_tilt));
            }
        }
    }
    logits.copy_(tilted());
}

} // namespace arenite
