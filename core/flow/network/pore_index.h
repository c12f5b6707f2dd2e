#pragma once

#include "base/job.h"
#include "base/rock.h"

#include <bit>

namespace arenite {

/// Numbers the pore voxels in memory order, so that fields need no room for solid.
class PoreIndex {
public:
    /// Throws InputError past 2³¹ − 1 pore voxels.
    PoreIndex(const PoreMask& pores, const Job& job);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Shape shape() const { return shape_; }

    /// Whether `at` lies in the volume, and is pore.
    [[nodiscard]] bool holds(Point at) const {
        return Box{{}, shape_}.contains(at) &&
               (words_[Point{at.z, at.y, at.x >> 5}].bits >> (at.x & 31) & 1U) != 0;
    }

    /// The number of the pore voxel at `at`.
    int operator()(Point at) const {
        const Word& word = words_[Point{at.z, at.y, at.x >> 5}];
        return word.before + std::popcount(word.bits & ((1U << (at.x & 31)) - 1));
    }

    /// Calls `visit(point, number)` for the pore voxels of one slice.
    template <typename Visit>
    void for_each_in_slice(Index z, const Visit& visit) const {
        for (Index y = 0; y < shape_.y; ++y) {
            const Word* row = words_.row(z, y);
            int number = row->before;
            for (Index word = 0; word < words_.shape().x; ++word) {
                for (std::uint32_t bits = row[word].bits; bits != 0; bits &= bits - 1) {
                    visit(Point{z, y, 32 * word + std::countr_zero(bits)}, number++);
                }
            }
        }
    }

private:
    struct Word {
        std::uint32_t bits;
        int before;
    };

    Shape shape_;
    Array3<Word> words_;
    int size_ = 0;
};

} // namespace arenite
