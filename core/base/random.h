#pragma once

#include "base/array3.h"

#include <cmath>
#include <initializer_list>
#include <numbers>

namespace arenite {

/// A stream of draws fixed by its keys, such as seed, position and pass, on every platform.
/// SplitMix64 (Steele, Lea and Flood 2014).
class Random {
public:
    Random(std::uint64_t seed, std::initializer_list<Index> keys = {}) : state_(seed) {
        for (const Index key : keys) {
            state_ = next() ^ static_cast<std::uint64_t>(key);
        }
    }

    std::uint64_t next() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = state_;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }

    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    /// Standard normal, by Box and Muller's transform.
    double normal() {
        const double radius = std::sqrt(-2 * std::log(1 - uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    /// In 0 … limit − 1.
    Index below(Index limit) {
        return static_cast<Index>(next() % static_cast<std::uint64_t>(limit));
    }

private:
    std::uint64_t state_;
};

} // namespace arenite
