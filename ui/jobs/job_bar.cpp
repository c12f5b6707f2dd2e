#include "ui/jobs/job_bar.h"

#include "ui/widgets.h"

#include <QHBoxLayout>
#include <QProgressBar>

namespace arenite::ui {

namespace {

QString time_left(double elapsed_seconds, double done) {
    if (elapsed_seconds < 2 || done < 0.01) {
        return {};
    }
    const double seconds = elapsed_seconds * (1 - done) / done;
    return seconds < 90 ? QObject::tr(", about %1 s left").arg(std::ceil(seconds))
                        : QObject::tr(", about %1 min left").arg(std::round(seconds / 60));
}

} // namespace

JobBar::JobBar(JobRunner& jobs) {
    auto* stage = plain_label();
    stage->setWordWrap(false);
    auto* progress = new QProgressBar;
    progress->setObjectName("progress");
    progress->setFixedWidth(220);
    auto* cancel = button("cancel", tr("Cancel"), tr("Stop the running job"));
    auto* finish = button("finish", tr("Stop and keep"), tr("End now with the best result so far"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(stage, 1, Qt::AlignRight);
    layout->addWidget(progress);
    layout->addWidget(finish);
    layout->addWidget(cancel);

    // Room is kept, so that the views are not resized and redrawn at each job.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    connect(cancel, &QPushButton::clicked, &jobs, &JobRunner::cancel);
    connect(finish, &QPushButton::clicked, &jobs, &JobRunner::finish_early);
    connect(&jobs, &JobRunner::started, finish,
            [finish, &jobs] { finish->setVisible(jobs.can_finish_early()); });
    connect(&jobs, &JobRunner::ended, this, &QWidget::hide);
    connect(&jobs, &JobRunner::started, this, [this, stage, progress](const QString& title) {
        title_ = title;
        running_.start();
        stage->setText(title);
        progress->setValue(0);
        show();
    });
    connect(&jobs, &JobRunner::progressed, this,
            [this, stage, progress](double done, const QString& name) {
                stage->setText((name.isEmpty() ? title_ : name) +
                               time_left(static_cast<double>(running_.elapsed()) / 1000, done));
                progress->setValue(qRound(100 * done));
            });
}

} // namespace arenite::ui
