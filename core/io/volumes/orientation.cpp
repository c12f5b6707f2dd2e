#include "io/volumes/orientation.h"

#include <cmath>

namespace arenite {

namespace {

/// The stored axis that lies along each of ours.
Zyx<Axis> stored_axes(const Path& path, const std::vector<double>& directions) {
    const auto cosine = [&](Axis stored, int component) {
        const double* vector = &directions.at(stored == Axis::x ? 0 : stored == Axis::y ? 3 : 6);
        return std::abs(vector[component]) / std::hypot(vector[0], vector[1], vector[2]);
    };
    std::vector level{Axis::x, Axis::y, Axis::z};
    const Axis vertical = std::ranges::max(level, {}, [&](Axis axis) { return cosine(axis, 2); });
    if (cosine(vertical, 2) < 0.9) {
        throw InputError("No axis of {} is vertical, by the directions in its header. Reslice it, "
                         "or save it without them.",
                         path);
    }
    std::erase(level, vertical);
    const bool exchanged = cosine(level[1], 0) > cosine(level[0], 0) + 0.1;
    return {vertical, level[exchanged ? 0 : 1], level[exchanged ? 1 : 0]};
}

} // namespace

Scan read_upright(const Path& path, const std::vector<double>& directions,
                  const ScanRequest& request, const std::function<Scan(const ScanRequest&)>& read) {
    const Zyx<Axis> from =
        directions.empty() ? Zyx<Axis>{Axis::z, Axis::y, Axis::x} : stored_axes(path, directions);
    if (from.z == Axis::z && from.y == Axis::y) {
        return read(request);
    }
    const auto stored = [&](Point at) {
        Point place;
        std::ranges::for_each(all_axes, [&](Axis axis) { place[from[axis]] = at[axis]; });
        return place;
    };
    const auto upright = [&]<typename T>(const Zyx<T>& own) {
        return Zyx<T>{own[from.z], own[from.y], own[from.x]};
    };
    ScanRequest turned = request;
    if (request.crop) {
        turned.crop = {stored(request.crop->begin), stored(request.crop->end)};
    }
    Scan scan = read(turned);
    Samples samples = allocate_scan(scan.type(), upright(scan.shape()), {}).samples;
    std::visit(
        [&]<typename T>(Array3<T>& into) {
            const auto& values = std::get<Array3<T>>(scan.samples);
            for_each_point(into.shape(), [&](Point at) { into[at] = values[stored(at)]; });
        },
        samples);
    scan.samples = std::move(samples);
    scan.whole = upright(scan.whole);
    scan.origin = upright(scan.origin);
    for (auto* spacing : {&scan.spacing_m, &scan.unitless_spacing}) {
        if (*spacing) {
            *spacing = upright(**spacing);
        }
    }
    return scan;
}

} // namespace arenite
