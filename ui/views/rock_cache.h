#pragma once

#include "project/project.h"
#include "ui/jobs/job_queue.h"
#include "ui/views/preview.h"

namespace arenite::ui {

/// A scan or rock made ready to draw.
struct ViewedRock {
    Rock rock;
    std::shared_ptr<const Preview> preview;
    /// Of its whole cells. Empty if it has none.
    PorosityGrid cell_porosity = {};
    /// The pores whose cluster joins no two opposite faces, once they have been asked for.
    std::shared_ptr<const PoreMask> isolated = nullptr;
    std::shared_ptr<const Preview> isolated_preview = nullptr;
};

/// Unpacks rock for the views in the background, and keeps the last few.
class RockCache : public QObject {
    Q_OBJECT

public:
    explicit RockCache(JobQueue& jobs) : jobs_(jobs) {}

    /// What there is so far, which may be null. `loaded` follows when there is more.
    std::shared_ptr<const ViewedRock> request(const Item& item, bool with_isolated);

Q_SIGNALS:
    void loaded();

private:
    struct Entry {
        std::string revision;
        std::shared_ptr<const ViewedRock> rock = nullptr;
        bool asked_for_isolated = false;
        int job = 0;
    };

    void load(Entry& entry, std::function<ViewedRock(const Job&)> make);

    JobQueue& jobs_;
    /// The one used last comes first.
    std::list<Entry> entries_;
};

} // namespace arenite::ui
