#include "base/grid.h"
#include "morphology/chords.h"
#include "morphology/connectivity.h"
#include "morphology/distance_map.h"
#include "morphology/maximal_balls.h"
#include "morphology/minkowski.h"
#include "morphology/segmentation.h"
#include "morphology/simple_point.h"
#include "morphology/two_point.h"
#include "support/real_rock.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <numbers>

using namespace arenite;
using namespace arenite::testing;

namespace {

double radius_from(Point centre, Point at) {
    return std::hypot(at.z - centre.z, at.y - centre.y, at.x - centre.x);
}

/// Radial S2 from every offset, one pair at a time.
std::vector<double> radial_by_definition(const PoreMask& pores, Index max_lag) {
    std::vector<double> both(max_lag + 1);
    std::vector<double> pairs(max_lag + 1);
    for_each_point(pores.shape(), [&](Point from) {
        for_each_point(grown({from, from + Point{1, 1, 1}}, max_lag, pores.shape()), [&](Point to) {
            if (const Index lag = std::lround(radius_from(from, to)); lag <= max_lag) {
                both[lag] += pores[from] * pores[to];
                ++pairs[lag];
            }
        });
    });
    std::ranges::transform(both, pairs, both.begin(), std::divides());
    return both;
}

class MeasuresTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void maximal_balls_give_the_local_thickness_by_its_definition() {
        const PoreMask pores = sphere_pack({20, 22, 37}, 5, 0.6, 4);
        const DistanceMap distances = distance_map(pores, Axis::y);
        Array3<int> expected(pores.shape());
        for_each_point(pores.shape(), [&](Point centre) {
            const int squared = distances[centre];
            const auto reach = static_cast<Index>(std::sqrt(squared));
            for_each_point(grown({centre, centre + Point{1, 1, 1}}, reach, pores.shape()),
                           [&](Point at) {
                               if (std::lround(std::pow(radius_from(centre, at), 2)) < squared) {
                                   expected[at] = std::max(expected[at], squared);
                               }
                           });
        });
        QCOMPARE(MaximalBalls(distances, {}).paint([&](Point at) { return distances[at]; }, {}),
                 expected);
    }

    void a_simple_point_changes_neither_the_clusters_nor_the_euler_number() {
        int simple = 0;
        for (std::uint64_t seed = 0; seed < 600; ++seed) {
            PoreMask set = noise({3, 3, 3}, 0.6, seed);
            set[13] = 1;
            std::uint32_t bits = 0;
            for (unsigned bit = 0; bit < 27; ++bit) {
                bits |= std::uint32_t{set[bit]} << bit;
            }
            const auto topology = [&] {
                PoreMask padded({5, 5, 5});
                padded.paste(set, {1, 1, 1});
                return std::pair(PoreClusters(padded).count(), euler_number(padded));
            };
            const auto before = topology();
            set[13] = 0;
            const bool lone = topology().first < before.first;
            QVERIFY(!is_simple_point(bits) || lone || topology() == before);
            simple += is_simple_point(bits) ? 1 : 0;
        }
        QVERIFY(simple > 100 && simple < 500);
    }

    void berea_equals_its_reference_counts() {
        SKIP_WITHOUT_DATA();
        const Json exact = reference_of("berea_400")["exact"];
        const Rock berea = real_rock("berea_400");
        const PoreMask& pores = berea.pores();
        QCOMPARE(count_pores(pores, {{}, pores.shape()}), exact["pore_voxels"].get<Index>());
        const PoreClusters clusters(pores);
        QCOMPARE(clusters.count(), exact["clusters_6_connected"].get<Index>());
        QCOMPARE(clusters.spanning_voxels(Axis::z), exact["connected_z_voxels"].get<Index>());
        const TwoPointCurves s2 = two_point_probability(pores);
        for (const Axis axis : all_axes) {
            for (int lag = 0; lag <= 64; ++lag) {
                QCOMPARE(std::llround(s2.along[axis][lag] * 400 * 400 * (400 - lag)),
                         exact["s2_pair_counts_lag_0_to_64"][name(axis)][lag].get<Index>());
            }
        }
    }

    void radial_s2_of_a_small_volume_follows_the_definition() {
        const PoreMask pores = noise({9, 11, 70}, 0.4, 2);
        const TwoPointCurves s2 = two_point_probability(pores, 20);
        QCOMPARE(s2.along.z.size(), 9U);
        QCOMPARE(s2.along.x.size(), 21U);
        QCOMPARE(s2.radial, radial_by_definition(pores, 8));
    }

