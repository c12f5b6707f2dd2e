#include "operations/import_scan.h"

#include "io/volumes/volume_files.h"
#include "morphology/filters.h"
#include "operations/project_input.h"
#include "operations/segment_scan.h"

namespace arenite::operations {

namespace {

Scan scan_of(const Item& item, const ScanRequest& request, const Job& job) {
    const Rock rock = item.get<PackedRock>()->unpack(job);
    Scan scan = allocate_scan({}, rock.shape(), request.crop);
    scan.samples = rock.labels().crop(scan.region());
    scan.spacing_m = {rock.voxel_m(), rock.voxel_m(), rock.voxel_m()};
    scan.pore_label = 1;
    return scan;
}

void record_phases(const Segmentation& rock, const ImportOptions& options, Provenance& record) {
    record.micro = options.micro;
    if (!options.segments()) {
        record.source_micro_labels = rock.micro_labels(options);
        record.source_grain_labels = options.grain_labels;
        record.source_pore_labels = options.pore_labels.empty() && options.grain_labels.empty()
                                        ? std::vector{rock.scan().pore_label.value_or(0)}
                                        : options.pore_labels;
        return;
    }
    const auto [low, high] = rock.thresholds(options);
    record.threshold = options.pore_above ? high : low;
    record.grain_threshold =
        low < high ? std::optional(options.pore_above ? low : high) : std::nullopt;
    record.threshold_by = options.threshold ? "user" : options.match_porosity ? "porosity" : "Otsu";
    record.pore_above = options.pore_above ? std::optional(true) : std::nullopt;
    record.threshold_sensitivity = rock.sensitivity(options);
    if (options.segments_micro()) {
        record.micro_threshold = rock.micro_threshold(options);
        record.micro = record.micro.or_else(
            {micro_porosity(rock.histogram(), low, *record.micro_threshold, polarity_of(options))});
    }
}

ImportedScan import_samples(Scan scan, const Path& path, const ImportOptions& options,
                            const Job& job) {
    Warnings warnings = scan.warnings;
    settle_spacing(scan, path, options, warnings);
    // What Arenite has written states its pore label, and the user has settled the rest then.
    const bool settled = scan.pore_label.has_value();
    Segmentation rock(std::move(scan), options, !settled);
    if (const auto inside = rock.inside(); inside && options.crop_to_rock) {
        rock.crop_to_rock();
    } else if (inside && !options.keep_surroundings) {
        throw SurroundingsFound(*inside - (Point() - rock.scan().origin));
    }
    job.part(0, 1, "Filtering").report(0.0);
    rock.filter(options, job);
    job.part(0, 1, "Segmenting").report(0.5);
    ImportedScan result{rock.record, rock.phases(options, std::nullopt, path, job), options.voxel_m,
                        rock.scan().region()};
    result.warnings.add(warnings);
    // Its voxels would otherwise pass for grain.
    if (options.micro != Microporosity() && rock.micro_labels(options).empty() &&
        !options.segments_micro()) {
        throw InputError("{} and {} are for a microporous phase. Name it with {} or {}.",
                         Key{"micro_porosity"}, Key{"micro_k_mD"}, Key{"micro"},
                         Key{"micro_threshold"});
    }
    if (options.threshold_k && options.segments_micro()) {
        throw InputError(
            "{} is for rock with two phases. With {}, k also depends on the microporous rock.",
            Key{"threshold_k"}, Key{"micro_threshold"});
    }
    record_phases(rock, options, result.provenance);
    Scan voxels{.samples = {}, .spacing_m = rock.scan().spacing_m};
    if (options.resample && voxels.spacing_m && !is_cubic(*voxels.spacing_m)) {
        result.provenance.resampled_from_m = {voxels.spacing_m->z, voxels.spacing_m->y,
                                              voxels.spacing_m->x};
        voxels.samples = std::move(result.labels);
        resample_to_cubes(voxels, job);
        result.labels = std::get<PoreMask>(std::move(voxels.samples));
    }
    result.voxel_m = options.voxel_m ? options.voxel_m : voxel_size(voxels);
    if (auto& range = result.provenance.threshold_sensitivity; range && options.threshold_k) {
        range->k_mD = rock.permeabilities_millidarcy(options, cube_side(options, rock.scan()),
                                                     job.part(0.5, 1));
    }
    return result;
}

} // namespace

void settle_spacing(Scan& scan, const Path& path, const ImportOptions& options,
                    Warnings& warnings) {
    const std::optional<Zyx<double>> bare = scan.unitless_spacing;
    if (options.spacing_m) {
        scan.spacing_m = options.spacing_m;
    } else if (bare && !options.spacing_unit.empty()) {
        const double unit = metres_in(options.spacing_unit).value_or(0);
        scan.spacing_m = {bare->z * unit, bare->y * unit, bare->x * unit};
    } else if (bare && !is_cubic(*bare)) {
        throw InputError("The voxels are not cubes: z, y and x measure {:g}, {:g} and {:g}, in no "
                         "stated unit. Give {} and {}.",
                         bare->z, bare->y, bare->x, Key{"spacing_unit"}, Key{"resample"});
    } else if (bare && !options.voxel_m) {
        warnings.add("spacing_without_unit",
                     text("The file's spacing of {:g} has no unit, so the voxel size is not known.",
                          bare->x));
    }
    if (options.resample && !scan.spacing_m) {
        throw InputError("{} does not state its voxels' sides. Give them with {}.", path,
                         Key{"spacing_um"});
    }
    if (!options.resample) {
        voxel_size(scan);
    }
}

double cube_side(const ImportOptions& options, const Scan& scan) {
    const std::optional<double> side = options.voxel_m ? options.voxel_m : voxel_size(scan);
    if (!side) {
        throw InputError("Permeability needs the voxel size. Give it with {}.", Key{"voxel_um"});
    }
    return *side;
}

ImportedScan import_scan(const Path& path, const ImportOptions& options, const Job& job) {
    require_valid(options);
    const Job reading = job.part(0, 0.7, "Reading");
    if (InputName input(path); input.in_project()) {
        input.item = input.item.empty() ? options.dataset : input.item;
        const Item item = read_item(input, ItemKind::scan);
        if (options.again) {
            if (item.scan_file.empty()) {
                throw InputError("{} does not say which file it was read from.", item.name);
            }
            return import_scan(item.scan_file, options_of(item.recipe, options), job);
        }
        ImportedScan result = import_samples(scan_of(item, options.request(), reading), path,
                                             options, job.part(0.7, 1));
        result.provenance.source =
            item.name + (options.crop ? text(" [{}]", arenite::describe(*options.crop)) : "");
        result.provenance.dataset = options.dataset;
        result.provenance.micro = options.micro.or_else(item.get<PackedRock>()->micro());
        return result;
    }
    if (options.again) {
        throw InputError("{} is for a scan of a project, as PROJECT.arenite:NAME.", Key{"again"});
    }
    Scan scan = read_scan(path, options.request(), reading);
    const Box whole{{}, scan.whole};
    ImportedScan result = import_samples(std::move(scan), path, options, job.part(0.7, 1));
    result.provenance.source = source_name(
        path, options.crop || result.region != whole ? std::optional(result.region) : std::nullopt);
    result.provenance.dataset = options.dataset;
    result.file = std::filesystem::absolute(path);
    result.recipe = recipe_of(options);

    if (const double share = share_of(Phase::pore, result.labels); share > 0.5) {
        result.warnings.add(
            "mostly_pore",
            text("The porosity is {:.3g}%. Is the {} right?", 100 * share,
                 options.segments() ? "threshold, and which side of it is pore," : "pore label"));
    }
    return result;
}

} // namespace arenite::operations
