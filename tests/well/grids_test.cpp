#include "base/cell_statistics.h"
#include "support/real_rock.h"
#include "support/rocks.h"
#include "support/testing.h"
#include "well/grid_edits.h"
#include "well/laminae.h"
#include "well/porosity_field.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

/// Half of the mean squared difference between cells that are `lag` apart.
double semivariance(const PorosityGrid& grid, Point lag) {
    double sum = 0;
    const Shape starts = grid.shape() - lag;
    for_each_point(starts, [&](Point at) { sum += std::pow(grid[at + lag] - grid[at], 2); });
    return sum / 2 / static_cast<double>(count(starts));
}

double variance(const PorosityGrid& grid) {
    const double mean = mean_porosity(grid);
    double sum = 0;
    for (const double value : grid.values()) {
        sum += std::pow(value - mean, 2);
    }
    return sum / static_cast<double>(grid.size());
}

const CellStatistics uniform_cells{
    0.2, 0.1 / std::sqrt(12), 0.15, 0.25, {0.15, 0.2, 0.25}, {0, 4, 2}, {0.2}};
const Grid flat(PorosityGrid({3, 3, 5}, 0.2));
const Box all{{}, {3, 3, 5}};

class GridsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void simulated_grids_have_the_spread_and_variogram_of_real_scans() {
        SKIP_WITHOUT_DATA();
        for (const char* name : {"berea_400", "bentheimer_512", "ketton_512"}) {
            const Rock rock = real_rock(name);
            const PorosityGrid real = cell_porosity(rock.pores());
            const CellStatistics cells = cell_statistics({rock});
            constexpr std::array lags{Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1},
                                      Point{2, 0, 0}, Point{0, 2, 0}, Point{0, 0, 2}};
            constexpr int seeds = 100;
            double spread = 0;
            std::array<double, lags.size()> made{};
            for (std::uint64_t seed = 0; seed < seeds; ++seed) {
                const PorosityGrid grid =
                    simulate_grid(Grid(real), {mean_porosity(real)}, cells, {.seed = seed});
                VERIFY_NEAR(mean_porosity(grid), mean_porosity(real), 1e-6);
                spread += variance(grid) / seeds;
                std::ranges::transform(lags, made, made.begin(), [&](Point lag, double sum) {
                    return sum + semivariance(grid, lag) / seeds;
                });
            }
            VERIFY_CLOSE(std::sqrt(spread), std::sqrt(variance(real)), 0.1);
            for (std::size_t lag = 0; lag < lags.size(); ++lag) {
                VERIFY_CLOSE(std::sqrt(made.at(lag)), std::sqrt(semivariance(real, lags.at(lag))),
                             0.15);
            }
        }
    }

    void ranges_give_the_exponential_variogram() {
        for (const auto& [lag, range] :
             {std::pair(Point{1, 0, 0}, 2.0), {{0, 1, 0}, 4.0}, {{0, 0, 2}, 4.0}}) {
            double share = 0;
            for (std::uint64_t seed = 0; seed < 10; ++seed) {
                const PorosityGrid grid = simulate_grid(Grid(PorosityGrid({12, 12, 12})), {0.2},
                                                        uniform_cells, {.seed = seed});
                share += semivariance(grid, lag) / variance(grid) / 10;
            }
            VERIFY_NEAR(
                share, 1 - std::exp(-3 * static_cast<double>(lag.z + lag.y + lag.x) / range), 0.05);
        }
    }

    void dipping_layers_are_alike_along_the_dip() {
        const PorosityGrid grid =
            simulate_grid(Grid(PorosityGrid({16, 4, 16})), {0.2}, uniform_cells,
                          {.horizontal_range = 20,
                           .vertical_range = 1,
                           .bed_thickness = 2,
                           .dip = std::numbers::pi / 4});
        QCOMPARE_LT(semivariance(grid, {2, 0, 2}), 0.5 * semivariance(grid, {0, 0, 4}));
    }

    void locked_cells_stay_and_each_layer_meets_its_mean() {
        const Grid start = with_locks(filled(flat, {{}, {1, 1, 1}}, 0.4), {{}, {1, 1, 1}}, true);
        const std::vector means{0.25, 0.02, 0.6};
        const PorosityGrid grid = simulate_grid(start, means, uniform_cells);
        QCOMPARE(grid[0], 0.4);
        for (Index z = 0; z < 3; ++z) {
            VERIFY_NEAR(mean_porosity(grid.crop({{z, 0, 0}, {z + 1, 3, 5}})), means[z], 1e-6);
        }
        VERIFY_REFUSED("fraction", simulate_grid(flat, {1.2}, uniform_cells));
        for (const Grid& edited :
             {filled(start, all, 0.1), raised(start, all, 0.1), smoothed(start, all),
              graded(start, all, Axis::x, 0, 1), layered(start, all, Axis::z, 1, 0, 1),
              overlaid(start, {}, flat.porosity), resized(start, {1, 9, 1})}) {
            QVERIFY(edited.porosity[0] == 0.4 && edited.locked[0] == 1);
        }
    }

    void edits_give_their_closed_forms() {
        QCOMPARE((graded(flat, all, Axis::x, 0.1, 0.3).porosity[Point{2, 1, 3}]), 0.25);
        QCOMPARE((layered(flat, all, Axis::x, 2, 0.1, 0.3).porosity[Point{0, 0, 3}]), 0.3);
        QCOMPARE(raised(flat, all, -0.5).porosity[0], 0.0);
        const PorosityGrid blurred =
            smoothed(filled(flat, {{1, 1, 1}, {2, 2, 2}}, 0.8), all).porosity;
        QCOMPARE((blurred[Point{1, 1, 1}]), 0.5);
        QCOMPARE(mean_porosity(blurred), 0.2 + 0.6 / 45);

        PorosityGrid painted = flat.porosity;
        for (int again = 0; again < 3; ++again) {
            paint(painted, flat, {Axis::y, {1.5, 1.5, 2.5}, 2, true, 0.4});
        }
        QCOMPARE((painted[Point{1, 1, 2}]), 0.4);
        QCOMPARE((painted[Point{1, 1, 3}]), 0.3);
        QCOMPARE((painted[Point{1, 0, 2}]), 0.2);
    }

    void laminae_dip_as_asked_and_keep_the_trend() {
        const Grid plain = PorosityGrid({8, 3, 8}, 0.2);
        const Box whole{{}, plain.shape()};
        const Grid fining = graded(plain, whole, Axis::y, 0.8, 1.2, grain_size_property);
        const Laminae laminae{
            .thickness = 2, .dip_degrees = 45, .contrast = 2.25, .set_thickness = 4};
        const Grid dipping = laminated(fining, whole, laminae, grain_size_property);
        const Grid crossed = cross_bedded(plain, whole, laminae, grain_size_property);
        QCOMPARE(dipping.porosity, plain.porosity);
        for_each_point(Shape{7, 3, 7}, [&](Point at) {
            // At 45°, a lamina goes one cell along z for each along x.
            QCOMPARE(dipping.grain_size[at], (dipping.grain_size[at + Point{1, 0, 1}]));
            VERIFY_NEAR(std::abs(std::log(dipping.grain_size[at] / fining.grain_size[at])),
                        std::log(1.5), 1e-9);
            if (at.z == 3) {
                QCOMPARE(crossed.grain_size[at], 1 / 1.5);
            } else if (at.z < 3) {
                QCOMPARE((crossed.grain_size[at] * crossed.grain_size[at + Point{4, 0, 0}]), 1.0);
            }
        });
        QCOMPARE((dipping.grain_size[Point{0, 1, 0}] / dipping.grain_size[Point{3, 1, 0}]), 2.25);
    }

    void pasted_cells_are_porosities_or_refused() {
        const PorosityGrid cells = parse_cells("0,25\t30 %\r\n0.1\t1\r\n");
        QCOMPARE(std::vector(cells.values().begin(), cells.values().end()),
                 (std::vector{0.25, 0.3, 0.1, 1.0}));
        VERIFY_REFUSED("\"25\"", parse_cells("0.1\t25"));
        VERIFY_REFUSED("Row 2", parse_cells("0.1\t0.2\n0.1"));
    }
};

} // namespace

QTEST_APPLESS_MAIN(GridsTest)
#include "grids_test.moc"
