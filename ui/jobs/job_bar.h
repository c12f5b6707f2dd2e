#pragma once

#include "ui/jobs/job_runner.h"

#include <QElapsedTimer>
#include <QWidget>

namespace arenite::ui {

/// The running job's stage, progress and time left, with a button to cancel it. Hidden when idle.
class JobBar : public QWidget {
public:
    explicit JobBar(JobRunner& jobs);

private:
    QString title_;
    QElapsedTimer running_;
};

} // namespace arenite::ui
