#include "ui/jobs/job_panel.h"

#include "ui/form.h"

#include <QPlainTextEdit>
#include <QProgressBar>
#include <QScrollArea>
#include <QTime>
#include <QTimer>
#include <cmath>

namespace arenite::ui {

namespace {

QString time_left(const JobStatus& job) {
    if (job.seconds < 1 || job.done < 0.01) {
        return {};
    }
    const double seconds = job.seconds * (1 - job.done) / job.done;
    return seconds < 90 ? QObject::tr(", %1 s left").arg(std::ceil(seconds))
                        : QObject::tr(", %1 min left").arg(std::round(seconds / 60));
}

} // namespace

class JobPanel::Row : public QWidget {
public:
    Row(JobQueue& jobs, const JobStatus& job)
        : words_(plain_label()),
          bar_(named(new QProgressBar, "progress", tr("How far the job has come"))) {
        words_->setWordWrap(false);
        words_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(words_, 2);
        layout->addWidget(bar_, 1);
        if (job.can_finish_early) {
            layout->addWidget(make_button(
                {{"finish", tr("Stop and keep"), tr("End now with the best result so far")},
                 [&jobs, id = job.id] { jobs.finish_early(id); }}));
        }
        layout->addWidget(make_button(
            {{"cancel", tr("Cancel"), tr("Stop this job, and leave the project as it is")},
             [&jobs, id = job.id] { jobs.cancel(id); }}));
    }

    void show_status(const JobStatus& job) {
        words_->setText(job.stage.isEmpty() ? job.title : job.title + " · " + job.stage);
        bar_->setFormat("%p%" + time_left(job));
        bar_->setValue(qRound(100 * job.done));
    }

private:
    QLabel* words_;
    QProgressBar* bar_;
};

JobPanel::JobPanel(JobQueue& jobs)
    : jobs_(jobs), list_(new QWidget), empty_(plain_label(tr("No job is running."))) {
    auto* column = new QVBoxLayout(list_);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(2);
    column->setAlignment(Qt::AlignTop);
    column->addWidget(empty_);
    empty_->setForegroundRole(QPalette::PlaceholderText);
    auto* scroll = new QScrollArea;
    scroll->setWidget(list_);
    scroll->setWidgetResizable(true);
    auto* log = named(new QPlainTextEdit, "job_log", tr("What the jobs have done"));
    log->setReadOnly(true);
    log->setMaximumBlockCount(2000);
    log->setPlaceholderText(tr("The log of jobs appears here."));
    addWidget(scroll);
    addWidget(log);
    setSizes({3000, 2000});
    setMinimumHeight(2 * fontMetrics().height());

    auto* timer = new QTimer(this);
    timer->start(250);
    connect(timer, &QTimer::timeout, this, &JobPanel::refresh);
    connect(&jobs, &JobQueue::changed, this, &JobPanel::refresh);
    connect(&jobs, &JobQueue::logged, log, [log](const QString& line) {
        log->appendPlainText(QTime::currentTime().toString() + "  " + line);
        log->moveCursor(QTextCursor::End);
    });
}

void JobPanel::refresh() {
    std::map<int, Row*> ended = std::exchange(rows_, {});
    for (const JobStatus& job : jobs_.listed()) {
        if (!ended.contains(job.id)) {
            list_->layout()->addWidget(ended[job.id] = new Row(jobs_, job));
        }
        rows_.insert(ended.extract(job.id)).position->second->show_status(job);
    }
    for (const auto& [id, row] : ended) {
        row->hide();
        row->deleteLater();
    }
    empty_->setVisible(rows_.empty());
}

} // namespace arenite::ui
