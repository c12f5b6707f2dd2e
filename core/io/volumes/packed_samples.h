#pragma once

#include "base/array3.h"

namespace arenite {

/// Sample `at` of a row whose samples have up to 32 bits each, with the highest bit first.
inline std::uint32_t packed_sample(const std::uint8_t* row, Index at, int bits) {
    const Index end = (at + 1) * bits;
    std::uint64_t window = 0;
    for (Index byte = at * bits / 8; byte * 8 < end; ++byte) {
        window = window << 8U | row[byte];
    }
    return static_cast<std::uint32_t>(window >> (-end & 7) & ((std::uint64_t{1} << bits) - 1));
}

} // namespace arenite
