#include "project/import.h"

#include "base/installation.h"
#include "base/limits.h"
#include "io/volume_files.h"
#include "morphology/filters.h"
#include "morphology/plug.h"
#include "morphology/segmentation.h"
#include "project/project_file.h"

#include <cmath>
#include <format>

namespace arenite {

namespace {

Scan read_from_project(const Path& path, const ScanRequest& request, const Job& job) {
    Project project = open_project(path, job).project;
    std::erase_if(project.items, [](const Item& item) { return !item.get<PackedRock>(); });
    std::vector<std::string> names(project.items.size());
    std::ranges::transform(project.items, names.begin(), &Item::name);
    const std::string name = project.find(request.dataset) != nullptr
                                 ? request.dataset
                                 : choose_dataset(path, names, request.dataset);
    const Rock rock = project.named(name).get<PackedRock>()->unpack(job);
    Scan scan = allocate_scan({}, rock.pores->shape(), request.crop);
    scan.samples = rock.pores->crop(scan.region());
    scan.spacing_m = {rock.voxel_m, rock.voxel_m, rock.voxel_m};
    scan.pore_label = 1;
    return scan;
}

PoreMask segmented(const Scan& scan, const ImportOptions& options, Json& record) {
    const GreyHistogram histogram(scan);
    const double threshold = options.threshold ? *options.threshold : histogram.otsu_threshold();
    const auto [step, lower, higher] = sensitivity(histogram, threshold);
    record["threshold"] = threshold;
    record["threshold_by"] = options.threshold ? "user" : "Otsu";
    record["threshold_sensitivity"] = {{"threshold", {threshold - step, threshold + step}},
                                       {"porosity", {lower, higher}}};
    return segment(scan, threshold);
}

void refuse_plug(const PoreMask& pores, const Box& region) {
    if (auto box = inscribed_box_of_plug(pores)) {
        for (const Axis axis : all_axes) { // back from resampled voxels
            const Index read = region.shape()[axis];
            const Index side = pores.shape()[axis];
            box->begin[axis] = region.begin[axis] + (box->begin[axis] * read + side - 1) / side;
            box->end[axis] = region.begin[axis] + box->end[axis] * read / side;
        }
        throw PlugFound(*box);
    }
}

} // namespace

ImportedScan import_scan(const Path& path, const ImportOptions& options, const Job& job) {
    const Job reading = job.part(0, 0.7, "Reading");
    Scan scan = extension_of(path) == project_extension
                    ? read_from_project(path, options.request, reading)
                    : read_scan(path, options.request, reading);
    const Box region = scan.region();
    ImportedScan result{
        {}, {}, {{"made_by", made_by()}, {"source", describe(path, options.request)}}, {}};
    if (!options.request.dataset.empty()) {
        result.record["dataset"] = options.request.dataset;
    }
    scan.spacing_m = options.spacing_m ? options.spacing_m : scan.spacing_m;
    if (options.resample && !scan.spacing_m) {
        throw InputError("", path,
                         " does not state its voxels' sides. Give them with --spacing-um Z,Y,X.");
    }
    if (!options.resample) {
        voxel_size(scan);
    }
    if (options.denoise) {
        job.part(0, 1, "Denoising").report(0.7);
        denoise(scan, job);
        result.record["denoised"] = "median of 3 × 3 × 3";
    }
    if (options.resample && !is_cubic(*scan.spacing_m)) {
        const auto& [z, y, x] = *scan.spacing_m;
        result.record["resampled_from_um_zyx"] = {to_micrometres(z), to_micrometres(y),
                                                  to_micrometres(x)};
        resample_to_cubes(scan, job);
    }
    result.voxel_m = options.voxel_m ? options.voxel_m : voxel_size(scan);

    job.part(0, 1, "Segmenting").report(0.9);
    if (options.segment) {
        result.pores = segmented(scan, options, result.record);
    } else {
        result.pores = select_pores(scan, options.pore_labels, path);
        result.record["source_pore_labels"] = options.pore_labels.empty()
                                                  ? Json::array({scan.pore_label.value_or(0)})
                                                  : Json(options.pore_labels);
    }
    if (!options.keep_surroundings) {
        refuse_plug(result.pores, region);
    }
    if (!options.voxel_m && !options.spacing_m) {
        result.warnings = std::move(scan.spacing_warnings);
    }
    if (const double share = porosity(result.pores); share > 0.5) {
        result.warnings.push_back(std::format("The porosity is {:.3g}%. Is the {} right?",
                                              100 * share,
                                              options.segment ? "threshold" : "pore label"));
    }
    return result;
}

} // namespace arenite
