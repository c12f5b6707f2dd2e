#include "ui/views/rock_cache.h"

#include "base/limits.h"
#include "morphology/connectivity.h"

namespace arenite::ui {

namespace {

ViewedRock unpacked(const PackedRock& packed, const Job& job) {
    const Rock rock = packed.unpack(job);
    return {rock, std::make_shared<const Preview>(make_preview(rock.pores(), job)),
            count(packed.shape() / cell_voxels) > 0 ? cell_porosity(rock) : PorosityGrid()};
}

ViewedRock with_isolated_pores(ViewedRock viewed, const Job& job) {
    require_memory(3.0 * static_cast<double>(viewed.rock.pores().size()),
                   "finding the isolated pores");
    PoreMask isolated = viewed.rock.pores();
    const PoreClusters clusters(isolated, job);
    for (const Axis axis : all_axes) {
        job.check();
        const PoreMask spanning = clusters.spanning_pores(axis);
        std::ranges::transform(isolated.values(), spanning.values(), isolated.values().begin(),
                               std::greater());
    }
    viewed.isolated_preview = std::make_shared<const Preview>(make_preview(isolated, job));
    viewed.isolated = std::make_shared<const PoreMask>(std::move(isolated));
    return viewed;
}

} // namespace

std::shared_ptr<const ViewedRock> RockCache::request(const Item& item, bool with_isolated) {
    constexpr std::size_t kept = 3;
    if (const auto known = std::ranges::find(entries_, item.revision, &Entry::revision);
        known != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, known);
    } else {
        if (entries_.size() == kept) {
            jobs_.cancel(entries_.back().job);
            entries_.pop_back();
        }
        load(entries_.emplace_front(item.revision),
             [packed = item.get<PackedRock>()](const Job& job) { return unpacked(*packed, job); });
    }
    Entry& entry = entries_.front();
    if (entry.rock && with_isolated && !std::exchange(entry.asked_for_isolated, true)) {
        load(entry,
             [viewed = entry.rock](const Job& job) { return with_isolated_pores(*viewed, job); });
    }
    return entry.rock;
}

void RockCache::load(Entry& entry, std::function<ViewedRock(const Job&)> make) {
    // An entry's job is cancelled before the entry goes, so the completion always finds it.
    entry.job = jobs_.add(
        {.title = tr("Preparing the view"),
         .lane = Lane::quick,
         .work =
             [this, &entry, prepare = std::move(make)](const Job& job) {
                 return [this, &entry, rock = std::make_shared<const ViewedRock>(prepare(job))] {
                     entry.rock = rock;
                     Q_EMIT loaded();
                 };
             },
         .quiet = true});
}

} // namespace arenite::ui
