#pragma once

#include "ui/jobs/job_queue.h"

#include <QSplitter>
#include <map>

namespace arenite::ui {

/// The queue, with a row for each job, beside the log.
class JobPanel : public QSplitter {
    Q_OBJECT

public:
    explicit JobPanel(JobQueue& jobs);

private:
    class Row;

    void refresh();

    JobQueue& jobs_;
    QWidget* list_;
    QWidget* empty_;
    std::map<int, Row*> rows_;
};

} // namespace arenite::ui
