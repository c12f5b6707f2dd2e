// Each operation runs in the window, and then by command on the project that the window has saved.
#include "base/fields.h"
#include "base/npy.h"
#include "base/random.h"
#include "io/tables/grid_files.h"
#include "operations/import_scan.h"
#include "study/well/demo.h"
#include "support/command.h"
#include "support/rocks.h"
#include "support/user.h"
#include "ui/grid/grid_canvas.h"
#include "ui/plots/curve_plot.h"
#include "ui/tasks/well.h"

#include <QDoubleSpinBox>
#include <QTabWidget>

using namespace arenite;
using namespace arenite::testing;
using namespace arenite::ui;

namespace {

class SameAsCommandTest : public QObject {
    Q_OBJECT

    Scratch folder_;
    std::unique_ptr<User> user_;

    /// The item that the button has added.
    Item press(const QString& button) {
        user_->click(button);
        user_->wait();
        return user_->project().items.back();
    }

    /// SCAN, GRID, ROCK, MODEL and LOG stand for the current items.
    Json command(std::string arguments) {
        save_project(folder_ / "p.arenite", user_->project(), stamp_of(folder_ / "p.arenite"));
        for (const ItemKind kind : all_item_kinds) {
            const std::string word = QString(name(kind)).toUpper().toStdString();
            if (const std::size_t at = arguments.find(word); at < arguments.size()) {
                arguments.replace(at, word.size(), "p.arenite:" + user_->current(kind).id);
            }
        }
        return run_command(folder_.path(), arguments);
    }

    /// In its figures, its provenance and its warnings.
    static std::string difference(const Item& item, const Json& printed) {
        Json own = Json::parse(Fields::write(
            [&](Fields& field) { result_fields(field, const_cast<Result&>(item.origin)); }));
        if (item.kind == ItemKind::result) {
            own = Json::parse(result_json(*item.content));
            own.erase("files");
            own.erase("log_curves");
        }
        return own["warnings"] == printed.at("warnings")
                   ? first_difference(own, printed)
                   : "The warnings differ: " + printed.at("warnings").dump();
    }

    [[nodiscard]] bool holds_voxels_of(const std::string& file, const Item& item) const {
        return operations::import_scan(folder_ / file, {}).labels ==
               item.get<PackedRock>()->unpack().pores();
    }

    void export_as(const QString& button, const std::string& file) {
        user_->click(button);
        user_->name_file(folder_ / file);
        user_->wait();
    }

public:
    static void initMain() { prepare_for_tests(); }

private Q_SLOTS:
    void initTestCase() { user_ = std::make_unique<User>(); }
    void cleanupTestCase() { user_.reset(); }

    void a_grey_scan_is_imported() {
        const PoreMask pores = sphere_pack({70, 64, 128}, 10, 0.6, 1);
        Random random(1);
        Array3<double> grey(pores.shape());
        std::ranges::transform(pores.values(), grey.values().begin(), [&](std::uint8_t pore) {
            return (pore == 1 ? 60 : 160) + 20 * random.normal();
        });
        write_npy(folder_ / "grey.npy", grey);
        user_->drop(folder_ / "grey.npy");
        user_->wait();
        user_->type("voxel_um", "5.345");
        user_->type("crop_to_z", "66");
        user_->click("denoise");
        user_->wait();
        const Item scan = press("import");
        QVERIFY(!scan.origin.warnings.empty());
        QCOMPARE(difference(scan, command("convert grey.npy a.tif --voxel-um 5.345 --crop "
                                          "0:66,0:64,0:128 --denoise --threshold auto")),
                 "");
        QVERIFY(holds_voxels_of("a.tif", scan));
    }

    void a_log_is_imported() {
        write_file(folder_ / "a.csv", "depth,PHI (%)\n30,20\n30,22\n33,-999\n");
        user_->go_to(PageId::import);
        user_->drop(folder_ / "a.csv");
        user_->wait();
        user_->choose("reading_depth_unit", 2);
        user_->click("read_file");
        user_->wait();
        const Item log = user_->current(ItemKind::log);
        const Json printed = command("log a.csv --depth-unit ft");
        QCOMPARE(log.origin.warnings.lines().size(), 2U);
        QCOMPARE(difference(log, printed), "");
        QCOMPARE(printed.at("depth_m").get<std::vector<double>>(), log.get<WellLog>()->depth_m);
    }

