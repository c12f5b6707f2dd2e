#pragma once

#include "base/job.h"

#include <QElapsedTimer>
#include <QObject>
#include <list>
#include <mutex>
#include <thread>

namespace arenite::ui {

/// Each lane runs one job at a time, so that a save, an export or a view never waits for training.
enum class Lane : std::uint8_t { compute, exports, views, files, quick };

/// Runs on the window's thread, if the work ends well.
using Completion = std::function<void()>;

/// Thrown by work that was not done, for a reason that `then` takes up with the user.
struct Declined : std::runtime_error {
    Declined(const std::string& reason, Completion next)
        : std::runtime_error(reason), then(std::move(next)) {}

    Completion then;
};

struct Task {
    QString title;
    Lane lane = Lane::compute;
    /// Runs on a thread of its own, so it may use only what it has captured by value.
    std::function<Completion(const Job&)> work = {};
    /// A quiet task is not listed, and the user cannot cancel it.
    bool quiet = false;
    /// For work that has had its effect once it returns. Otherwise a late cancel drops the result.
    bool always_completes = false;
    /// If it has a state, the user can ask through it for the best result so far.
    std::stop_source finish_early{std::nostopstate};
    /// Runs last, however the task ends.
    std::function<void()> finally = [] {};
};

struct JobStatus {
    int id = 0;
    QString title;
    QString stage;
    bool can_finish_early = false;
    double done = 0;
    double seconds = 0;
};

class JobQueue : public QObject {
    Q_OBJECT

public:
    ~JobQueue() override { stop_all(); }

    /// Cancels every job and waits for it. None of them calls back after this.
    void stop_all();

    /// Returns the job's id, which is above zero.
    int add(Task task);
    void cancel(int id);
    void finish_early(int id);
    void cancel_listed();

    [[nodiscard]] std::vector<JobStatus> listed() const;
    /// Whether no job is left, quiet ones included.
    [[nodiscard]] bool idle() const { return entries_.empty(); }

    /// From a job's thread, runs `act` on the window's.
    void post(const std::function<void()>& act) {
        QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
    }

Q_SIGNALS:
    /// A job has been added, started or ended.
    void changed();
    void logged(const QString& line);
    void failed(const QString& title, const QString& reason);

private:
    struct Entry {
        int id = 0;
        Task task;
        QElapsedTimer clock;
        std::string stage;
        double done = 0;
        std::jthread thread;
    };

    void start_next(Lane lane);
    void run(Entry& entry, const std::stop_token& stop);
    void end(int id, const Completion& completion, const QString& failure);

    /// Guards the stages and the shares done.
    mutable std::mutex progress_;
    std::list<Entry> entries_;
    int last_id_ = 0;
};

} // namespace arenite::ui
