#pragma once

#include <QPainter>
#include <QWidget>
#include <functional>

namespace arenite::ui {

/// What a figure is drawn on.
struct Paper {
    bool white = false;
    /// The pixels of a picture to one of the screen.
    double scale = 1;
    /// A view that is alone brings the axes and the legend that it otherwise shares.
    bool alone = true;
};

/// Steps that draw something, each short enough not to hold up the window.
using Strokes = std::vector<std::function<void(QPainter&)>>;

/// A widget that can be part of a figure.
class Drawable {
public:
    virtual ~Drawable() = default;

    /// They draw it from the origin, at a size in pixels of the screen. They may outlive it.
    virtual Strokes strokes(QSize size, const Paper& paper) = 0;
    /// Its numbers, if it has any.
    [[nodiscard]] virtual std::string csv() const { return {}; }
};

struct Motion {
    QString name;
    /// From 0 at the start of a movie to 1 at its end.
    std::function<void(double)> go_to;
    std::function<void()> restore;
};

/// A widget that can make a movie of itself, or of the views within it.
class Animated {
public:
    virtual ~Animated() = default;
    virtual Motion motion() = 0;
};

/// Offers all the views within a widget as one figure, under this name.
inline void offer_as_figure(QWidget* group, const QString& name) {
    group->setProperty("figure_name", name);
}
inline QString figure_name(const QWidget* group) {
    return group->property("figure_name").toString();
}

/// The ground of a view that paints itself, which is white while it is drawn for white paper.
QColor ground_of(const QWidget* view);
/// For such a view: it is drawn as on the screen, and as large as fits.
Strokes as_on_screen(QWidget* view, QSize size, const Paper& paper);

/// The drawables that are seen in a widget, or else the widget itself.
std::vector<QWidget*> drawables_in(QWidget* group);
/// They keep the arrangement that they have on the screen.
Strokes strokes_of(QWidget* group, QSize size, Paper paper);
/// The size that they have there together.
QSize size_on_screen(QWidget* group);

} // namespace arenite::ui
