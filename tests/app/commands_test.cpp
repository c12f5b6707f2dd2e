#include "base/grid.h"
#include "io/tables/grid_files.h"
#include "io/volumes/volume_files.h"
#include "support/command.h"
#include "support/rocks.h"
#include "support/testing.h"

#include <QProcess>
#include <csignal>

using namespace arenite;
using namespace arenite::testing;

namespace {

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    QProcess process_;

    void start(const QString& arguments) {
        process_.setWorkingDirectory(scratch_.path().c_str());
        process_.start(QCoreApplication::applicationDirPath() + "/arenite-cli",
                       QProcess::splitCommand(arguments));
    }

    int status() {
        process_.waitForFinished(-1);
        return process_.exitStatus() == QProcess::NormalExit ? process_.exitCode() : -1;
    }

    Json run(const std::string& arguments) { return run_command(scratch_.path(), arguments); }

private Q_SLOTS:
    void initTestCase() {
        // 0 is pore here.
        const PoreMask pores = sphere_pack({64, 64, 128}, 9, 0.3, 1);
        write_volume(mask_where(pores.shape(), [&](Point at) { return pores[at] == 0; }),
                     {pores.shape()}, *volume_sink(scratch_ / "scan.npy"));
    }

    void the_main_job_runs_from_scan_to_curves() {
        run("convert scan.npy scan.tif --pore 0 --voxel-um 4");
        const Json scan = run("measure scan.tif --max-lag 9");
        QCOMPARE(scan["shape_zyx"].dump(), "[64,64,128]");
        QCOMPARE(scan["voxel_um"].get<double>(), 4.0);
        QCOMPARE(scan["s2"]["radial"].size(), 10U);
        VERIFY_NEAR(scan["porosity"].get<double>(), 0.3, 0.05);

        run("train scan.tif --out model.safetensors --steps 3");
        QVERIFY(!std::filesystem::exists(scratch_ / "model.safetensors.checkpoint"));
        run("grid --from-volume scan.tif --out grid.npy");
        run("generate --grid grid.npy --model model.safetensors --out rock.tif");
        const Json rock = run("measure rock.tif");
        QCOMPARE(rock["voxel_um"], scan["voxel_um"]);
        QCOMPARE(rock["pore_voxels"], scan["pore_voxels"]);

        const Json flow = run("flow scan.tif --axis x --csv kr.csv");
        QVERIFY(flow["percolates"].get<bool>());
        QCOMPARE_GT(flow["drainage"]["krg"].back().get<double>(), 0.9);
        QVERIFY(content_of(scratch_ / "kr.csv")
                    .starts_with("process,sw,pc_Pa,krw,krg\ndrainage,1,0,1,0\n"));
    }

    void the_demo_writes_layered_rock() {
        const Json demo = run("demo --out demo");
        QCOMPARE_GT(demo["k_mD"].get<double>(), 100);
        const PorosityGrid cells =
            cell_porosity(select_pores(read_scan(scratch_ / "demo/rock.tif"), {1}));
        VERIFY_NEAR(mean_misfit(cells, read_grid(scratch_ / "demo/grid.npy").porosity), 0, 1e-5);
        QCOMPARE(cells.shape(), (Shape{4, 4, 4}));
        QCOMPARE_GT((cells[Point{1, 0, 0}] - cells[0]), 0.05);
        QCOMPARE(run("doctor")["devices"][0]["name"], "cpu");
    }

    void the_manuals_tables_are_those_of_the_declarations() {
        const Path page = Path(__FILE__).parent_path() / "../../docs/options.md";
        QVERIFY2(run("manual")["markdown"].get<std::string>() + '\n' == content_of(page),
                 "Run ./dev manual.");
    }

    void sealed_rock_is_a_result() {
        const Json flow = run("flow scan.npy --pore 0 --voxel-um 4 --crop 0:64,0:1,0:1");
        QCOMPARE(flow["percolates"].get<bool>(), false);
        QCOMPARE(flow["k_mD"].get<double>(), 0.0);
    }

    void bad_input_gets_one_line_and_status_2_data() {
        QTest::addColumn<QString>("words");
        for (const auto& [arguments, words] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {"", "Give a command"},
                 {"measure absent.tif", "No such file"},
                 {"measure scan.npy --voxel-um 4", "--pore"},
                 {"flow scan.npy --pore 0", "--voxel-um"},
                 {"flow scan.npy --pore 0 --voxel-um nan", "voxel size"},
                 {"flow scan.npy --axis w", "--axis"},
                 {"flow scan.npy --receding-deg 120", "receding"},
                 {"measure scan.npy --crop 0:9,0:9", "--crop"},
                 {"convert scan.npy new.png --pore 0", ".tif"},
                 {"convert scan.npy ./scan.npy --pore 0", "replace an input"},
                 {"convert scan.npy new.tif --pore 5", "label 5"},
                 {"grid --cells 2,2,2 --porosity 20 --out new.npy", "fraction"},
                 {"grid --cells 9999,9999,9999 --porosity 0.2 --out new.npy", "limit"},
                 {"generate --grid scan.npy --out new.tif", "integers"},
                 {"generate --grid scan.npy --out new.tif --seed -1", "--seed"},
                 {"train scan.npy --pore 0 --voxel-um 4 --out new --minutes 0", "above zero"},
                 {"train scan.npy --pore 0 --voxel-um 4 --out new --resume", "no run to resume"},
                 {"train scan.npy --pore 0 --voxel-um 4 --out absent/new", "Cannot write"},
                 {"generate --rock scan.npy --out new.tif", "--region"},
                 {"generate --rock scan.npy --pore 0 --voxel-um 5.345 --region 0:1,0:1,0:3 --out "
                  "new.tif",
                  "must lie in the grid"},
                 {"flow scan.npy --pore 0 --voxel-um 4 --sg 0.2", "--sg does not apply"},
                 {"flow scan.npy --pore 0 --voxel-um 4 --csv new --vtp ./new", "Two outputs"},
                 {"edit absent.npy --edit lock --out new.npy", "Only a project"},
                 {"doctor --time 0", "--time"},
                 {"doctor --model scan.npy", "not a readable model"}}) {
            QTest::newRow(arguments) << words;
        }
    }

    void bad_input_gets_one_line_and_status_2() {
        QFETCH(const QString, words);
        const auto files = scratch_.files();
        start(QTest::currentDataTag());
        QCOMPARE(status(), 2);
        const QString message = process_.readAllStandardError();
        QVERIFY2(message.contains(words) && message.count('\n') == 1, qPrintable(message));
        QCOMPARE(process_.readAllStandardOutput(), "");
        QCOMPARE(scratch_.files(), files);
    }

    void an_interrupt_gives_130_and_no_output() {
        run("grid --cells 8,8,8 --porosity 0.2 --out large.npy");
        const auto files = scratch_.files();
        start("generate --grid large.npy --out large.tif");
        QTRY_VERIFY_WITH_TIMEOUT(scratch_.files() > files, 60000);
        ::kill(static_cast<pid_t>(process_.processId()), SIGINT);
        QCOMPARE(status(), 130);
        QCOMPARE(scratch_.files(), files);
    }
};

} // namespace

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
