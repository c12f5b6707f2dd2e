#include "base/random.h"
#include "fuzz/parsers.h"
#include "io/logs/log_files.h"
#include "io/tables/grid_files.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

std::string mutated(std::string bytes, Random& random) {
    constexpr std::array pieces{"-", "\n",  ",",    "1e999", "99999999999", "\"", "~A\n",
                                " ", "nan", "\xff", "0"};
    for (Index edits = 1 + random.below(3); edits > 0 && !bytes.empty(); --edits) {
        const Index at = random.below(std::ssize(bytes));
        const Index kind = random.below(3);
        bytes.replace(at, random.below(4),
                      kind == 0   ? pieces.at(random.below(pieces.size()))
                      : kind == 1 ? std::string(1, static_cast<char>(random.next()))
                                  : "");
    }
    return bytes;
}

WellLog random_log(Random& random) {
    WellLog log{"A well", {}, {{"PHI", "V/V"}, {"GR", "gAPI"}}};
    for (Index row = 2 + random.below(50); row > 0; --row) {
        log.depth_m.push_back((log.depth_m.empty() ? 990 : log.depth_m.back()) +
                              static_cast<double>(1 + random.below(8)) / 4);
        log.curves[0].values.push_back(static_cast<double>(random.below(400) - 20) / 1000);
        log.curves[1].values.push_back(
            row > 1 && random.below(5) == 0 ? gap : static_cast<double>(random.below(200)));
    }
    return log;
}

class ParsersTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private Q_SLOTS:
    void any_mutation_is_parsed_or_refused() {
        Random random(1);
        for (const Parser& parser : all_parsers()) {
            for (const std::string& example : parser.examples) {
                QCOMPARE(parser.name + refusal_of([&] { parser.parse(example, scratch_.path()); }),
                         parser.name + std::string("(no InputError)"));
                for (int trial = 0; trial < 400; ++trial) {
                    refusal_of([&] { parser.parse(mutated(example, random), scratch_.path()); });
                }
            }
        }
    }

    void a_written_log_reads_back() {
        Random random(2);
        for (int trial = 0; trial < 60; ++trial) {
            const WellLog log = random_log(random);
            const Path path = scratch_ / (trial % 2 == 0 ? "log.las" : "log.csv");
            write_log(path, log);
            const WellLog read = read_log(path).log;
            QCOMPARE(read.depth_m, log.depth_m);
            QCOMPARE(read.curves.at(0).values, log.curves[0].values);
            QCOMPARE(read.curves.at(0).unit, "V/V");
            QVERIFY(std::ranges::equal(
                read.curves.at(1).values, log.curves[1].values,
                [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }));
        }
    }

    void a_written_grid_reads_back() {
        Random random(3);
        for (int trial = 0; trial < 20; ++trial) {
            PorosityGrid grid(point_at(random.below(64), {4, 4, 4}) + Point{1, 1, 1});
            std::ranges::generate(grid.values(), [&] { return random.uniform(); });
            write_grid(scratch_ / "grid.csv", grid);
            QCOMPARE(read_grid(scratch_ / "grid.csv").shape(), grid.shape());
            VERIFY_NEAR(mean_misfit(read_grid(scratch_ / "grid.csv"), grid), 0, 1e-9);
        }
        VERIFY_REFUSED("line 3", parse_grid_csv("z,y,x,porosity\n0,0,0,0.2\n0,0,0,0.3\n"));
    }
};

} // namespace

QTEST_APPLESS_MAIN(ParsersTest)
#include "parsers_test.moc"
