#include "flow/voxels/velocity_field.h"
#include "morphology/parallel.h"

#include <cmath>

namespace arenite {
namespace {

/// Motion along one axis of a voxel, across which velocity is linear (Pollock 1988).
struct Motion {
    double near;
    double far;
    /// From 0 to 1.
    double place;

    [[nodiscard]] double velocity() const { return std::lerp(near, far, place); }

    [[nodiscard]] double time_to_leave() const {
        const double now = velocity();
        if (now * (now > 0 ? far : near) <= 0) {
            return std::numeric_limits<double>::infinity();
        }
        const double steady = ((now > 0 ? 1 : 0) - place) / now;
        return near == far ? steady : std::log1p(steady * (far - near)) / (far - near);
    }

    [[nodiscard]] double place_after(double time) const {
        const double moved_by =
            velocity() == 0
                ? 0
                : velocity() *
                      (near == far ? time : std::expm1((far - near) * time) / (far - near));
        return std::clamp(place + moved_by, 0.0, 1.0);
    }
};

} // namespace

VelocityField::VelocityField(PoreIndex index, std::vector<Zyx<float>> far_faces, Axis axis)
    : index_(std::move(index)), far_faces_(std::move(far_faces)), axis_(axis) {}

float VelocityField::far_face(Point at, Axis normal) const {
    const Point node = moved(at, axis_, 1);
    return index_.holds(node) ? far_faces_[index_(node)][normal] : 0;
}

float VelocityField::speed(Point at) const {
    float squares = 0;
    for (const Axis axis : all_axes) {
        const float mean = (far_face(moved(at, axis, -1), axis) + far_face(at, axis)) / 2;
        squares += mean * mean;
    }
    return std::sqrt(squares);
}

std::vector<Zyx<float>> VelocityField::trace(Point voxel) const {
    Zyx<double> place{0.5, 0.5, 0.5};
    place[axis_] = 0;
    std::vector<Zyx<float>> path;
    // A path that is so long has been caught in an eddy.
    while (std::ssize(path) < 30 * shape()[axis_]) {
        Zyx<float>& point = path.emplace_back();
        Zyx<Motion> motion;
        Zyx<double> times;
        for (const Axis axis : all_axes) {
            point[axis] = static_cast<float>(static_cast<double>(voxel[axis]) + place[axis]);
            motion[axis] = {far_face(moved(voxel, axis, -1), axis), far_face(voxel, axis),
                            place[axis]};
            times[axis] = motion[axis].time_to_leave();
        }
        const Axis exit = std::ranges::min(all_axes, {}, [&](Axis axis) { return times[axis]; });
        if (!Box{{}, shape()}.contains(voxel) || !std::isfinite(times[exit])) {
            break;
        }
        for (const Axis axis : all_axes) {
            place[axis] = motion[axis].place_after(times[exit]);
        }
        const bool forward = motion[exit].velocity() > 0;
        voxel[exit] += forward ? 1 : -1;
        place[exit] = forward ? 0 : 1;
    }
    return path;
}

std::vector<std::vector<Zyx<float>>> VelocityField::streamlines(Index lines, const Job& job) const {
    Box inlet_face{{}, shape()};
    inlet_face.end[axis_] = 1;
    const auto inflow_at = [&](Point at) {
        return std::max(far_face(moved(at, axis_, -1), axis_), 0.0F);
    };
    double inflow = 0;
    for_each_point(inlet_face, [&](Point at) { inflow += inflow_at(at); });
    std::vector<Point> starts;
    double owed = 0.5;
    for_each_point(inlet_face, [&](Point at) {
        owed += inflow_at(at) * static_cast<double>(lines) / inflow;
        if (owed >= 1) {
            starts.push_back(at);
            owed -= std::floor(owed);
        }
    });
    return parallel_map(std::ssize(starts), job, [&](Index line) { return trace(starts[line]); });
}

} // namespace arenite
