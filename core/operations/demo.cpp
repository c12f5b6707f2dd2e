#include "operations/demo.h"

#include "base/fields.h"
#include "base/npy.h"
#include "io/logs/log_files.h"
#include "io/volumes/volume_files.h"
#include "operations/check.h"
#include "project/content.h"
#include "study/well/demo.h"

namespace arenite::operations {

void fields(Fields& field, DemoResult& demo) {
    result_fields(field, demo);
    fields(field, demo.summary);
    field("cell_porosity_misfit", demo.misfit);
}

DemoResult write_demo(const Model& model, const GenerateParameters& generation, const Path& folder,
                      const Job& job) {
    make_folder(folder);
    const auto sink = volume_sink(folder / "rock.tif");

    const Grid grid(demo_grid(model));
    MemorySink made;
    const GenerationReport report = generate(model, grid, generation, made, job.part(0, 0.85));
    const Rock rock(made.take(), report.voxel_m);
    const RockCheck checked = check({"rock.tif", rock}, {}, job.part(0.85, 1));

    write_volume(rock.labels(), {rock.shape(), rock.voxel_m(), to_json(report.provenance)}, *sink);
    write_npy(folder / "grid.npy", grid.porosity);
    for (const auto& [name, content] : files_of(checked)) {
        write_file(folder / name, content);
    }
    const auto summary = [&](Fields& field) {
        field.derived("provenance", report.provenance);
        field.derived("generated", checked.summary);
        field.derived("training_rock", model.training_rock);
    };
    write_file(folder / "summary.json", Fields::write(summary, 2) + '\n');
    write_log(folder / "synthetic.las", demo_log(model), "Synthetic: no well was measured.");
    const auto study = [](Fields& field) {
        field.derived("log", std::string("synthetic.las"));
        field.include(demo_study());
    };
    write_file(folder / "study.json", Fields::write(study, 2) + '\n');
    return {{report.provenance, checked.warnings},
            checked.summary,
            mean_misfit(grid.porosity, cell_porosity(rock))};
}

} // namespace arenite::operations
