#include "ui/scan/import_view.h"

#include "ui/widgets.h"

#include <QGridLayout>

namespace arenite::ui {

ImportView::ImportView()
    : planes_{new ScanPreview(Axis::z), new ScanPreview(Axis::y), new ScanPreview(Axis::x)},
      place_(plain_label()),
      tint_(named(new QCheckBox(tr("Tint pore")), "tint_pore",
                  tr("Turn it off to see the greys under the segmentation"))) {
    named(slider_, "preview_slice", tr("The slice along z"));
    place_->setWordWrap(false);
    tint_->setChecked(true);
    histogram_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    histogram_->setToolTip(tr("Drag a threshold, or click where it is to be"));
    histogram_->let_lines_be_dragged();
    auto* row = new QHBoxLayout;
    row->addWidget(tint_);
    row->addWidget(slider_, 1);
    row->addWidget(place_);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(3);
    grid->addWidget(planes_[0], 0, 0, 2, 1);
    grid->addWidget(planes_[1], 0, 1);
    grid->addWidget(planes_[2], 1, 1);
    grid->addLayout(row, 2, 0, 1, 2);
    grid->addWidget(histogram_, 3, 0, 1, 2);
    for (const auto& [line, stretch] : {std::pair(0, 3), {1, 3}, {3, 2}}) {
        grid->setRowStretch(line, stretch);
    }
    grid->setColumnStretch(0, 3);
    grid->setColumnStretch(1, 2);
    for (ScanPreview* plane : planes_) {
        connect(plane, &ScanPreview::crop_drawn, this, [this](const Box& crop) {
            if (scene_.overview) {
                Q_EMIT crop_drawn(scene_.overview->in_file(crop));
            }
        });
        connect(plane, &ScanPreview::crosshair_moved, this, [this](Point to) {
            scene_.crosshair = to;
            show_planes();
        });
    }
    connect(slider_, &QSlider::valueChanged, this, [this](int z) {
        scene_.crosshair.z = z;
        show_planes();
    });
    connect(tint_, &QCheckBox::toggled, this, &ImportView::show_planes);
    connect(histogram_, &CurvePlot::line_dragged, this, &ImportView::drag_threshold);
}

void ImportView::drag_threshold(std::size_t which, double grey) {
    const std::vector<Span>& lines = histogram_->shown().spans;
    const double other = lines.size() == 2 ? lines.at(1 - which).from : grey;
    Q_EMIT thresholds_dragged(std::min(grey, other), std::max(grey, other));
}

void ImportView::show_scan(const std::shared_ptr<const operations::ScanOverview>& overview,
                           const std::shared_ptr<const operations::Segmentation>& rock,
                           const Box& crop, const operations::ImportOptions& options) {
    const Box own = overview->own(crop);
    if (overview != scene_.overview) {
        std::ranges::for_each(planes_, &ScanPreview::reset_zoom);
        histogram_->reset_zoom();
    }
    const bool moved =
        overview != scene_.overview || (own != scene_.crop && !own.contains(scene_.crosshair));
    scene_ = {overview, rock, own, moved ? (own.begin + own.end) / 2 : scene_.crosshair, {}};
    options_ = options;
    if (options.segments()) { // found once, and not for each plane and slice
        const auto [low, high] = rock->thresholds(options);
        options_.watershed = false;
        options_.threshold = options.pore_above ? high : low;
        options_.grain_threshold = options.pore_above ? low : high;
        options_.micro_threshold =
            options.segments_micro() ? std::optional(rock->micro_threshold(options)) : std::nullopt;
    }
    show_planes();
    show_histogram();
}

void ImportView::show_planes() {
    if (!scene_.overview) {
        return;
    }
    const operations::ScanOverview& overview = *scene_.overview;
    scene_.crosshair = nearest_within(scene_.crosshair, overview.scan.shape());
    scene_.options = tint_->isChecked() ? std::optional(options_) : std::nullopt;
    for (ScanPreview* plane : planes_) {
        plane->show_scene(scene_);
    }
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, static_cast<int>(overview.scan.shape().z - 1));
    slider_->setValue(static_cast<int>(scene_.crosshair.z));
    const Point at = overview.region.begin + scene_.crosshair * overview.step;
    place_->setText(qt(text("z, y, x = {}, {}, {}", at.z, at.y, at.x)));
}

void ImportView::show_histogram() {
    const GreyHistogram& histogram = scene_.rock->histogram();
    // A few voxels of a dense mineral would squeeze the rest into a corner.
    const bool grey = scene_.rock->labels().empty();
    const double lowest = grey ? histogram.quantile(0.0002) : histogram.lowest();
    const double range = (grey ? std::min(histogram.quantile(0.9995),
                                          lowest + 2 * (histogram.quantile(0.95) - lowest))
                               : histogram.highest()) -
                         lowest;
    // Bins of whole grey values, or else some would hold one more value than others.
    const double width =
        range >= 16 || range <= 0 || !grey ? std::max(1.0, std::ceil(range / 128)) : range / 128;
    Figure figure{.x_title = "Grey value",
                  .y_title = "Share",
                  .curves = {{{}, {}, {}, Colour::grey, Stroke::bars}}};
    for (int bin = -1; bin <= 129 && (bin - 1) * width <= range + width / 2; ++bin) {
        const double top = lowest + bin * width;
        figure.curves[0].x.push_back(top);
        figure.curves[0].y.push_back(histogram.share_up_to(top) -
                                     histogram.share_up_to(top - width));
    }
    if (const auto [pore, grain] =
            std::pair(options_.threshold.value_or(0), options_.grain_threshold.value_or(0));
        options_.segments()) {
        figure.spans = pore == grain
                           ? std::vector<Span>{{pore, pore, "Threshold"}}
                           : std::vector<Span>{{pore, pore, "Pore"}, {grain, grain, "Grain"}};
    }
    if (const std::optional<double> micro = options_.micro_threshold) {
        figure.spans = {{options_.threshold.value_or(0), options_.threshold.value_or(0), "Pore"},
                        {*micro, *micro, "Grain"}};
    }
    histogram_->show_figure(figure);
}

} // namespace arenite::ui
