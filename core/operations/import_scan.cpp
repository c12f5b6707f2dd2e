#include "operations/import_scan.h"

#include "io/volumes/volume_files.h"
#include "morphology/filters.h"
#include "morphology/plug.h"
#include "morphology/segmentation.h"

#include "base/text.h"
#include "operations/project_input.h"
#include <cmath>

namespace arenite::operations {

namespace {

Scan scan_of(const Item& item, const ScanRequest& request, const Job& job) {
    const Rock rock = item.get<PackedRock>()->unpack(job);
    Scan scan = allocate_scan({}, rock.shape(), request.crop);
    scan.samples = rock.pores().crop(scan.region());
    scan.spacing_m = {rock.voxel_m(), rock.voxel_m(), rock.voxel_m()};
    scan.pore_label = 1;
    return scan;
}

PoreMask segmented(const Scan& scan, const ImportOptions& options, Provenance& record) {
    const GreyHistogram histogram(scan);
    const double threshold = options.threshold ? *options.threshold : histogram.otsu_threshold();
    const auto [step, lower, higher] = sensitivity(histogram, threshold);
    record.threshold = threshold;
    record.threshold_by = options.threshold ? "user" : "Otsu";
    record.threshold_sensitivity = {{threshold - step, threshold + step}, {lower, higher}};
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
    require_valid(options);
    ImportedScan result;
    Provenance& record = result.provenance;
    record.dataset = options.dataset;
    const Job reading = job.part(0, 0.7, "Reading");
    Scan scan;
    InputName input(path);
    if (input.in_project()) {
        input.item = input.item.empty() ? options.dataset : input.item;
        const Item item = read_item(input, ItemKind::scan);
        record.source =
            item.name + (options.crop ? text(" [{}]", arenite::describe(*options.crop)) : "");
        scan = scan_of(item, options.request(), reading);
    } else {
        record.source = source_name(path, options.crop);
        scan = read_scan(path, options.request(), reading);
    }
    const Box region = scan.region();
    scan.spacing_m = options.spacing_m ? options.spacing_m : scan.spacing_m;
    if (options.resample && !scan.spacing_m) {
        throw InputError("{} does not state its voxels' sides. Give them with {}.", path,
                         Key{"spacing_um"});
    }
    if (!options.resample) {
        voxel_size(scan);
    }
    if (options.denoise) {
        job.part(0, 1, "Denoising").report(0.7);
        denoise(scan, job);
        record.denoised = "median of 3 × 3 × 3";
    }
    if (options.resample && !is_cubic(*scan.spacing_m)) {
        const auto& [z, y, x] = *scan.spacing_m;
        record.resampled_from_m = {z, y, x};
        resample_to_cubes(scan, job);
    }
    result.voxel_m = options.voxel_m ? options.voxel_m : voxel_size(scan);

    job.part(0, 1, "Segmenting").report(0.9);
    if (options.segments()) {
        result.pores = segmented(scan, options, record);
    } else {
        result.pores = select_pores(scan, options.pore_labels, path);
        record.source_pore_labels = options.pore_labels.empty()
                                        ? std::vector{scan.pore_label.value_or(0)}
                                        : options.pore_labels;
    }
    if (input.in_project()) { // the user has settled the rest on importing it
        return result;
    }
    if (!options.keep_surroundings) {
        refuse_plug(result.pores, region);
    }
    if (!options.voxel_m && !options.spacing_m) {
        result.warnings = std::move(scan.spacing_warnings);
    }
    if (const double share = porosity(result.pores); share > 0.5) {
        result.warnings.add("mostly_pore",
                            text("The porosity is {:.3g}%. Is the {} right?", 100 * share,
                                 options.segments() ? "threshold" : "pore label"));
    }
    return result;
}

} // namespace arenite::operations
