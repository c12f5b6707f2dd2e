#include "morphology/connectivity.h"

#include "base/disjoint_sets.h"

namespace arenite {

namespace {

unsigned near_face(Axis axis) {
    return 1U << (2U * static_cast<unsigned>(axis));
}

unsigned faces_touched(const Box& box, Shape shape) {
    unsigned faces = 0;
    for (const Axis axis : all_axes) {
        faces |= box.begin[axis] == 0 ? near_face(axis) : 0;
        faces |= box.end[axis] == shape[axis] ? 2 * near_face(axis) : 0;
    }
    return faces;
}

} // namespace

PoreClusters::PoreClusters(const PoreMask& pores, const Job& job) : shape_(pores.shape()) {
    find_runs(pores, job);
    DisjointSets<Index> clusters(runs_.size());
    const auto join_rows = [&](Index row, Index other) {
        Index a = row_starts_[row];
        Index b = row_starts_[other];
        while (a < row_starts_[row + 1] && b < row_starts_[other + 1]) {
            if (runs_[a].begin < runs_[b].end && runs_[b].begin < runs_[a].end) {
                clusters.join(a, b);
            }
            ++(runs_[a].end < runs_[b].end ? a : b);
        }
    };
    const Index rows = shape_.z * shape_.y;
    for (Index row = 0; row < rows; ++row) {
        job.check();
        if (row % shape_.y > 0) {
            join_rows(row, row - 1);
        }
        if (row >= shape_.y) {
            join_rows(row, row - shape_.y);
        }
    }

    faces_.resize(runs_.size());
    for (Index row = 0; row < rows; ++row) {
        job.check();
        const Index z = row / shape_.y;
        const Index y = row % shape_.y;
        for (Index run = row_starts_[row]; run < row_starts_[row + 1]; ++run) {
            faces_[clusters.find(run)] |=
                faces_touched({{z, y, runs_[run].begin}, {z + 1, y + 1, runs_[run].end}}, shape_);
        }
    }
    for (Index run = 0; run < std::ssize(runs_); ++run) {
        count_ += clusters.find(run) == run ? 1 : 0;
        faces_[run] = faces_[clusters.find(run)];
    }
}

void PoreClusters::find_runs(const PoreMask& pores, const Job& job) {
    row_starts_.push_back(0);
    for (Index z = 0; z < shape_.z; ++z) {
        job.report(z, shape_.z);
        for (Index y = 0; y < shape_.y; ++y) {
            const std::uint8_t* row = pores.row(z, y);
            const std::uint8_t* row_end = row + shape_.x;
            for (const auto* begin = std::find(row, row_end, 1); begin != row_end;) {
                const auto* end = std::find(begin, row_end, 0);
                runs_.push_back(
                    {static_cast<std::int32_t>(begin - row), static_cast<std::int32_t>(end - row)});
                begin = std::find(end, row_end, 1);
            }
            row_starts_.push_back(std::ssize(runs_));
        }
    }
}

bool PoreClusters::spans(Index run, Axis axis) const {
    const unsigned both = 3 * near_face(axis);
    return (faces_[run] & both) == both;
}

Index PoreClusters::spanning_voxels(Axis axis) const {
    Index voxels = 0;
    for (Index run = 0; run < std::ssize(runs_); ++run) {
        voxels += spans(run, axis) ? runs_[run].end - runs_[run].begin : 0;
    }
    return voxels;
}

PoreMask PoreClusters::spanning_pores(Axis axis) const {
    PoreMask pores(shape_);
    for (Index row = 0; row < shape_.z * shape_.y; ++row) {
        for (Index run = row_starts_[row]; run < row_starts_[row + 1]; ++run) {
            if (spans(run, axis)) {
                std::fill_n(&pores[row * shape_.x + runs_[run].begin],
                            runs_[run].end - runs_[run].begin, 1);
            }
        }
    }
    return pores;
}

} // namespace arenite
