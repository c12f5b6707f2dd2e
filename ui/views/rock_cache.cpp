#include "ui/views/rock_cache.h"

namespace arenite::ui {

std::shared_ptr<const ViewedRock> RockCache::request(const Item& item) {
    constexpr std::size_t kept = 3;
    if (const auto known = std::ranges::find(entries_, item.revision, &Entry::revision);
        known != entries_.end()) {
        entries_.splice(entries_.begin(), entries_, known);
        return known->rock;
    }
    if (entries_.size() == kept) {
        jobs_.cancel(entries_.back().job);
        entries_.pop_back();
    }
    Entry& entry = entries_.emplace_front(item.revision);
    const auto work = [this, &entry, packed = item.get<PackedRock>()](const Job& job) {
        return [this, &entry,
                rock = std::make_shared<const ViewedRock>(viewed(packed->unpack(job), job))] {
            entry.rock = rock;
            Q_EMIT loaded();
        };
    };
    entry.job = jobs_.add(
        {.title = tr("Preparing the view"), .lane = Lane::quick, .work = work, .quiet = true});
    return nullptr;
}

std::optional<Overlay> RockCache::request(const Item& item, VoxelOverlay kind) {
    const auto rock = request(item);
    Entry& entry = entries_.front();
    if (rock && std::exchange(entry.kind, kind) != kind) {
        jobs_.cancel(entry.job);
        entry.overlay.reset();
        const auto work = [this, &entry, rock, kind](const Job& job) {
            return [this, &entry, overlay = make_overlay(kind, *rock, job)] {
                entry.overlay = overlay;
                Q_EMIT loaded();
            };
        };
        entry.job = jobs_.add({tr("Preparing the overlay"), Lane::views, work});
    }
    return entry.overlay;
}

void RockCache::drop_overlays() {
    for (Entry& entry : entries_) {
        if (std::exchange(entry.kind, std::nullopt)) {
            jobs_.cancel(entry.job);
            entry.overlay.reset();
        }
    }
}

} // namespace arenite::ui