    void grids_are_made() {
        user_->go_to(PageId::porosity);
        QCOMPARE(difference(press("grid_from_scan"),
                            command("grid --from-volume SCAN --model MODEL --out a.npy")),
                 "");
        QCOMPARE(read_grid(folder_ / "a.npy").porosity, user_->grid());
        user_->type("cells_zyx_y", "2");
        user_->type("porosity", "0.28");
        user_->type("seed", "5");
        const Item grid = press("new_grid");
        QVERIFY(!grid.origin.warnings.empty());
        QCOMPARE(
            difference(
                grid,
                command("grid --cells 1,2,2 --porosity 0.28 --seed 5 --model MODEL --out a.npy")),
            "");
        QCOMPARE(read_grid(folder_ / "a.npy").porosity, user_->grid());
    }

    void a_grid_is_edited_data() {
        QTest::addColumn<int>("edit");
        for (int edit = 0; const char* options :
                           {"set", "add", "smooth", "gradient --axis y", "layers --axis x",
                            "variability", "lock", "unlock", "resize --cells 1,2,3",
                            "laminae --property grain_size", "cross_beds --property grain_size"}) {
            QTest::newRow(options) << edit++;
        }
    }

    void a_grid_is_edited() {
        QFETCH(const int, edit);
        auto* canvas = user_->find<GridCanvas>("grid_canvas");
        user_->drag(canvas, canvas->square_of({0, 0, 1}).center().toPoint(),
                    canvas->square_of({0, 1, 1}).center().toPoint(), Qt::ShiftModifier);
        const Item before = user_->current(ItemKind::grid);
        command(text("edit GRID --model MODEL --edit {} {}", QTest::currentDataTag(),
                     edit != 8 ? "--region 0:1,0:2,1:2" : ""));
        user_->choose("property", edit > 8 ? 1 : 0);
        user_->choose("edit_edit", edit);
        if (edit == 3 || edit == 4) {
            user_->choose("edit_axis", edit - 2);
        } else if (edit == 8) {
            user_->type("edit_cells_zyx_x", "3");
        }
        press("apply");
        user_->choose("property", 0);
        const Grid after = *user_->current(ItemKind::grid).get<Grid>();
        QVERIFY(after != *before.get<Grid>());
        QVERIFY(after == *open_project(folder_ / "p.arenite").project.named(before.id).get<Grid>());
    }

    void rock_is_generated_and_a_region_again() {
        user_->type("cells_zyx_x", "2");
        press("resize");
        user_->go_to(PageId::generate);
        user_->type("seed", "9007199254740993"); // which no double holds
        user_->type("temperature", "0.9");
        const Item rock = press("generate");
        QCOMPARE(difference(rock, command("generate --grid GRID --model MODEL --seed "
                                          "9007199254740993 --temperature 0.9 --out a.tif")),
                 "");
        QVERIFY(holds_voxels_of("a.tif", rock));

        user_->go_to(PageId::porosity);
        user_->choose("edit_edit", 1);
        QTest::keyClick(user_->find("grid_canvas"), Qt::Key_Escape);
        press("apply");
        auto* canvas = user_->find<GridCanvas>("grid_canvas");
        const QPoint cell = canvas->square_of({0, 1, 0}).center().toPoint();
        user_->drag(canvas, cell, cell, Qt::ShiftModifier);
        const Json printed =
            command("generate --rock ROCK --region 0:1,1:2,0:1 --grid GRID --model MODEL --seed "
                    "9007199254740994 --temperature 0.9 --out a.tif");
        const Item again = press("regenerate");
        QVERIFY(!again.origin.warnings.empty());
        QCOMPARE(difference(again, printed), "");
        QVERIFY(holds_voxels_of("a.tif", again));
    }

    void rock_is_measured() {
        user_->go_to(PageId::check);
        user_->choose("reference", 1);
        user_->choose("axis", 2);
        user_->type("receding_deg", "20");
        user_->type("bound_water", "0.1");
        user_->click("more_settings");
        user_->type("max_lag", "9");
        user_->type("tolerance", "0.05");
        user_->type("realisations", "2");
        for (const auto& [button, arguments] :
             {std::pair("morphology", "measure ROCK --max-lag 9"),
              {"stokes", "flow ROCK --axis x --method stokes --tolerance 0.05"},
              {"validate", "validate SCAN --model MODEL --axis x --realisations 2 --out report"},
              {"check", "check ROCK --axis x --receding-deg 20 --bound-water 0.1"}}) {
            QCOMPARE(difference(press(button), command(arguments)), "");
        }
        QVERIFY(!user_->project().items.back().origin.warnings.empty());
        const double misfit = command(
            "check ROCK --reference SCAN --axis x --receding-deg 20 --bound-water 0.1")["misfits"]
                                                                                       ["kr"];
        user_->find<QTabWidget>("check_tabs")->setCurrentIndex(0);
        QCOMPARE(user_->find<CurvePlot>("kr_plot")->shown().title,
                 text("kᵣ · misfit {:.2g}", misfit));
        QCOMPARE(Json::parse(result_json(*press("subsamples").content))["representative_volume"],
                 command("flow ROCK --axis x --rev")["representative_volume"]);
        user_->trigger("run_devices");
        user_->wait();
        QCOMPARE(difference(user_->project().items.back(), command("doctor --model MODEL")), "");
    }

