#include "ui/tasks/exports.h"

#include "flow/network/statoil.h"
#include "operations/export_item.h"
#include "ui/dialogs/file_choice.h"
#include "ui/tasks/measurement.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

QString tr(const char* words) {
    return QObject::tr(words);
}

Export whole_item(const Item& item) {
    const auto write = [item](const Path& path, const Job& job) {
        operations::export_item(item, path, job);
    };
    switch (item.kind) {
    case ItemKind::log:
        return {"export_log", tr("Log"), tr("All curves, against depth in metres."),
                "LAS 2.0 (*.las);;CSV table (*.csv)", write};
    case ItemKind::grid:
        return {"export_grid", tr("Grid"), tr("The porosity of each cell."),
                "NumPy array (*.npy);;CSV table (*.csv)", write};
    case ItemKind::model:
        return {"export_model", tr("Model"),
                tr("For other projects, the command line or a cluster."), "Model (*.safetensors)",
                write};
    case ItemKind::result:
        return {"export_json", tr("The whole result"),
                tr("Every figure of this result, for scripts."), "JSON (*.json)", write};
    default:
        return {"export_volume", tr("Volume"),
                tr("TIFF for ImageJ, MetaImage for pnextract, VTI for ParaView, HDF5 or NumPy. "
                   "Pore is 1 and microporous rock is 2, but MetaImage has pore as 0 and all else "
                   "as 1."),
                volume_output_filters, write};
    }
}

void add_files(const Item& result, std::vector<Export>& exports) {
    static const std::array known{
        std::tuple("kr.csv", tr("Pc and kᵣ curves"), tr("Every row of drainage and imbibition.")),
        std::tuple("s2.csv", tr("S₂ curves"), tr("Along each axis, and radial.")),
        std::tuple("tables.inc", tr("Saturation tables"),
                   tr("One region for each zone and rock type, with the keyword and units that the "
                      "study had.")),
        std::tuple("tables.csv", tr("Saturation tables"), tr("One region for each zone.")),
        std::tuple("permeability.las", tr("Permeability log"),
                   tr("P10, P50 and P90 along the well.")),
        std::tuple("results.csv", tr("Table of the sweep"), tr("A row for each case.")),
        std::tuple("levels.csv", tr("k against porosity"), tr("The bands at each porosity level.")),
        std::tuple("curves.csv", tr("Pc and kᵣ curves"), tr("The bands at each porosity level.")),
        std::tuple("report.html", tr("Report"), tr("One page with all figures, for a browser."))};
    const auto files = files_of(*result.content);
    for (const auto& [file, title, description] : known) {
        if (files.contains(file)) {
            exports.push_back({file, title, description,
                               QString("%1 (*%2)").arg(title, qt(extension_of(file))),
                               [result, file](const Path& path, const Job&) {
                                   operations::export_file(result, file, path);
                               }});
        }
    }
}

/// These compute flow again, with the settings of the rock's check.
void add_flow_files(const Item& rock, FlowParameters asked, const operations::FlowFiles& options,
                    std::vector<Export>& exports) {
    if (asked.revision == 1) { // the user had no box to choose
        asked.settings.box = {};
    }
    const auto tables = [=](const Path& path, const Job& job) {
        if (!operations::flow(voxels_of(rock, job), asked,
                              {.table = path, .tables = options.tables}, job)
                 .percolates) {
            throw InputError("No pore path crosses the rock, so there is no table.");
        }
    };
    const auto fluids = [=](const Path& path, const Job& job) {
        operations::FluidVolume(voxels_of(rock, job).rock, asked, options.stage, path,
                                job.part(0, 0.9))
            .write(job.part(0.9, 1));
    };
    asked.settings.method = FlowMethod::network;
    const auto network = [=](const Path& path, const Job& job) {
        operations::FlowFiles files{.vtp = path};
        if (extension_of(path) == ".dat") {
            files = {.statoil = Path(path).replace_extension()};
            for (const Path& file :
                 statoil_files(files.statoil)) { // the dialog has not asked about these
                if (std::filesystem::exists(file)) {
                    throw InputError("{} exists. Choose another name.", file);
                }
            }
        }
        operations::flow(voxels_of(rock, job), asked, files, job);
    };
    exports.insert(
        exports.end(),
        {{"export_tables", tr("Saturation tables"),
          tr("An include file for Eclipse or OPM Flow, with the keyword and units on the left. If "
             "the check had no bound water and the rock has no microporous phase, it takes the "
             "Timur-Coates correlation's."),
          options.tables.keyword == "CSV" ? "CSV table (*.csv)" : "Include file (*.inc)", tables,
          Lane::exports},
         {"export_fluids", tr("Fluids in the voxels"),
          tr("A volume with grain as 0, brine as 1 and CO₂ as 3, at the saturation on the left."),
          "TIFF stack (*.tif *.tiff);;VTK image (*.vti);;HDF5 (*.h5);;NumPy array (*.npy)", fluids,
          Lane::exports},
         {"export_network", tr("Pore network"),
          tr("For ParaView, or as the four Statoil files that pnflow reads."),
          "VTK PolyData (*.vtp);;Statoil files (*.dat)", network, Lane::exports}});
}

} // namespace

std::vector<Export> exports_of(const Project& project, const Item& item,
                               const operations::FlowFiles& options) {
    const Item* check = item.get<RockCheck>() ? &item : project.result_of<RockCheck>(item.id);
    const Item* rock = check == &item     ? project.find(item.subject)
                       : check != nullptr ? &item
                                          : nullptr;
    const Item& last = check != nullptr ? *check : item;
    std::vector<Export> exports;
    if (rock != nullptr) {
        exports.push_back(whole_item(*rock));
    }
    add_files(last, exports);
    if (rock != nullptr && rock->get<PackedRock>()) {
        add_flow_files(*rock, last.get<RockCheck>()->asked, options, exports);
    }
    exports.push_back(whole_item(last));
    return exports;
}

} // namespace arenite::ui
