#pragma once

#include "base/array3.h"
#include "base/job.h"

#include <tbb/parallel_for.h>

namespace arenite {

/// Runs `work(i)` for i in 0 … size − 1 on all cores, and stops early if the job is cancelled.
template <typename Work>
void parallel_each(Index size, const Job& job, const Work& work) {
    tbb::parallel_for(Index{0}, size, [&](Index item) {
        job.check();
        work(item);
    });
}

/// The results of `work(i)` in order of i, so that what is made of them does not depend on the
/// number of threads.
template <typename Work>
auto parallel_map(Index size, const Job& job, const Work& work) {
    std::vector<decltype(work(Index{}))> results(size);
    parallel_each(size, job, [&](Index item) { results[item] = work(item); });
    return results;
}

template <typename Work>
auto parallel_sum(Index size, const Job& job, const Work& work) {
    decltype(work(Index{})) total{};
    for (const auto& part : parallel_map(size, job, work)) {
        total += part;
    }
    return total;
}

/// The vectors that `work(i)` returns, end to end.
template <typename Work>
auto parallel_collect(Index size, const Job& job, const Work& work) {
    decltype(work(Index{})) all;
    for (auto& part : parallel_map(size, job, work)) {
        all.insert(all.end(), part.begin(), part.end());
        part = {};
    }
    return all;
}

} // namespace arenite
