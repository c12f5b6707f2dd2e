#include "morphology/two_point.h"

#include "morphology/parallel.h"

#include <bit>
#include <cmath>
#include <numbers>
#include <tbb/combinable.h>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace arenite {

namespace {

using Word = std::uint64_t;
constexpr Index word_bits = 64;

/// The number of bits set both in `a` and in `b` shifted down by less than a word.
[[gnu::always_inline]] inline Index shared_bits(const Word* a, const Word* b, Index words,
                                                unsigned shift) {
    Index total = 0;
    for (Index at = 0; at < words; ++at) {
        total += std::popcount(a[at] & (b[at] >> shift | b[at + 1] << 1U << (63 - shift)));
    }
    return total;
}

#ifdef __x86_64__
[[gnu::target("avx512f,avx512vpopcntdq")]] Index wide_shared_bits(const Word* a, const Word* b,
                                                                  Index words, unsigned shift) {
    return shared_bits(a, b, words, shift);
}

/// AVX2 cannot count bits, but it can look up the counts of 32 half bytes at once (Muła, Kurz and
/// Lemire 2018).
[[gnu::target("avx2")]] Index looked_up_shared_bits(const Word* a, const Word* b, Index words,
                                                    unsigned shift) {
    using Words [[gnu::vector_size(32), gnu::aligned(8), gnu::may_alias]] = Word;
    constexpr Index lanes = sizeof(Words) / sizeof(Word);
    constexpr Word low_halves = 0x0F0F'0F0F'0F0F'0F0F;
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const Words down = Words{} + shift;
    __m256i sums{};
    Index at = 0;
    for (; at + lanes <= words; at += lanes) {
        // Unlike a shift in C++, this one gives zero for a whole word.
        const auto carried = Words(_mm256_sllv_epi64(
            __m256i(*reinterpret_cast<const Words*>(b + at + 1)), __m256i(word_bits - down)));
        const Words both = *reinterpret_cast<const Words*>(a + at) &
                           (*reinterpret_cast<const Words*>(b + at) >> down | carried);
        sums += _mm256_sad_epu8(_mm256_shuffle_epi8(counts, __m256i(both & low_halves)) +
                                    _mm256_shuffle_epi8(counts, __m256i(both >> 4 & low_halves)),
                                __m256i{});
    }
    return sums[0] + sums[1] + sums[2] + sums[3] + shared_bits(a + at, b + at, words - at, shift);
}
#endif

/// Slices as strings of bits. Solid padding after each row keeps a shifted row from reaching the
/// next, so an offset within a slice is one shift of the whole string.
class BitSlices {
public:
    BitSlices(const PoreMask& pores, Index padding, const Job& job)
        : row_bits_(pores.shape().x + padding),
          words_((pores.shape().y * row_bits_ + word_bits - 1) / word_bits),
          slices_(parallel_map(pores.shape().z, job, [&](Index z) { return pack(pores, z); })) {}

    [[nodiscard]] Index words() const { return words_ * std::ssize(slices_); }

    /// The pore pairs `step` apart that start in slice z.
    [[nodiscard]] Index pairs(Index z, Point step) const {
        const Index other = z + step.z;
        if (other >= std::ssize(slices_)) {
            return 0;
        }
        const Index shift = step.y * row_bits_ + step.x;
        const Index whole_words = std::abs(shift) / word_bits;
        const auto rest = static_cast<unsigned>(std::abs(shift) % word_bits);
        const Word* fixed = slices_[shift >= 0 ? z : other].data();
        const Word* moved = slices_[shift >= 0 ? other : z].data() + whole_words;
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx512vpopcntdq")) {
            return wide_shared_bits(fixed, moved, words_ - whole_words, rest);
        }
        if (__builtin_cpu_supports("avx2")) {
            return looked_up_shared_bits(fixed, moved, words_ - whole_words, rest);
        }
#endif
        return shared_bits(fixed, moved, words_ - whole_words, rest);
    }

private:
    [[nodiscard]] std::vector<Word> pack(const PoreMask& pores, Index z) const {
        std::vector<Word> bits(words_ + 1);
        for (Index y = 0; y < pores.shape().y; ++y) {
            const std::uint8_t* row = pores.row(z, y);
            for (Index x = 0; x < pores.shape().x;) {
                const Index first = y * row_bits_ + x;
                Word word = 0;
                for (Index bit = first % word_bits; bit < word_bits && x < pores.shape().x; ++bit) {
                    word |= Word{row[x++]} << bit;
                }
                bits[first / word_bits] |= word;
            }
        }
        return bits;
    }

