#pragma once

#include "base/job.h"

#include <QObject>
#include <thread>

namespace arenite::ui {

/// Runs one job at a time off the GUI thread. Its signals arrive on the GUI thread.
class JobRunner : public QObject {
    Q_OBJECT
public:
    /// Applies a job's result, on the GUI thread. It is dropped if the job fails or is cancelled.
    using Completion = std::function<void()>;
    using Work = std::function<Completion(const Job&)>;

    using QObject::QObject;

    [[nodiscard]] bool busy() const { return busy_; }
    /// Does nothing while another job runs.
    /// A job that watches `early_finish` can be told to stop and keep what it has.
    void start(const QString& title, Work work,
               std::stop_source early_finish = std::stop_source(std::nostopstate));
    [[nodiscard]] bool can_finish_early() const { return early_finish_.stop_possible(); }
    void finish_early() { early_finish_.request_stop(); }
    void cancel() { thread_.request_stop(); }

Q_SIGNALS:
    void started(const QString& title);
    void progressed(double done, const QString& stage);
    /// Follows every job, before `failed` or `cancelled`.
    void ended();
    void failed(const QString& title, const QString& reason);
    void cancelled();

private:
    Completion run(const QString& title, const Work& work, const std::stop_token& stop);

    bool busy_ = false;
    std::stop_source early_finish_;
    std::jthread thread_;
};

} // namespace arenite::ui
