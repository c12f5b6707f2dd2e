#pragma once

#include "base/array3.h"

#include <QRectF>

namespace arenite::ui {

/// The box that has both points as corners.
inline Box box_between(Point first, Point second) {
    Box box;
    for (const Axis axis : all_axes) {
        box.begin[axis] = std::min(first[axis], second[axis]);
        box.end[axis] = std::max(first[axis], second[axis]) + 1;
    }
    return box;
}

/// How a slice across `normal` lies on the screen. z points down, as depth does.
struct SlicePlane {
    Axis normal = Axis::z;

    [[nodiscard]] Axis right() const { return normal == Axis::x ? Axis::y : Axis::x; }
    [[nodiscard]] Axis down() const { return normal == Axis::z ? Axis::y : Axis::z; }

    [[nodiscard]] Point point(Index slice, Index column, Index row) const {
        Point at;
        at[normal] = slice;
        at[right()] = column;
        at[down()] = row;
        return at;
    }

    /// The largest rectangle of the slice's proportions, centred in `room`.
    [[nodiscard]] QRectF fit(Shape shape, const QRectF& room) const {
        const QSizeF size(static_cast<double>(shape[right()]), static_cast<double>(shape[down()]));
        QRectF frame({}, size.scaled(room.size(), Qt::KeepAspectRatio));
        frame.moveCenter(room.center());
        return frame;
    }

    /// The point of the slice that is drawn nearest to `position`.
    [[nodiscard]] Point point_under(QPointF position, const QRectF& frame, Shape shape,
                                    Index slice) const {
        const auto along = [](double share, Index side) {
            return std::clamp<Index>(static_cast<Index>(share * static_cast<double>(side)), 0,
                                     side - 1);
        };
        return point(slice, along((position.x() - frame.left()) / frame.width(), shape[right()]),
                     along((position.y() - frame.top()) / frame.height(), shape[down()]));
    }

    [[nodiscard]] QRectF rectangle_of(const Box& box, const QRectF& frame, Shape shape) const {
        return {square_of(box.begin, frame, shape).topLeft(),
                square_of(box.end, frame, shape).topLeft()};
    }

    /// Where a point of the slice is drawn.
    [[nodiscard]] QRectF square_of(Point at, const QRectF& frame, Shape shape) const {
        const double side = frame.width() / static_cast<double>(shape[right()]);
        return {frame.left() + side * static_cast<double>(at[right()]),
                frame.top() + side * static_cast<double>(at[down()]), side, side};
    }
};

} // namespace arenite::ui
