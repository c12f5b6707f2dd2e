#include "operations/segment_scan.h"

#include "base/units.h"
#include "flow/network/extraction.h"
#include "flow/network/network_flow.h"
#include "morphology/beam_hardening.h"
#include "morphology/edge_filter.h"
#include "morphology/filters.h"
#include "morphology/segmentation.h"
#include "morphology/surroundings.h"

#include <cmath>

namespace arenite::operations {

namespace {

/// Empty if no voxel is marked.
template <typename Marks>
Array3<std::uint8_t> marked(const Scan& scan, const Marks& marks) {
    return std::visit(
        [&](const auto& samples) {
            const auto is_marked = [&](auto value) { return marks(static_cast<double>(value)); };
            Array3<std::uint8_t> found(
                std::ranges::any_of(samples.values(), is_marked) ? samples.shape() : Shape());
            std::ranges::transform(samples.values().first(found.size()), found.values().begin(),
                                   is_marked);
            return found;
        },
        scan.samples);
}

PoreMask all_but(const Scan& scan, const std::vector<double>& grain_labels) {
    PoreMask pores =
        marked(scan, [&](double value) { return std::ranges::contains(grain_labels, value); });
    if (pores.size() == 0) {
        throw InputError("No voxel has the label of grain, {:g}.", grain_labels.front());
    }
    std::ranges::transform(pores.values(), pores.values().begin(), std::logical_not());
    return pores;
}

/// A solid grain among microporous ones would pass for something around the rock. So the search
/// sees both as one label: the commonest that is neither pore nor microporous.
std::optional<Surroundings> surroundings_of(const Scan& scan, std::vector<Label> labels,
                                            const ImportOptions& options) {
    const bool greyscale = labels.empty();
    std::erase_if(labels, [&](const Label& label) {
        return std::ranges::count(options.pore_labels, label.value) +
                   std::ranges::count(options.micro_labels, label.value) >
               0;
    });
    if (options.micro_labels.empty() || labels.empty()) {
        return find_surroundings(scan, greyscale);
    }
    const double grain = std::ranges::max(labels, {}, &Label::share).value;
    Scan merged = scan;
    std::visit(
        [&]<typename T>(Array3<T>& samples) {
            for (const double label : options.micro_labels) {
                std::ranges::replace_if(
                    samples.values(),
                    [label](T value) { return static_cast<double>(value) == label; },
                    static_cast<T>(grain));
            }
        },
        merged.samples);
    return find_surroundings(merged, false);
}

} // namespace

Polarity polarity_of(const ImportOptions& options) {
    return options.pore_above ? Polarity::bright_pores : Polarity::dark_pores;
}

Scan cropped(const Scan& scan, const Box& part) {
    return {
        std::visit([&](const auto& samples) { return Samples(samples.crop(part)); }, scan.samples),
        scan.whole, scan.origin + part.begin, scan.spacing_m, scan.pore_label};
}

Segmentation::Segmentation(Scan scan, const ImportOptions& options, bool look_around)
    : scan_(std::move(scan)) {
    if (scan_.no_data || scan_.type().kind == SampleKind::floating) {
        fill_masked_voxels(options, look_around);
    }
    labels_ = find_labels(scan_);
    if (const auto found =
            look_around && !inside_ ? surroundings_of(scan_, labels_, options) : std::nullopt) {
        inside_ = found->inside;
        if (found->padding && blank_.size() == 0) {
            blank_ = marked(scan_, [padding = static_cast<float>(*found->padding)](double value) {
                return static_cast<float>(value) == padding;
            });
            if (blank_.size() > 0) { // a pore may be clipped to the same value
                for_each_point(found->inside, [&](Point at) { blank_[at] = 0; });
            }
        }
    }
}

void Segmentation::fill_masked_voxels(const ImportOptions& options, bool look_around) {
    // A fill value that is one of a scan's two phases was set by habit.
    if (scan_.no_data && scan_.type().kind != SampleKind::floating &&
        (find_labels(scan_).size() == 2 ||
         std::ranges::contains(options.pore_labels, *scan_.no_data))) {
        return;
    }
    blank_ =
        marked(scan_, [&](double value) { return std::isnan(value) || value == scan_.no_data; });
    const Index masked = std::ranges::count(blank_.values(), 1);
    if (masked == 0) {
        return;
    }
    if (masked == blank_.size()) {
        throw InputError("Every voxel of the scan is masked or NaN.");
    }
    // Each takes the last value before it that has data, which leaves the histogram's shape alone.
    std::visit(
        [&](auto& samples) {
            auto last = samples[std::ranges::find(blank_.values(), 0) - blank_.values().begin()];
            for (Index voxel = 0; voxel < samples.size(); ++voxel) {
                last = samples[voxel] = blank_[voxel] != 0 ? last : samples[voxel];
            }
        },
        scan_.samples);
    // So few move the porosity by less than its error.
    if (const double share = static_cast<double>(masked) / static_cast<double>(blank_.size());
        share <= 0.02 || !look_around) {
        record.warnings.add(
            "masked_voxels",
            text("{:.2g}% of the voxels are masked or NaN, and count as solid.", 100 * share));
        return;
    }
    inside_ = box_without(blank_);
    const Array3<std::uint8_t> left = blank_.crop(*inside_);
    if (50 * std::ranges::count(left.values(), 1) > left.size() ||
        100 * left.size() < blank_.size()) {
        throw InputError("{} voxels are masked or NaN, all through the scan, so they are neither "
                         "pore nor solid. Give them a value.",
                         masked);
    }
}

void Segmentation::crop_to_rock() {
    if (const std::optional<Box> box = std::exchange(inside_, std::nullopt)) {
        scan_ = cropped(scan_, *box);
        blank_ = blank_.size() > 0 ? blank_.crop(*box) : blank_;
        labels_ = find_labels(scan_);
        histogram_.reset();
    }
}

const GreyHistogram& Segmentation::histogram() const {
    return histogram_ ? *histogram_ : histogram_.emplace(scan_, rock());
}

void Segmentation::filter(const ImportOptions& options, const Job& job) {
    using Step = ImportOptions::Step;
    Provenance& done = record.provenance;
    if (options.denoise) {
        denoise(scan_, job);
        histogram_.reset();
        done.denoised = "median of 3 × 3 × 3";
    }
    const auto may = [&](Step step) {
        return labels_.empty() &&
               (step == Step::on || (step == Step::automatic && options.finds_threshold()));
    };
    if (may(options.edge_filter)) {
        // With more noise than this, a threshold alone gives specks that count as pores and walls.
        const double noise = noise_level(scan_, rock());
        if (options.edge_filter == Step::on ||
            (!options.denoise &&
             8 * noise > histogram().contrast(find_threshold(histogram(), polarity_of(options))))) {
            smooth_keeping_edges(scan_, noise, job);
            histogram_.reset();
            done.denoised += text("{}bilateral filter, for noise of {:.3g}",
                                  options.denoise ? ", then " : "", noise);
        }
    }
    if (may(options.beam_hardening)) {
        double threshold = find_threshold(histogram(), polarity_of(options));
        if (options.segments_micro()) { // only the grains have one grey
            threshold = find_next_threshold(histogram(), threshold, polarity_of(options));
        }
        const Cupping cupping(scan_, rock(), threshold, polarity_of(options));
        if (const double share = cupping.range() / histogram().contrast(threshold);
            share > (options.beam_hardening == Step::on ? 0 : 0.1)) {
            cupping.remove(scan_, histogram().quantile(0.01) > 0 && !options.pore_above, job);
            histogram_.reset();
            done.beam_hardening = share;
        }
    }
}

Segmentation::Thresholds Segmentation::thresholds(const ImportOptions& options) const {
    const double own =
        options.threshold ? *options.threshold
        : options.match_porosity
            ? threshold_for(histogram(), *options.match_porosity, polarity_of(options))
            : find_threshold(histogram(), polarity_of(options));
    if (options.grain_threshold) {
        if (options.pore_above ? *options.grain_threshold > own : *options.grain_threshold < own) {
            throw InputError("{} must lie on the grains' side of the threshold, which is {:g}.",
                             Key{"grain_threshold"}, own);
        }
        return {std::min(own, *options.grain_threshold), std::max(own, *options.grain_threshold)};
    }
    const double doubt = options.watershed ? 0.15 * histogram().contrast(own) : 0;
    return {own - doubt, own + doubt};
}

double Segmentation::micro_threshold(const ImportOptions& options) const {
    const double pore = thresholds(options).low;
    const double own = options.micro_threshold
                           ? *options.micro_threshold
                           : find_next_threshold(histogram(), pore, polarity_of(options));
    if (options.pore_above ? own >= pore : own <= pore) {
        throw InputError("{} must lie on the grains' side of the threshold, which is {:g}.",
                         Key{"micro_threshold"}, pore);
    }
    return own;
}

std::vector<double> Segmentation::micro_labels(const ImportOptions& options) const {
    constexpr double ours = label_of(Phase::microporous);
    const bool unnamed =
        options.pore_labels.empty() && options.grain_labels.empty() && options.micro_labels.empty();
    return unnamed && scan_.pore_label == label_of(Phase::pore) &&
                   std::ranges::contains(labels_, ours, &Label::value)
               ? std::vector{ours}
               : options.micro_labels;
}

ThresholdRange Segmentation::sensitivity(const ImportOptions& options) const {
    const double middle = thresholds(options).middle();
    const double step = 0.05 * histogram().contrast(middle);
    return {{middle - step, middle + step},
            {porosity_at(histogram(), middle - step, polarity_of(options)),
             porosity_at(histogram(), middle + step, polarity_of(options))}};
}

std::vector<double> Segmentation::permeabilities_millidarcy(const ImportOptions& options,
                                                            double voxel_m, const Job& job) const {
    constexpr Index largest_side = 300;
    Box middle = rock();
    for (const Axis axis : all_axes) {
        middle.begin[axis] += std::max<Index>(middle.shape()[axis] - largest_side, 0) / 2;
        middle.end[axis] = std::min(middle.end[axis], middle.begin[axis] + largest_side);
    }
    const auto [low, high] = thresholds(options);
    const double step = sensitivity(options).threshold.at(1) - (low + high) / 2;
    std::vector<double> found;
    for (const double steps : {-1, 0, 1}) {
        ImportOptions shifted = options;
        shifted.watershed = false;

        shifted.threshold = (options.pore_above ? high : low) + steps * step;
        shifted.grain_threshold = (options.pore_above ? low : high) + steps * step;
        const Job part = job.part((steps + 1) / 3, (steps + 2) / 3, "Measuring k");
        found.push_back(
            single_phase_flow(
                extract_network(Rock(phases(shifted, middle, {}, part), voxel_m), Axis::z, part))
                .permeability_m2 /
            units::millidarcy);
    }
    return found;
}

Array3<std::uint8_t> Segmentation::phases(const ImportOptions& options,
                                          const std::optional<Box>& part, const Path& source,
                                          const Job& job) const {
    const Scan piece = part ? cropped(scan_, *part) : Scan();
    const Scan& samples = part ? piece : scan_;
    PoreMask found;
    if (options.segments()) {
        const auto [low, high] = thresholds(options);
        found = low < high ? segment_by_watershed(samples, low, high, polarity_of(options), job)
                           : segment(samples, low, polarity_of(options), job);
    } else if (part) { // a part may lack a label
        found = PoreMask(samples.shape());
        const std::vector<double>& named =
            options.grain_labels.empty() ? options.pore_labels : options.grain_labels;
        std::visit(
            [&](const auto& array) {
                std::ranges::transform(array.values(), found.values().begin(), [&](auto value) {
                    return (std::ranges::contains(named, static_cast<double>(value))) ==
                           options.grain_labels.empty();
                });
            },
            samples.samples);
    } else {
        found = options.grain_labels.empty() ? select_pores(samples, options.pore_labels, source)
                                             : all_but(samples, options.grain_labels);
    }
    if (options.segments_micro()) {
        const PoreMask open = segment(samples, micro_threshold(options), polarity_of(options), job);
        std::ranges::transform(open.values(), found.values(), found.values().begin(), phase_label);
    } else if (!options.segments()) {
        require_labels(part ? std::vector<Label>() : labels_, options.micro_labels);
        mark_microporous(samples, micro_labels(options), found);
    }
    if (blank_.size() > 0) {
        for_each_point(found.shape(), [&, corner = part.value_or(Box()).begin](Point at) {
            found[at] *= 1 - blank_[corner + at];
        });
    }
    return found;
}

} // namespace arenite::operations
