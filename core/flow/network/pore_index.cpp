#include "flow/network/pore_index.h"

#include "morphology/parallel.h"

namespace arenite {

PoreIndex::PoreIndex(const PoreMask& pores, const Job& job)
    : shape_(pores.shape()), words_({shape_.z, shape_.y, (shape_.x + 31) / 32}) {
    parallel_each(shape_.z, job, [&](Index z) {
        for_each_point(Box{{z, 0, 0}, {z + 1, shape_.y, words_.shape().x}}, [&](Point at) {
            const std::uint8_t* voxels = pores.row(z, at.y) + 32 * at.x;
            const auto used = static_cast<unsigned>(std::min<Index>(32, shape_.x - 32 * at.x));
            std::uint32_t bits = 0;
            for (unsigned bit = 0; bit < used; ++bit) {
                bits |= std::uint32_t{voxels[bit]} << bit;
            }
            words_[at].bits = bits;
        });
    });
    constexpr Index limit = std::numeric_limits<int>::max();
    Index total = 0;
    for (Word& word : words_.values()) {
        word.before = static_cast<int>(total);
        total += std::popcount(word.bits);
        if (total > limit) {
            throw InputError("Flow is limited to {} pore voxels. Crop the volume.", limit);
        }
    }
    size_ = static_cast<int>(total);
}

} // namespace arenite
