#pragma once

#include "base/parameters.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace arenite::ui {

/// The size of a figure in print.
struct SheetSize {
    double width_mm = 160;
    double height_mm = 120;
    double dpi = 300;

    [[nodiscard]] QSize pixels(double per_inch) const {
        return {qRound(width_mm / 25.4 * per_inch), qRound(height_mm / 25.4 * per_inch)};
    }
};

Parameters parameters(SheetSize& size);

/// Something to paint a figure on, in pixels of the screen, so that words keep their size in
/// points.
class Sheet {
public:
    /// `format` is .png, .svg or .pdf. Throws InputError for another, and for too many pixels.
    Sheet(const std::string& format, const SheetSize& size, int screen_dpi);

    QPainter& painter() { return painter_; }
    /// Ends the painting. The picture is null for a drawing.
    QImage finish();
    /// After that, the file's content. It may be asked for on any thread.
    [[nodiscard]] std::string bytes() const;

private:
    double dpi_;
    QBuffer drawing_;
    std::unique_ptr<QPaintDevice> device_;
    QImage picture_;
    QPainter painter_;
};

} // namespace arenite::ui
