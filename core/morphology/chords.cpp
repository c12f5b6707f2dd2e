#include "morphology/chords.h"

namespace arenite {

ChordLengths chord_lengths(const PoreMask& pores, Axis axis, const Job& job) {
    const Shape shape = pores.shape();
    // One run is open on each line along the axis. A run that began at a face never counts.
    constexpr int from_face = std::numeric_limits<int>::min();
    Shape lines = shape;
    lines[axis] = 1;
    Array3<int> runs(lines, from_face);
    Zyx<Index> step = strides(lines);
    step[axis] = 0;
    std::vector<Index> counts(shape[axis]);
    for (Index z = 0; z < shape.z; ++z) {
        job.report(z, shape.z);
        for_each_point(Box{{z, 0, 0}, {z + 1, shape.y, shape.x}}, [&](Point at) {
            int& run = runs[at.z * step.z + at.y * step.y + at.x * step.x];
            if (pores[at] == 0 && run > 0) {
                ++counts[run];
            }
            run = pores[at] == 0 ? 0 : run + 1;
        });
    }
    while (!counts.empty() && counts.back() == 0) {
        counts.pop_back();
    }
    ChordLengths chords;
    double total = 0;
    for (Index length = 0; length < std::ssize(counts); ++length) {
        // A chord and its two walls fit in this many places on a line (Miles-Lantuéjoul).
        const Index places = shape[axis] - length - 1;
        chords.share.push_back(static_cast<double>(counts[length]) / static_cast<double>(places));
        total += chords.share.back();
    }
    for (double length = 0; double& share : chords.share) {
        share /= total;
        chords.mean += share * length++;
    }
    return chords;
}

} // namespace arenite