    void files_are_exported() {
        user_->window.bench().document.select(user_->current(ItemKind::rock).id);
        user_->go_to(PageId::exports);
        user_->choose("units", 1);
        user_->type("sg", "0.3");
        const std::string flow = "flow ROCK --axis x --receding-deg 20 --bound-water 0.1";
        command(flow + " --csv c.csv --vtp c.vtp --statoil c --fluids c.npy --sg 0.3");
        command(flow + " --table c.inc --units field");
        command("project p.arenite --out c.tif --export " + user_->current(ItemKind::rock).id);
        for (const auto& [button, extension] : {std::pair("kr.csv", ".csv"),
                                                {"export_network", ".vtp"},
                                                {"export_fluids", ".npy"},
                                                {"export_tables", ".inc"},
                                                {"export_volume", ".tif"}}) {
            export_as(button, text("w{}", extension));
            QVERIFY2(content_of(folder_ / text("w{}", extension)) ==
                         content_of(folder_ / text("c{}", extension)),
                     button);
        }
        user_->go_to(PageId::check);
        export_as("network_file", "c_node1.dat");
        QCOMPARE(difference(user_->project().items.back(),
                            command("flow --network c --receding-deg 20 --bound-water 0.1")),
                 "");
    }

    void a_well_gives_a_grid_and_a_study() {
        Document& document = user_->window.bench().document;
        const Item model = user_->current(ItemKind::model);
        const Item log = make_item(ItemKind::log, "Well", demo_log(*model.get<Model>()));
        StudySettings settings{demo_study().conditioning,
                               {{"Sand", 1502, 1521, model.id}},
                               1,
                               2,
                               {1, 2, 2},
                               12'345'678'901'234'567'890U,
                               true,
                               {.given_tension = 5e-5}};
        settings.conditioning.ties = {{1510, 0.2}, {1521, 0.1}};
        document.add({log});
        keep_settings(user_->window.bench(), log, settings);
        user_->go_to(PageId::well);
        QCOMPARE(user_->find<QDoubleSpinBox>("seed")->text(), "12345678901234567890");
        user_->type("depth_shift_m", "0.5");
        settings.conditioning.depth_shift_m = 0.5;
        QCOMPARE(to_json(operations::settings_of(document.project(), log)), to_json(settings));

        start_grid_at(user_->window.bench(), log, {1506, 1508});
        user_->wait();
        QCOMPARE(
            difference(
                user_->current(ItemKind::grid),
                command(
                    "grid --log LOG --curve PHIT --shale-curve GR --shale-cutoff 75 "
                    "--depth-shift-m 0.5 --tie 1510,0.2 --tie 1521,0.1 --depth-m 1506 --base-m "
                    "1508 --cells 1,2,2 --seed 12345678901234567890 --model MODEL --out a.npy")),
            "");
        QCOMPARE(read_grid(folder_ / "a.npy").porosity, user_->grid());

        const Item study = press("run_study");
        QCOMPARE(difference(study, command("study LOG --out study")), "");
        QCOMPARE_GE(study.origin.warnings.lines().size(), 2U);
        for (const auto& [file, content] : files_of(*study.content)) {
            QVERIFY2(content_of(folder_ / "study" / file) == content, file.c_str());
        }

        make_folder(folder_ / "saved");
        export_as("save_study", "saved");
        command("study LOG --save --out also");
        QCOMPARE(content_of(folder_ / "also/study.json"), content_of(folder_ / "saved/study.json"));
        export_as("open_study", "saved/study.json");
        command("project q.arenite --add-study saved/study.json");
        QCOMPARE(
            open_project(folder_ / "q.arenite").project.items.back().get<StudySettings>()->seed,
            user_->project().items.back().get<StudySettings>()->seed);
    }

    void a_model_is_trained() {
        const Json printed =
            command("train SCAN --from MODEL --steps 2 --seed 3 --out m.safetensors");
        user_->go_to(PageId::train);
        user_->type("steps", "2");
        user_->type("seed", "3");
        const Item model = press("train");
        QCOMPARE(difference(model, printed), "");
        QCOMPARE(fingerprint(*model.get<Model>()),
                 fingerprint(load_model(folder_ / "m.safetensors")));
    }
};

} // namespace

QTEST_MAIN(SameAsCommandTest)
#include "same_as_command_test.moc"
