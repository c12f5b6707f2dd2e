#pragma once

#include "project/project.h"
#include "ui/jobs/job_queue.h"
#include "ui/views/rock_overlays.h"

#include <list>

namespace arenite::ui {

/// Unpacks rock for the views in the background, and keeps the last few.
class RockCache : public QObject {
    Q_OBJECT

public:
    explicit RockCache(JobQueue& jobs) : jobs_(jobs) {}

    /// What there is so far, which may be nothing. `loaded` follows when there is more.
    std::shared_ptr<const ViewedRock> request(const Item& item);
    std::optional<Overlay> request(const Item& item, VoxelOverlay kind);
    /// Lets go of the overlays, and ends the work on them.
    void drop_overlays();

Q_SIGNALS:
    void loaded();

private:
    struct Entry {
        std::string revision;
        std::shared_ptr<const ViewedRock> rock = nullptr;
        /// The one that was asked for last.
        std::optional<VoxelOverlay> kind = std::nullopt;
        std::optional<Overlay> overlay = std::nullopt;
        /// It is cancelled before the entry goes, so its completion always finds the entry.
        int job = 0;
    };

    JobQueue& jobs_;
    /// The one used last comes first.
    std::list<Entry> entries_;
};

} // namespace arenite::ui
