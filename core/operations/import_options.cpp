#include "base/fields.h"
#include "base/grid.h"
#include "base/limits.h"
#include "base/units.h"
#include "operations/import_scan.h"

namespace arenite::operations {

namespace {

Parameters micro_parameters(ImportOptions& options) {
    return joined(
        {{Parameter(&options.micro_labels, "micro", "Microporous labels",
                    "The label of microporous rock in a segmented scan, or several with commas.")
              .otherwise("None"),
          Parameter(
              &options.micro_threshold, "micro_threshold", "Microporous to",
              "The grey value between microporous rock and grain in a greyscale scan, or auto to "
              "find it. The greys of the three phases then give the microporous one's porosity.")
              .or_word("auto", "Find a microporous phase", options.finds_micro_threshold)
              .otherwise("No such phase")},
         parameters(options.micro)});
}

} // namespace

ScanRequest ImportOptions::request() const {
    ScanRequest wanted{crop, dataset};
    if (raw_shape.has_value() == raw_type.empty()) {
        throw InputError("A raw file takes both {} and {}.", Key{"shape"}, Key{"dtype"});
    }
    if (raw_shape) {
        wanted.raw = {*raw_shape, sample_type_named(raw_type), big_endian, header_bytes};
    }
    return wanted;
}

Parameters parameters(ImportOptions& options) {
    const auto side = [](Parameter::Member member, const char* key, const char* label,
                         const char* help) {
        return Parameter(member, key, label, help)
            .in("µm", units::micrometre)
            .from(1e-4, 1e4, 0.1)
            .otherwise("As in the file");
    };
    const auto step = [](ImportOptions::Step& member, const char* key, const char* label,
                         const char* help) {
        return Parameter(Parameter::Enumerated(member), key, label, help)
            .among({{"auto", "If needed"}, {"on", "On"}, {"off", "Off"}});
    };
    Parameters list{
        Parameter(&options.dataset, "dataset", "Dataset",
                  "The volume to read, of a file, folder or project that holds several.")
            .otherwise("The only one"),
        Parameter(&options.raw_shape, "shape", "Voxels z, y, x",
                  "The size of a raw file's volume along z, y and x.")
            .from(1, max_side_voxels),
        Parameter(&options.raw_type, "dtype", "Type", "The type of each sample of a raw file.")
            .among(sample_type_names)
            .otherwise("None"),
        Parameter(&options.header_bytes, "header_bytes", "Header",
                  "The length of what comes before the samples of a raw file.")
            .in("bytes")
            .from(0, max_voxels),
        Parameter(&options.big_endian, "big_endian", "Big-endian",
                  "In a raw file, the highest byte of a sample comes first."),
        side(&options.voxel_m, "voxel_um", "Voxel size",
             "The voxel size, which is the side of a cube. Permeability goes with its square."),
        Parameter(&options.resample, "resample", "Resample to cubes",
                  "Turn voxels whose sides differ into cubes of their shortest side."),
        side(&options.spacing_m, "spacing_um", "µm z, y, x",
             "The sides of voxels that are not cubes, along z, y and x."),
        Parameter(&options.spacing_unit, "spacing_unit", "Spacing in",
                  "The unit of the file's spacing, if the file gives none.")
            .among({{"um", "µm"}, {"mm"}, {"m"}, {"nm"}})
            .otherwise("Not known"),
        Parameter(&options.crop, "crop", "Crop",
                  "The box of voxels to read, as z0:z1,y0:y1,x0:x1. Its ends are excluded.")
            .otherwise("All"),
        Parameter(&options.denoise, "denoise", "Median filter",
                  "First take the median of 3 × 3 × 3 voxels."),
        step(options.edge_filter, "edge_filter", "Edge filter",
             "The filter that removes noise and keeps edges. With auto it runs if the threshold is "
             "to be found, and the noise is over an eighth of the contrast."),
        step(options.beam_hardening, "beam_hardening", "Hardening",
             "The correction of beam hardening about z. With auto it runs if the threshold is to "
             "be found, and the grains' grey varies by over a tenth of the contrast."),
        Parameter(&options.pore_labels, "pore", "Pore labels",
                  "The label of pore in a segmented scan, or several with commas. Without it, the "
                  "message lists the labels.")
            .otherwise("As in the file"),
        Parameter(&options.grain_labels, "grain", "Grain labels",
                  "The label of grain, or several with commas, if every other label is pore."),
        Parameter(&options.threshold, "threshold", "Threshold",
                  "The highest grey value of pore in a greyscale scan, or auto to find it by "
                  "Otsu's method between pore and the next phase.")
            .or_word("auto", "Find the threshold", options.otsu),
        porosity_parameter(&options.match_porosity, "match_porosity", "Match porosity",
                           "The porosity that the threshold is to give"),
        Parameter(&options.pore_above, "pore_above", "Pore is bright",
                  "Pore is above the threshold, as in a scan with a contrast agent."),
        Parameter(&options.grain_threshold, "grain_threshold", "Grain from",
                  "A second threshold, past which a voxel is surely grain. A watershed decides the "
                  "voxels between the two. With auto they lie 15% of the contrast to each side of "
                  "the threshold.")
            .or_word("auto", "Find both, for a watershed", options.watershed)
            .otherwise("No watershed"),
        Parameter(&options.threshold_k, "threshold_k", "Threshold's k",
                  "Also give k along z at a lower and a higher threshold, in up to 300³ voxels. It "
                  "is for rock with two phases."),
        Parameter(&options.crop_to_rock, "crop_to_rock", "Crop to the rock",
                  "Take the largest box inside the rock, if there is padding, air or a sleeve "
                  "around it. Otherwise the message gives that box."),
        Parameter(&options.keep_surroundings, "keep_surroundings", "Keep the surroundings",
                  "Take the whole scan all the same. The threshold is still that of the rock, and "
                  "padding is solid."),
        Parameter(&options.again, "again", "Segment again",
                  "For a scan of a project, read the file that it came from with the options that "
                  "it had, and with those given now.")};
    return joined({list, micro_parameters(options)});
}

ImportOptions options_of(Recipe recipe, const ImportOptions& changes) {
    Recipe all = recipe_of(changes);
    all.erase("again");
    // A new way to tell pore from grain takes the place of the old one.
    constexpr std::array ways{"pore", "grain", "threshold", "match_porosity"};
    if (std::ranges::any_of(ways, [&](const char* key) { return all.contains(key); })) {
        std::ranges::for_each(ways, [&](const char* key) { recipe.erase(key); });
    }
    all.merge(recipe);
    ImportOptions options;
    for (const Parameter& parameter : parameters(options)) {
        if (all.contains(parameter.key)) {
            parameter.type() == Parameter::Type::flag ? parameter.set(true)
                                                      : parameter.parse(all.at(parameter.key));
        }
    }
    return options;
}

void require_valid(const ImportOptions& options) {
    require_in_range(options);
    if (options.voxel_m && (options.spacing_m || options.resample)) {
        throw InputError("{} is for cubes. Leave it out with {} and {}.", Key{"voxel_um"},
                         Key{"spacing_um"}, Key{"resample"});
    }
    if (std::ranges::count(std::array{options.segments(), !options.pore_labels.empty(),
                                      !options.grain_labels.empty()},
                           true) > 1) {
        throw InputError(
            "Give {} for a greyscale scan, or {} or {} for a segmented one, and only one of them.",
            Key{"threshold"}, Key{"pore"}, Key{"grain"});
    }
    if (options.match_porosity &&
        (options.threshold || options.grain_threshold || options.watershed)) {
        throw InputError("{} sets the one threshold. Leave out {} and {}.", Key{"match_porosity"},
                         Key{"threshold"}, Key{"grain_threshold"});
    }
    if (!options.segments() &&
        (options.grain_threshold || options.watershed || options.threshold_k)) {
        throw InputError("{} and {} need {}.", Key{"grain_threshold"}, Key{"threshold_k"},
                         Key{"threshold"});
    }
    if (options.segments() ? !options.micro_labels.empty() : options.segments_micro()) {
        throw InputError("{} is for a segmented scan, and {} goes with {}.", Key{"micro"},
                         Key{"micro_threshold"}, Key{"threshold"});
    }
    if (options.segments_micro() && (options.grain_threshold || options.watershed)) {
        throw InputError("A watershed parts two phases. Give either {} or {}.",
                         Key{"grain_threshold"}, Key{"micro_threshold"});
    }
    for (const double label : options.micro_labels) {
        if (std::ranges::count(options.pore_labels, label) +
                std::ranges::count(options.grain_labels, label) >
            0) {
            throw InputError("The label {:g} of {} is also given for another phase.", label,
                             Key{"micro"});
        }
    }
    if (options.crop_to_rock && options.keep_surroundings) {
        throw InputError("Give either {} or {}.", Key{"crop_to_rock"}, Key{"keep_surroundings"});
    }
}

NamedRock ImportedScan::take_rock() {
    if (!voxel_m) {
        throw InputError("\"{}\" does not state its voxel size. Give it with {}{}.",
                         provenance.source, Key{"voxel_um"},
                         std::ranges::count(warnings, "spacing_without_unit", &Warning::kind) > 0
                             ? text(", or the unit of its spacing with {}", Key{"spacing_unit"})
                             : "");
    }
    return {provenance.source, Rock(std::move(labels), *voxel_m, provenance.micro)};
}

void fields(Fields& field, ImportedScan& scan) {
    result_fields(field, scan);
    field.derived("shape_zyx", scan.labels.shape());
    field.derived("porosity", share_of(Phase::pore, scan.labels));
    if (const double share = share_of(Phase::microporous, scan.labels); share > 0) {
        field.derived("microporous_share", share);
    }
    field("voxel_um", scan.voxel_m, units::micrometre);
}

std::string describe(const ThresholdRange& range) {
    return text("From {:.5g} to {:.5g}, porosity goes from {:.4f} to {:.4f}{}.",
                range.threshold.at(0), range.threshold.at(1), range.porosity.at(0),
                range.porosity.at(1),
                range.k_mD.size() == 3 ? text(", and k from {:.4g} through {:.4g} to {:.4g} mD",
                                              range.k_mD[0], range.k_mD[1], range.k_mD[2])
                                       : "");
}

std::string describe(const ImportedScan& scan) {
    std::string words =
        text("{} voxels of {}, porosity {:.4f}", scan.labels.shape(),
             scan.voxel_m ? text("{:g} µm", to_micrometres(*scan.voxel_m)) : "unknown size",
             share_of(Phase::pore, scan.labels));
    const Provenance& record = scan.provenance;
    if (const double share = share_of(Phase::microporous, scan.labels); share > 0) {
        words += text(", and {:.4f} microporous", share);
        words +=
            record.micro_threshold ? text(" up to a grey of {:g}", *record.micro_threshold) : "";
        words += record.micro.porosity ? text(", with a porosity of {:.3g}", *record.micro.porosity)
                                       : "";
    }
    words += record.denoised.empty() ? "" : text("\nDenoised by the {}.", record.denoised);
    words += record.beam_hardening
                 ? text("\nBeam hardening of {:.0f}% of the contrast is evened out.",
                        100 * *record.beam_hardening)
                 : "";
    if (const auto& range = record.threshold_sensitivity) {
        words += text("\nThe threshold is {:g}{}. {}", record.threshold.value_or(0),
                      record.grain_threshold
                          ? text(", with a watershed up to {:g}", *record.grain_threshold)
                          : "",
                      describe(*range));
    }
    return words;
}

std::string source_name(const Path& path, const std::optional<Box>& crop) {
    const Path named = path.has_filename() ? path : path.parent_path();
    return named.filename().string() + (crop ? " [" + arenite::describe(*crop) + "]" : "");
}

} // namespace arenite::operations
