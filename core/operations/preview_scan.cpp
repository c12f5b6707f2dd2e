#include "operations/preview_scan.h"

#include "io/volumes/volume_files.h"
#include "morphology/filters.h"

namespace arenite::operations {

namespace {

constexpr Index max_sampled_voxels = 20'000'000;

Array3<float> read_part(const Path& path, const ImportOptions& options, const Box& part,
                        const Box& within, const Job& job) {
    ScanRequest request = options.request();
    request.crop = grown(part - within.begin, options.denoise ? 1 : 0, within.shape()) -
                   (Point() - within.begin);
    Scan scan = read_scan(path, request, job);
    if (options.denoise) {
        denoise(scan, job);
    }
    Array3<float> values(part.shape());
    std::visit(
        [&, corner = part.begin - scan.origin](const auto& samples) {
            for_each_point(values.shape(), [&](Point at) {
                values[at] = static_cast<float>(samples[corner + at]);
            });
        },
        scan.samples);
    return values;
}

} // namespace

Array3<float> sample_slice(const Path& path, const ImportOptions& options, Index z, Shape whole,
                           const Job& job) {
    return read_part(path, options, {{z, 0, 0}, {z + 1, whole.y, whole.x}}, {{}, whole}, job);
}

ScanSample sample_scan(const Path& path, const ImportOptions& options, const Job& job) {
    const Box crop = options.crop.value_or(Box());
    const Shape shape = crop.shape();
    Scan sample;
    if (count(shape) <= max_sampled_voxels) {
        sample.samples = read_part(path, options, crop, crop, job);
    } else {
        const Index slices = std::clamp<Index>(max_sampled_voxels / (shape.y * shape.x), 1, 24);
        Array3<float> stack({slices, shape.y, shape.x});
        for (Index slice = 0; slice < slices; ++slice) {
            Box part = crop;
            part.begin.z += (2 * slice + 1) * shape.z / (2 * slices);
            part.end.z = part.begin.z + 1;
            stack.paste(read_part(path, options, part, crop, job), {slice, 0, 0});
        }
        sample.samples = std::move(stack);
    }
    return {GreyHistogram(sample), find_labels(sample), sample.shape().z};
}

} // namespace arenite::operations