    void overlapping_spheres_meet_their_closed_forms() {
        // S2 = φ^(union of two spheres / one sphere), and surface = −3 φ ln φ / R.
        constexpr double radius = 8;
        const PoreMask pores = sphere_pack({220, 220, 220}, radius, 0.35, 3);
        const double phi = porosity(pores);
        const std::vector<double> s2 = two_point_probability(pores, 24).radial;
        for (int lag = 4; lag <= 24; ++lag) {
            const double apart = std::min(lag / radius, 2.0);
            VERIFY_NEAR(s2[lag], std::pow(phi, 1 + 0.75 * apart - std::pow(apart, 3) / 16), 0.003);
        }
        // The cusps between spheres are thinner than a voxel, so the surface needs larger ones.
        const PoreMask finer = sphere_pack({260, 260, 260}, 3 * radius, 0.35, 3);
        VERIFY_CLOSE(specific_surface(finer), -porosity(finer) * std::log(porosity(finer)) / radius,
                     0.05);
    }

    void chords_of_independent_voxels_are_geometric() {
        const PoreMask pores = noise({30, 100, 200}, 0.75, 5);
        for (const Axis axis : all_axes) {
            const ChordLengths chords = chord_lengths(pores, axis);
            VERIFY_CLOSE(chords.mean, 4, 0.015);
            VERIFY_NEAR(chords.share[3], 0.25 * 0.75 * 0.75, 0.004);
        }
        QVERIFY(chord_lengths(PoreMask({3, 3, 3}, 1), Axis::x).share.empty());
    }

    void a_ball_has_its_area() {
        const PoreMask ball =
            mask_where({99, 99, 99}, [](Point at) { return radius_from({49, 49, 49}, at) < 30.2; });
        VERIFY_CLOSE(specific_surface(ball) * 99 * 99 * 99, 4 * std::numbers::pi * 30.2 * 30.2,
                     0.025);
        QCOMPARE(specific_surface(PoreMask({4, 4, 4}, 1)), 0.0);
    }

    void euler_numbers_of_known_bodies() {
        const auto body = [](auto is_pore) {
            return euler_number(mask_where({31, 31, 31}, is_pore));
        };
        constexpr Point centre{15, 15, 15};
        QCOMPARE(body([](Point) { return true; }), 1);
        QCOMPARE(body([&](Point at) { return std::abs(radius_from(centre, at) - 10) < 3; }), 2);
        QCOMPARE(body([](Point at) {
                     return std::hypot(std::hypot(at.y - 15, at.x - 15) - 10, at.z - 15) < 4;
                 }),
                 0);
        // Voxels that share only a corner are apart.
        QCOMPARE(body([](Point at) { return at.z == at.y && at.y == at.x; }), 31);
    }

    void only_clusters_that_touch_both_faces_span() {
        const PoreMask pores = mask_where({5, 6, 7}, [](Point at) {
            return (at.z == 1 && at.y == 1) || (at.y == 4 && at.x == 4 && at.z < 4);
        });
        const PoreClusters clusters(pores);
        QCOMPARE(clusters.count(), 2);
        QCOMPARE(clusters.spanning_voxels(Axis::x), 7);
        QCOMPARE(clusters.spanning_voxels(Axis::z), 0);
        QCOMPARE(clusters.spanning_pores(Axis::x),
                 mask_where({5, 6, 7}, [](Point at) { return at.z == 1 && at.y == 1; }));
    }

    void the_distance_map_equals_a_search_of_all_solid() {
        for (const Axis open : all_axes) {
            const PoreMask pores = noise({13, 17, 41}, 0.99, static_cast<int>(open));
            std::vector<Point> solid;
            for_each_point(Box{{-1, -1, -1}, pores.shape() + Point{1, 1, 1}}, [&](Point at) {
                if (at[open] >= 0 && at[open] < pores.shape()[open] &&
                    (!Box{{}, pores.shape()}.contains(at) || pores[at] == 0)) {
                    solid.push_back(at);
                }
            });
            DistanceMap expected(pores.shape(), max_distance_squared);
            for_each_point(pores.shape(), [&](Point at) {
                for (const Point& other : solid) {
                    expected[at] = std::min<Index>(
                        expected[at], std::lround(std::pow(radius_from(at, other), 2)));
                }
            });
            QCOMPARE(distance_map(pores, open), expected);
        }
    }

    void otsu_parts_two_bands_of_grey() {
        const PoreMask pores = noise({8, 8, 8}, 0.3, 4);
        Array3<std::uint16_t> grey(pores.shape());
        for (Index voxel = 0; voxel < grey.size(); ++voxel) {
            grey[voxel] = (pores[voxel] == 1 ? 9000 : 20000) + voxel * 7;
        }
        QCOMPARE(segment({grey}, find_threshold(GreyHistogram({grey}), Polarity::dark_pores),
                         Polarity::dark_pores),
                 pores);
        VERIFY_REFUSED("single value",
                       find_threshold(GreyHistogram({PoreMask({2, 2, 2})}), Polarity::dark_pores));
    }
};

} // namespace

QTEST_APPLESS_MAIN(MeasuresTest)
#include "measures_test.moc"
