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
            Grid grid = PorosityGrid(point_at(random.below(64), {4, 4, 4}) + Point{1, 1, 1});
            for (const CellProperty& property : std::span(cell_properties).first(1 + trial % 3)) {
                std::ranges::generate((grid.*property.values).values(), [&] {
                    return property.nearest_allowed(property.highest * random.uniform());
                });
            }
            write_grid(scratch_ / "grid.csv", grid);
            const Grid read = read_grid(scratch_ / "grid.csv");
            QCOMPARE(read.shape(), grid.shape());
            for (const CellProperty& property : cell_properties) {
                VERIFY_NEAR(mean_misfit(read.*property.values, grid.*property.values), 0, 1e-8);
            }
        }
        VERIFY_REFUSED("line 3", parse_grid_csv("z,y,x,porosity\n0,0,0,0.2\n0,0,0,0.3\n"));
    }

    void a_grids_other_columns_are_read_or_named() {
        Warnings warnings;
        const Grid grid = parse_grid_csv(
            "z,y,x,Grain Size (-),porosity,grain_sise\n0,0,0,1.5,0.2,1\n", &warnings);
        QCOMPARE(grid.grain_size[0], 1.5);
        QVERIFY(warnings.lines().at(0).contains("\"grain_sise\""));
        VERIFY_REFUSED("unit of length",
                       parse_grid_csv("z,y,x,porosity,grain size (mm)\n0,0,0,0.2,0.6\n"));
        VERIFY_REFUSED("from 0.5 to 2",
                       require_valid(parse_grid_csv("z,y,x,porosity,grain_size\n0,0,0,0.2,250\n")));
        VERIFY_REFUSED("grain size", write_grid(scratch_ / "grid.npy", grid));
    }
};

} // namespace

QTEST_APPLESS_MAIN(ParsersTest)
#include "parsers_test.moc"