    Index row_bits_;
    Index words_;
    std::vector<std::vector<Word>> slices_;
};

bool in_shell(Point step, Index lag) {
    return std::lround(std::hypot(step.z, step.y, step.x)) == lag;
}

/// One of each opposite pair of offsets in the shell.
std::vector<Point> whole_shell(Index lag) {
    std::vector<Point> steps;
    for_each_point(Box{{0, -lag, -lag}, {lag + 1, lag + 1, lag + 1}}, [&](Point step) {
        if (in_shell(step, lag) && std::tuple(step.z, step.y, step.x) >= std::tuple(0, 0, 0)) {
            steps.push_back(step);
        }
    });
    return steps;
}

/// The offsets nearest to a Fibonacci spiral on the half sphere.
std::vector<Point> sampled_shell(Index lag) {
    constexpr int directions = 48;
    const auto radius = static_cast<double>(lag);
    std::vector<Point> steps;
    for (int turn = 0; turn < directions; ++turn) {
        const double height = (turn + 0.5) / directions;
        const double across = radius * std::sqrt(1 - height * height);
        const double angle = 2 * std::numbers::pi * std::numbers::phi * turn;
        steps.push_back({std::lround(radius * height), std::lround(across * std::sin(angle)),
                         std::lround(across * std::cos(angle))});
    }
    std::erase_if(steps, [&](Point step) { return !in_shell(step, lag); });
    return steps;
}

/// For each group of offsets, pore pairs over all pairs.
std::vector<double> pooled_shares(const BitSlices& slices, Shape shape,
                                  const std::vector<std::vector<Point>>& groups, const Job& job) {
    tbb::combinable<std::vector<Index>> pairs([&] { return std::vector<Index>(groups.size()); });
    parallel_each(shape.z, job, [&](Index z) {
        std::vector<Index>& sums = pairs.local();
        for (std::size_t group = 0; group < groups.size(); ++group) {
            for (const Point& step : groups[group]) {
                sums[group] += slices.pairs(z, step);
            }
        }
    });
    std::vector<double> shares;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        Index found = 0;
        Index possible = 0;
        pairs.combine_each([&](const std::vector<Index>& sums) { found += sums[group]; });
        for (const Point& step : groups[group]) {
            possible += count(shape - Point{step.z, std::abs(step.y), std::abs(step.x)});
        }
        shares.push_back(static_cast<double>(found) / static_cast<double>(possible));
    }
    return shares;
}

} // namespace

TwoPointCurves two_point_probability(const PoreMask& pores, Index max_lag, const Job& job) {
    if (max_lag < 0) {
        throw InputError("The largest lag cannot be negative.");
    }
    const Shape shape = pores.shape();
    const BitSlices slices(pores, std::min(max_lag, shape.x), job);
    TwoPointCurves curves;
    for (const Axis axis : all_axes) {
        std::vector<std::vector<Point>> groups;
        for (Point step; step[axis] <= std::min(max_lag, shape[axis] - 1); ++step[axis]) {
            groups.push_back({step});
        }
        curves.along[axis] = pooled_shares(slices, shape, groups, job);
    }
    job.report(0.2);

    // S2 is steep at the first lags, where the spread of lengths within a shell matters.
    constexpr Index always_whole = 5;
    constexpr Index cheap_words = 20'000'000;
    std::vector<std::vector<Point>> shells;
    for (Index lag = 0; lag <= std::min({max_lag, shape.z - 1, shape.y - 1, shape.x - 1}); ++lag) {
        const bool whole = lag <= always_whole || 6 * lag * lag * slices.words() < cheap_words;
        shells.push_back(whole ? whole_shell(lag) : sampled_shell(lag));
    }
    curves.radial = pooled_shares(slices, shape, shells, job);
    return curves;
}

} // namespace arenite
