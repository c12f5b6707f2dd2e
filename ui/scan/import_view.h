#pragma once

#include "ui/plots/curve_plot.h"
#include "ui/scan/scan_preview.h"

#include <QCheckBox>
#include <QLabel>
#include <QSlider>

namespace arenite::ui {

/// Three planes of a scan that is being imported, and its histogram with the thresholds.
class ImportView : public QWidget {
    Q_OBJECT

public:
    ImportView();

    /// `crop` is in the file's voxels. Throws InputError if the options give no thresholds.
    void show_scan(const std::shared_ptr<const operations::ScanOverview>& overview,
                   const std::shared_ptr<const operations::Segmentation>& rock, const Box& crop,
                   const operations::ImportOptions& options);
    /// Lets go of the scan.
    void clear() { scene_ = {}; }

Q_SIGNALS:
    /// In the file's voxels.
    void crop_drawn(const arenite::Box& crop);
    /// The low and the high one, which are equal unless there is a watershed.
    void thresholds_dragged(double low, double high);

private:
    void show_planes();
    void show_histogram();
    void drag_threshold(std::size_t which, double grey);

    PreviewScene scene_;
    operations::ImportOptions options_;
    std::array<ScanPreview*, 3> planes_;
    QSlider* slider_ = new QSlider(Qt::Horizontal);
    QLabel* place_;
    QCheckBox* tint_;
    CurvePlot* histogram_ = new CurvePlot("grey_histogram", Qt::AlignTop | Qt::AlignRight);
};

} // namespace arenite::ui
