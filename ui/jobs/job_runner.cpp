#include "ui/jobs/job_runner.h"

#include <QElapsedTimer>

namespace arenite::ui {

void JobRunner::start(const QString& title, Work work, std::stop_source early_finish) {
    if (busy_) {
        return;
    }
    busy_ = true;
    early_finish_ = std::move(early_finish);
    Q_EMIT started(title);
    thread_ = std::jthread([this, title, work = std::move(work)](const std::stop_token& stop) {
        QMetaObject::invokeMethod(this, [this, completion = run(title, work, stop)] {
            busy_ = false;
            Q_EMIT ended();
            completion();
        });
    });
}

JobRunner::Completion JobRunner::run(const QString& title, const Work& work,
                                     const std::stop_token& stop) {
    constexpr int milliseconds_between_reports = 50;
    QElapsedTimer since_report;
    const auto report = [&](double done, const std::string& stage) {
        if (!since_report.isValid() || since_report.hasExpired(milliseconds_between_reports)) {
            since_report.start();
            QMetaObject::invokeMethod(this, [this, done, name = QString::fromStdString(stage)] {
                Q_EMIT progressed(done, name);
            });
        }
    };
    try {
        return work(Job(report, stop));
    } catch (const Cancelled&) {
        return [this] { Q_EMIT cancelled(); };
    } catch (const std::exception& error) {
        return [this, title, reason = QString(error.what())] { Q_EMIT failed(title, reason); };
    }
}

} // namespace arenite::ui
