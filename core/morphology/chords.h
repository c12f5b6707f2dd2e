#pragma once

#include "base/job.h"
#include "base/rock.h"

namespace arenite {

/// The runs of pore along an axis, from wall to wall. Lengths are in voxels.
struct ChordLengths {
    /// The share of chords with each length; the index is the length. Runs that a face of the
    /// volume cuts are left out, and long chords are weighted up for being cut more often.
    std::vector<double> share;
    double mean = 0;
};

/// Both are empty or zero if there is no whole chord.
ChordLengths chord_lengths(const PoreMask& pores, Axis axis, const Job& job = {});

} // namespace arenite
