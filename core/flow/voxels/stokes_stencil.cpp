#include "flow/voxels/stokes_stencil.h"
#include "morphology/parallel.h"

#include <cmath>

namespace arenite {

StokesStencil::StokesStencil(const Rock& nodes, float micro_permeability, Axis flow_axis,
                             const Job& job)
    : phases_(nodes.shape() + Point{2, 2, 2}), strides_(strides(phases_.shape())),
      micro_permeability_(micro_permeability), flow_axis_(flow_axis),
      last_(nodes.shape()[flow_axis] - 1), distances_(distance_map(nodes.pores(), flow_axis, job)) {
    const Shape shape = nodes.shape();
    parallel_each(shape.z, job, [&](Index z) {
        for (Index y = 0; y < shape.y; ++y) {
            std::copy_n(nodes.labels().row(z, y), shape.x, &phases_[offset_at({z, y, 0})]);
        }
    });
    for_each_point(Box{moved({}, flow_axis, last_), shape}, [&](Point at) {
        phases_[offset_at(moved(at, flow_axis, 1))] = nodes.labels()[at];
    });

    // A solid wall is half a voxel away, and drags twice as hard as resting fluid.
    for (auto& own : wall_drag_) {
        own[label_of(Phase::solid)] = 0.5F;
    }
    // A pore's flow dies away within √k of microporous rock, which is a wall that much further off.
    wall_drag_[label_of(Phase::pore)][label_of(Phase::microporous)] =
        0.5F / (0.5F + std::min(std::sqrt(micro_permeability), 0.5F)) - 0.5F;
}

StokesStencil::Row StokesStencil::row(Point at) const {
    Row found{Lanes::Constant(VoxelMatrix::closed), 1, 0};
    // The inlet's layer has only the velocity along the flow.
    const bool inside = at[flow_axis_] > 0;
    for (const Axis component : all_axes) {
        if ((inside || component == flow_axis_) &&
            phases_[offset_at(at) + strides_[component]] != 0) {
            add_viscous(at, component, found);
        }
    }
    if (inside) {
        add_darcy(at, found);
    }
    return found;
}

void StokesStencil::add_viscous(Point at, Axis component, Row& row) const {
    const Index depth = at[flow_axis_];
    const bool along_flow = component == flow_axis_;
    // The face's control volume lies half in each of two voxels.
    const Index near = offset_at(at);
    const Index far = near + strides_[component];
    float sum = 0;
    for (const Axis towards : all_axes) {
        for (const Index step : {-1, 1}) {
            if (towards == flow_axis_ &&
                (depth + step > last_ || depth + step < (along_flow ? 0 : 1))) {
                continue; // at the inlet and outlet, velocity has no gradient along the flow
            }
            const Index beside = step * strides_[towards];
            const float link = towards == component
                                   ? 1
                                   : 1 + wall_drag_[phases_[near]][phases_[near + beside]] +
                                         wall_drag_[phases_[far]][phases_[far + beside]];
            sum += link;
            row.across += along_flow && towards != flow_axis_ ? link : 0;
        }
    }
    // Brinkman's term, for the halves that lie in the rock.
    sum += is_microporous(near) && depth > 0 ? 0.5F / micro_permeability_ : 0;
    sum += is_microporous(far) && (!along_flow || depth < last_) ? 0.5F / micro_permeability_ : 0;
    row.diagonal[static_cast<int>(component)] = sum;
}

void StokesStencil::add_darcy(Point at, Row& row) const {
    const float own = row.last_scale = root_permeability(at);
    double sum = 0;
    for (const Axis towards : all_axes) {
        for (const Index step : {-1, 1}) {
            const Point other = moved(at, towards, step);
            if (phases_[offset_at(other)] != 0) {
                const bool inside = other[flow_axis_] > 0 && other[flow_axis_] <= last_;
                sum += inside ? root_permeability(other) : 2 * own;
            }
        }
    }
    // Rounded up, as any less would make a nearly sealed pore indefinite.
    const auto rounded = static_cast<float>(sum / own);
    row.diagonal[3] = rounded < sum / own ? std::nextafter(rounded, VoxelMatrix::closed) : rounded;
}

float StokesStencil::root_permeability(Point at) const {
    return is_microporous(offset_at(at))
               ? std::sqrt(micro_permeability_)
               : 0.84F * (std::sqrt(static_cast<float>(distances_[at])) - 0.5F);
}

} // namespace arenite
