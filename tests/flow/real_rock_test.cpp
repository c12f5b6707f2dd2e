#include "base/units.h"
#include "flow/network/extraction.h"
#include "flow/network/network_flow.h"
#include "flow/voxels/stokes.h"
#include "support/real_rock.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

class RealRockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { SKIP_WITHOUT_DATA(); }

    void berea_has_its_published_permeability_and_formation_factor() {
        const Rock berea = real_rock("berea_400");
        const Json published = reference_of("berea_400")["published"];
        for (const Axis axis : all_axes) {
            const SinglePhaseFlow flow = single_phase_flow(extract_network(berea, axis));
            VERIFY_CLOSE(flow.permeability_m2 / units::millidarcy,
                         published["k_mD"][name(axis)].get<double>(), 0.1);
            VERIFY_CLOSE(flow.formation_factor.value_or(0),
                         published["formation_factor"][name(axis)].get<double>(), 0.15);
        }
    }

    void the_network_agrees_with_stokes_data() {
        QTest::addColumn<bool>("resolved");
        QTest::newRow("bentheimer_512") << true;
        QTest::newRow("ketton_512") << true;
        QTest::newRow("fontainebleau_480") << false;
        QTest::newRow("berea_400") << false; // just: its throats are 1.99 voxels in radius
    }

    void the_network_agrees_with_stokes() {
        QFETCH(const bool, resolved);
        const Rock rock = real_rock(QTest::currentDataTag(), Box{{}, {300, 300, 300}});
        const SinglePhaseFlow flow = single_phase_flow(extract_network(rock, Axis::z));
        const double direct = solve_stokes(rock, Axis::z).permeability_m2;
        QCOMPARE(flow.controlling_radius >= resolved_radius, resolved);
        VERIFY_CLOSE(flow.permeability_m2, direct, 0.2);
        QEXPECT_FAIL("berea_400", "The published k lies 23% under Stokes; see docs/flow.md.",
                     Continue);
        QVERIFY(std::abs(flow.permeability_m2 / direct - 1) <= 0.15);
    }
};

} // namespace

QTEST_APPLESS_MAIN(RealRockTest)
#include "real_rock_test.moc"
