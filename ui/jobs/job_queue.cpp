#include "ui/jobs/job_queue.h"

#include "base/platform/process.h"
#include "ui/widgets.h"

#include <QCoreApplication>

namespace arenite::ui {

void JobQueue::stop_all() {
    for (Entry& entry : entries_) {
        entry.thread.request_stop();
    }
    entries_.clear();
    QCoreApplication::removePostedEvents(this);
}

int JobQueue::add(Task task) {
    Entry& entry = entries_.emplace_back();
    const int id = entry.id = ++last_id_;
    entry.task = std::move(task);
    start_next(entry.task.lane);
    Q_EMIT changed();
    return id;
}

void JobQueue::start_next(Lane lane) {
    const auto first =
        std::ranges::find(entries_, lane, [](const Entry& entry) { return entry.task.lane; });
    if (first != entries_.end() && !first->thread.joinable()) {
        first->clock.start();
        first->thread =
            std::jthread([this, first](const std::stop_token& stop) { run(*first, stop); });
    }
}

void JobQueue::run(Entry& entry, const std::stop_token& stop) {
    platform::lower_thread_priority(entry.task.lane <= Lane::views ? 5 : 1);
    Completion completion;
    QString failure;
    try {
        // The work's inputs are freed here, and not on the window's thread.
        completion = std::exchange(entry.task.work, {})(Job(
            [&](double done, const std::string& stage) {
                const std::scoped_lock lock(progress_);
                entry.done = done;
                entry.stage = stage;
            },
            stop));
    } catch (const Declined& declined) {
        failure = declined.what();
        completion = declined.then;
    } catch (const std::exception& error) {
        failure = stop.stop_requested() ? QString() : explain(error);
    }
    post([this, id = entry.id, completion, failure] { end(id, completion, failure); });
}

void JobQueue::end(int id, const Completion& completion, const QString& failure) {
    const auto entry = std::ranges::find(entries_, id, &Entry::id);
    const bool wanted = completion && (!entry->thread.get_stop_token().stop_requested() ||
                                       entry->task.always_completes);
    const double seconds = wanted ? static_cast<double>(entry->clock.elapsed()) / 1000 : 0;
    if (entry->thread.joinable()) {
        entry->thread.join();
    }
    const Task task = std::move(entry->task);
    entries_.erase(entry);
    start_next(task.lane);
    if (!failure.isEmpty() && completion) {
        Q_EMIT logged(tr("%1: not done. %2").arg(task.title, failure));
    } else if (!failure.isEmpty()) {
        Q_EMIT logged(tr("%1: failed. %2").arg(task.title, failure));
        Q_EMIT failed(task.title, failure);
    } else if (!task.quiet) {
        Q_EMIT logged(wanted ? tr("%1: done in %2 s").arg(task.title, figure(seconds, 2))
                             : tr("%1: cancelled").arg(task.title));
    }
    if (wanted) {
        completion();
    }
    task.finally();
    Q_EMIT changed();
}

void JobQueue::cancel(int id) {
    if (const auto entry = std::ranges::find(entries_, id, &Entry::id); entry == entries_.end()) {
        return;
    } else if (entry->thread.joinable()) {
        entry->thread.request_stop();
    } else {
        end(id, {}, {});
    }
}

void JobQueue::finish_early(int id) {
    if (const auto entry = std::ranges::find(entries_, id, &Entry::id); entry != entries_.end()) {
        entry->task.finish_early.request_stop();
    }
}

void JobQueue::cancel_listed() {
    for (const JobStatus& job : listed()) {
        cancel(job.id);
    }
}

std::vector<JobStatus> JobQueue::listed() const {
    const std::scoped_lock lock(progress_);
    std::vector<JobStatus> jobs;
    for (const Entry& entry : entries_) {
        if (const bool running = entry.thread.joinable(); !entry.task.quiet) {
            const bool stopping = entry.thread.get_stop_token().stop_requested();
            jobs.push_back({entry.id, entry.task.title,
                            stopping  ? tr("Stopping")
                            : running ? qt(entry.stage)
                                      : tr("Waiting"),
                            entry.task.finish_early.stop_possible(), entry.done,
                            running ? static_cast<double>(entry.clock.elapsed()) / 1000 : 0});
        }
    }
    return jobs;
}

} // namespace arenite::ui
