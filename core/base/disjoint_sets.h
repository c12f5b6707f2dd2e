#pragma once

#include <numeric>
#include <vector>

namespace arenite {

/// Union-find over 0 … size − 1.
template <typename Id = int>
class DisjointSets {
public:
    explicit DisjointSets(std::size_t size) : parents_(size) {
        std::iota(parents_.begin(), parents_.end(), Id{0});
    }

    /// The lowest member of the set, which stands for it.
    Id find(Id member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(Id a, Id b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<Id> parents_;
};

} // namespace arenite
