#include "ui/figures/sheet.h"

#include <QPdfWriter>
#include <QSvgGenerator>

namespace arenite::ui {

Parameters parameters(SheetSize& size) {
    return {Parameter(&size.width_mm, "width_mm", "Width", "The width of the figure in print.")
                .in("mm")
                .from(30, 1500, 10),
            Parameter(&size.height_mm, "height_mm", "Height", "The height of the figure in print.")
                .in("mm")
                .from(30, 1500, 10),
            Parameter(&size.dpi, "dpi", "Resolution",
                      "The pixels to an inch of a picture, and of rock within a drawing.")
                .in("dpi")
                .from(50, 2400, 50)};
}

Sheet::Sheet(const std::string& format, const SheetSize& size, int screen_dpi) : dpi_(size.dpi) {
    constexpr double most_pixels = 2e8;
    const QSize pixels = size.pixels(size.dpi);
    if (1.0 * pixels.width() * pixels.height() > most_pixels ||
        std::max(pixels.width(), pixels.height()) > 32000) {
        throw InputError(
            "A figure has at most 200 million pixels, and 32 000 a side. Lower its {}.",
            Key{"dpi"});
    }
    drawing_.open(QIODevice::WriteOnly);
    if (format == ".png") {
        picture_ = QImage(pixels, QImage::Format_RGB32);
        if (picture_.isNull()) {
            throw std::bad_alloc();
        }
        painter_.begin(&picture_);
        painter_.scale(size.dpi / screen_dpi, size.dpi / screen_dpi);
    } else if (format == ".svg") {
        auto drawing = std::make_unique<QSvgGenerator>(QSvgGenerator::SvgVersion::Svg11);
        drawing->setOutputDevice(&drawing_);
        drawing->setResolution(screen_dpi);
        drawing->setSize(size.pixels(screen_dpi));
        drawing->setViewBox(QRect({}, size.pixels(screen_dpi)));
        painter_.begin((device_ = std::move(drawing)).get());
    } else if (format == ".pdf") {
        auto document = std::make_unique<QPdfWriter>(&drawing_);
        document->setResolution(screen_dpi);
        document->setPageSize(QPageSize({size.width_mm, size.height_mm}, QPageSize::Millimeter, {},
                                        QPageSize::ExactMatch));
        document->setPageMargins({});
        painter_.begin((device_ = std::move(document)).get());
        painter_.setRenderHint(QPainter::LosslessImageRendering);
    } else {
        throw InputError("The name of a figure must end in .png, .svg or .pdf, or for a plot's "
                         "numbers in .csv.");
    }
}

QImage Sheet::finish() {
    painter_.end();
    device_.reset();
    picture_.setDotsPerMeterX(qRound(dpi_ / 0.0254));
    picture_.setDotsPerMeterY(qRound(dpi_ / 0.0254));
    return picture_;
}

std::string Sheet::bytes() const {
    if (picture_.isNull()) {
        return drawing_.data().toStdString();
    }
    QBuffer file;
    if (!picture_.save(&file, "PNG")) {
        throw std::bad_alloc();
    }
    return file.data().toStdString();
}

} // namespace arenite::ui
