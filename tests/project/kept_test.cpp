// The files in kept/ were saved by releases, and are never written again.
#include "base/fields.h"
#include "generator/generate.h"
#include "io/hdf5.h"
#include "project/project_file.h"
#include "support/command.h"
#include "support/rocks.h"
#include "support/testing.h"

using namespace arenite;
using namespace arenite::testing;

namespace {

const Path kept = Path(__FILE__).parent_path() / "kept";

/// As the file has it, by HDF5 alone.
Json stored_json(const Path& path, const Item& item) {
    const hdf5::Handle file = hdf5::open_file(path);
    const hdf5::Handle dataset = hdf5::open_dataset(file, "results/" + item.id + "/json");
    std::string bytes(hdf5::dimensions_of(dataset).at(0), '\0');
    H5Dread(dataset, H5T_NATIVE_UINT8, H5S_ALL, H5S_ALL, H5P_DEFAULT, bytes.data());
    return Json::parse(bytes);
}

Json stored_record(const Path& path, const Item& item) {
    const hdf5::Handle file = hdf5::open_file(path);
    const hdf5::Handle group(
        H5Gopen2(file, text("{}s/{}", name(item.kind), item.id).c_str(), H5P_DEFAULT));
    Json record = Json::parse(hdf5::text_attribute(group, "record"));
    if (record.value("subject", "none").empty()) {
        record.erase("subject");
    }
    return record;
}

bool same_content(const Item& first, const Item& second) {
    if (const auto rock = first.get<PackedRock>()) {
        return rock->unpack().labels() == second.get<PackedRock>()->unpack().labels() &&
               rock->porosity() == second.get<PackedRock>()->porosity();
    }
    if (const auto log = first.get<WellLog>()) {
        return log->depth_m == second.get<WellLog>()->depth_m &&
               log->curves.back().sorted_values() ==
                   second.get<WellLog>()->curves.back().sorted_values();
    }
    return first.get<Grid>() ? *first.get<Grid>() == *second.get<Grid>()
           : first.get<Model>()
               ? fingerprint(*first.get<Model>()) == fingerprint(*second.get<Model>())
               : result_json(*first.content) == result_json(*second.content);
}

class KeptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_project_and_a_model_of_format_1_open_whole() {
        const Project project = open_project(kept / "format_1.arenite").project;
        QCOMPARE(project.items.size(), all_item_kinds.size());
        const Rock spheres = project.named("Spheres é").get<PackedRock>()->unpack();
        QCOMPARE(spheres.pores(), sphere_pack({20, 30, 41}, 5, 0.3, 1));
        VERIFY_CLOSE(spheres.voxel_m(), 2e-6, 1e-12);
        const WellLog log = *project.named("Log").get<WellLog>();
        QCOMPARE(log.depth_m, (std::vector{100.0, 100.5}));
        QVERIFY(log.curves.at(0).unit == "%" && log.curves[0].values[0] == 21 &&
                std::isnan(log.curves[0].values[1]));
        const Grid grid = *project.named("Grid").get<Grid>();
        QVERIFY(grid.shape() == (Shape{1, 1, 2}) && grid.porosity[1] == 0.35 &&
                grid.locked[1] == 1);
        const Item& rock = project.named("Rock");
        VERIFY_NEAR(
            mean_misfit(cell_porosity(rock.get<PackedRock>()->unpack().pores()), grid.porosity), 0,
            1e-5);
        QCOMPARE(rock.inputs.size(), 2U);
        QCOMPARE_GT(project.named("Check").get<RockCheck>()->permeability_m2, 0);

        const Model model = load_model(kept / "format_1.safetensors");
        QCOMPARE(model.cell_side, 64);
        QCOMPARE(fingerprint(model), rock.origin.provenance.model);
        QCOMPARE(fingerprint(*project.named("Model").get<Model>()), fingerprint(model));
        VERIFY_NEAR(mean_misfit(generate(model, grid.porosity).report.as_drawn, grid.porosity), 0,
                    0.1);
        QVERIFY(!grain_size_property.is_set(grid));
        Grid coarser = grid;
        coarser.grain_size[0] = 1.5;
        VERIFY_REFUSED("knows only porosity", generate(model, coarser));
    }

    void every_figure_and_record_of_format_1_survives_a_save_data() {
        QTest::addColumn<std::size_t>("types");
        QTest::newRow("format_1.arenite") << std::size_t{1};
        QTest::newRow("format_1_results.arenite") << std::size_t{9};
    }

    void every_figure_and_record_of_format_1_survives_a_save() {
        QFETCH(const std::size_t, types);
        const Path old = kept / QTest::currentDataTag();
        const Scratch folder;
        const Path saved = folder / "a.arenite";
        const Project project = open_project(old).project;
        save_project(saved, project, {});
        const Project again = open_project(saved).project;
        std::set<std::size_t> seen;
        for (const Item& item : project.items) {
            QVERIFY2(same_content(item, again.named(item.id)) && !item.get<ForeignResult>(),
                     item.name.c_str());
            QCOMPARE(first_difference(stored_record(old, item), stored_record(saved, item)), "");
            QVERIFY(!again.is_out_of_date(again.named(item.id)));
            if (item.kind != ItemKind::result) {
                continue;
            }
            seen.insert(item.content->index());
            Json figures = stored_json(old, item);
            QCOMPARE(stored_json(saved, item), figures);
            // The text of a report is made from the figures, and must quote each that it did.
            const std::string report = report_of(*item.content);
            for (const std::string before = figures.value("report", "");
                 const std::string_view word : split_on_any(before, " \n,:")) {
                QVERIFY2(!to_number(word) || report.find(word) < report.size(),
                         std::string(word).c_str());
            }
            // The typed result has every figure too, but for two that no release computes or shows.
            figures.erase("report");
            if (item.get<RockCheck>()) {
                figures.erase("connected_porosity");
                figures.erase("mean_chord_um");
            }
            QCOMPARE(first_difference(figures, Json::parse(result_json(*item.content))), "");
        }
        QCOMPARE(seen.size(), types);
    }
};

} // namespace

QTEST_APPLESS_MAIN(KeptTest)
#include "kept_test.moc"
