#include "flow/voxels/stokes_system.h"
#include "flow/voxels/stokes_stencil.h"
#include "morphology/parallel.h"

namespace arenite {
namespace {

constexpr int pressure_lane = 3;

/// The phases with their first layer repeated before the inlet.
Array3<std::uint8_t> with_inlet_layer(const Array3<std::uint8_t>& phases, Axis axis,
                                      const Job& job) {
    Array3<std::uint8_t> nodes(moved(phases.shape(), axis, 1));
    const Shape shape = nodes.shape();
    parallel_each(shape.z, job, [&](Index z) {
        for (Index y = 0; y < shape.y; ++y) {
            const std::uint8_t* row =
                &phases[nearest_within(moved({z, y, 0}, axis, -1), phases.shape())];
            *nodes.row(z, y) = *row;
            std::copy_n(row, phases.shape().x, nodes.row(z, y) + (axis == Axis::x ? 1 : 0));
        }
    });
    return nodes;
}

std::vector<std::array<int, 2>> count_before_slices(const PoreIndex& index, const Job& job) {
    std::vector<std::array<int, 2>> before(index.shape().z + 1);
    parallel_each(index.shape().z, job, [&](Index z) {
        index.for_each_in_slice(z,
                                [&](Point at, int) { ++before[z + 1][(at.z + at.y + at.x) % 2]; });
    });
    for (std::size_t z = 1; z < before.size(); ++z) {
        before[z] = {before[z][0] + before[z - 1][0], before[z][1] + before[z - 1][1]};
    }
    return before;
}

} // namespace

StokesSystem::StokesSystem(Array3<std::uint8_t> phases, double micro_permeability, Axis axis,
                           const Job& job)
    : job_(job), axis_(axis), lane_(static_cast<int>(axis)) {
    std::vector<NodePlace> places;
    {
        const Rock rock(with_inlet_layer(std::exchange(phases, {}), axis, job), 1);
        index_ = std::make_unique<PoreIndex>(rock.open_voxels(), job);
        const int size = index_->size();
        before_slice_ = count_before_slices(index(), job);
        std::vector<int> node_of(size);
        for_each_node([&](Point, int number, int node) { node_of[number] = node; });

        const StokesStencil stencil(rock, static_cast<float>(micro_permeability), axis,
                                    job.part(0, 0.3));
        matrix_.neighbours.resize(size);
        job.check();
        matrix_.diagonal.resize(size);
        matrix_.last_scale.resize(size);
        matrix_.even_nodes = before_slice_.back()[0];
        places.resize(size);
        for_each_node([&](Point at, int, int node) {
            const StokesStencil::Row row = stencil.row(at);
            matrix_.diagonal[node] = row.diagonal;
            matrix_.last_scale[node] = row.last_scale;
            for (int side = 0; side < 6; ++side) {
                const Point other = moved(at, all_axes[side / 2], side % 2 * 2 - 1);
                matrix_.neighbours[node][side] =
                    index().holds(other) ? node_of[index()(other)] : size;
            }
            places[node] = {
                {static_cast<int>(at.z), static_cast<int>(at.y), static_cast<int>(at.x)},
                rock[at] == Phase::pore};
        });
        for (const Index depth : {Index{0}, rock.shape()[axis] - 1}) {
            Box face{moved({}, axis, depth), rock.shape()};
            face.end[axis] = depth + 1;
            for_each_point(face, [&](Point at) {
                if (index().holds(at)) {
                    ends_.push_back({node_of[index()(at)], depth == 0, stencil.row(at).across});
                }
            });
        }
    }
    multigrid_ = std::make_unique<Multigrid>(matrix_, std::move(places), job);
}

std::vector<StokesSystem::Exact> StokesSystem::first_guess() const {
    std::vector<Exact> field(nodes() + 1, Exact::Zero());
    const auto length = static_cast<double>(index().shape()[axis_] - 1);
    for_each_node([&](Point at, int, int node) {
        field[node][pressure_lane] =
            at[axis_] > 0 ? 1 - (static_cast<double>(at[axis_]) - 0.5) / length : 0;
    });
    return field;
}

template <typename Value>
Value StokesSystem::row_times(std::size_t node, const std::vector<Value>& field) const {
    using Scalar = Value::Scalar;
    const auto& next = matrix_.neighbours[node];
    const Value& here = field[node];
    const Value diagonal = matrix_.diagonal[node].template cast<Scalar>();
    const Value viscous = diagonal * here - matrix_.sum_around(node, field);
    const Scalar pressure = here[pressure_lane];
    const Value value(viscous[0] + (field[next[1]][pressure_lane] - pressure),
                      viscous[1] + (field[next[3]][pressure_lane] - pressure),
                      viscous[2] + (field[next[5]][pressure_lane] - pressure),
                      (field[next[0]][0] - here[0]) + (field[next[2]][1] - here[1]) +
                          (field[next[4]][2] - here[2]));
    return (diagonal < Scalar{VoxelMatrix::closed}).select(value, Value::Zero());
}

template <typename Value>
double StokesSystem::excess_at(const End& end, const std::vector<Value>& field) const {
    double whole = double{end.across} * field[end.node][lane_];
    for (int side = 0; side < 6; ++side) {
        whole -= side / 2 == lane_ ? 0 : field[matrix_.neighbours[end.node][side]][lane_];
    }
    return whole / 2;
}

double StokesSystem::apply(const LaneField& field, float gain, float keep,
                           LaneField& result) const {
    double product = sum_over_nodes(nodes(), job_, [&, gain, keep](std::size_t node) -> Lanes {
        const Lanes value = row_times(node, field);
        result[node] = gain * value + keep * result[node];
        return value * field[node];
    });
    for (const End& end : ends_) {
        const double excess = excess_at(end, field);
        result[end.node][lane_] -= static_cast<float>(gain * excess);
        product -= excess * field[end.node][lane_];
    }
    return product;
}

double StokesSystem::find_residual(const std::vector<Exact>& field, LaneField& residual) const {
    double product = sum_over_nodes(nodes(), job_, [&](std::size_t node) -> Exact {
        const Exact value = row_times(node, field);
        residual[node] = -value.cast<float>();
        return value * field[node];
    });
    for (const End& end : ends_) {
        const double excess = excess_at(end, field);
        residual[end.node][lane_] =
            static_cast<float>((end.is_inlet ? 1 : 0) - row_times(end.node, field)[lane_] + excess);
        product -= excess * field[end.node][lane_];
    }
    return 2 * end_flows(field)[0] - product;
}

double StokesSystem::precondition(const LaneField& residual, LaneField& result) {
    multigrid_->solve(residual, result);
    // Within a pore, pressure answers a source of mass locally (Cahouet and Chabard 1988).

    return sum_over_nodes(nodes(), job_, [&](std::size_t node) -> Lanes {
        result[node] = result[node] / matrix_.scale(node) + Lanes(0, 0, 0, 1) * residual[node];
        return result[node] * residual[node];
    });
}

} // namespace arenite
