#include "operations/preview_scan.h"

#include "io/volumes/volume_files.h"

namespace arenite::operations {

namespace {

constexpr Index max_overview_voxels = Index{512} * 512 * 512;

Shape thinned(Shape shape, Index step) {
    return (shape + Point{step - 1, step - 1, step - 1}) / step;
}

} // namespace

Box ScanOverview::own(const Box& in_file) const {
    Box box{thinned(in_file.begin - region.begin, step), thinned(in_file.end - region.begin, step)};
    for (const Axis axis : all_axes) {
        box.begin[axis] = std::clamp<Index>(box.begin[axis], 0, scan.shape()[axis] - 1);
        box.end[axis] = std::clamp(box.end[axis], box.begin[axis] + 1, scan.shape()[axis]);
    }
    return box;
}

Box ScanOverview::in_file(const Box& own) const {
    Box box{region.begin + own.begin * step, region.end};
    for (const Axis axis : all_axes) {
        box.end[axis] = own.end[axis] < scan.shape()[axis]
                            ? region.begin[axis] + (own.end[axis] - 1) * step + 1
                            : region.end[axis];
    }
    return box;
}

Box overview_region(Shape whole, const Box& crop) {
    return count(whole) <= max_overview_voxels ? Box{{}, whole} : crop;
}

ScanOverview read_overview(const Path& path, const ImportOptions& options, const Box& region,
                           const Job& job) {
    ScanOverview overview{region};
    while (count(thinned(region.shape(), overview.step)) > max_overview_voxels) {
        ++overview.step;
    }
    ScanRequest request = options.request();
    request.crop = region;
    if (overview.step == 1) {
        overview.scan = read_scan(path, request, job);
        return overview;
    }
    const Index step = overview.step;
    const Shape shape = thinned(region.shape(), step);
    // Slabs cost less than single slices, until most of their slices would be thrown away.
    const Index slab =
        step > 4 ? 1
                 : std::max<Index>(
                       max_overview_voxels / (step * region.shape().y * region.shape().x), 1);
    for (Index z = 0; z < shape.z; z += slab) {
        job.report(z, shape.z);
        const Index slices = std::min(slab, shape.z - z);
        request.crop->begin.z = region.begin.z + z * step;
        request.crop->end.z = request.crop->begin.z + (slices - 1) * step + 1;
        Scan part = read_scan(path, request, job.part(0, 0));
        const Samples read =
            std::exchange(part.samples, z == 0 ? allocate_scan(part.type(), shape, {}).samples
                                               : std::move(overview.scan.samples));
        overview.scan = std::move(part);
        std::visit(
            [&]<typename T>(Array3<T>& into) {
                for_each_point(Shape{slices, shape.y, shape.x},
                               [&, &from = std::get<Array3<T>>(read)](Point at) {
                                   into[at + Point{z, 0, 0}] = from[at * step];
                               });
            },
            overview.scan.samples);
    }
    return overview;
}

Segmentation preview_segmentation(const ScanOverview& overview, const ImportOptions& options,
                                  const Job& job) {
    Scan scan = cropped(overview.scan, overview.own(options.crop.value_or(overview.region)));
    scan.no_data = overview.scan.no_data;
    Segmentation rock(std::move(scan), options, !overview.scan.pore_label);
    rock.filter(options, job);
    std::ignore = rock.histogram(); // while this is still the job's thread
    return rock;
}

} // namespace arenite::operations
