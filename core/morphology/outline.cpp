#include "morphology/outline.h"

#include <cmath>

namespace arenite {

namespace {

/// The first marked column of a row, and the one past its last.
std::pair<Index, Index> extent_of(const Plane& marks, Index y) {
    const std::span row(marks.row(0, y), marks.shape().x);
    return {std::ranges::find(row, 1) - row.begin(),
            row.rend() - std::find(row.rbegin(), row.rend(), 1)};
}

} // namespace

Plane without_strays(const Plane& marks) {
    Plane kept(marks.shape());
    for_each_point(marks.shape(), [&](Point at) {
        const Box around = grown({at, at + Point{1, 1, 1}}, 2, marks.shape());
        Index marked = 0;
        for_each_point(around, [&](Point near) { marked += marks[near]; });
        kept[at] = marks[at] != 0 && 2 * marked >= count(around.shape()) ? 1 : 0;
    });
    return kept;
}

Plane convex_hull(const Plane& marks) {
    const Index rows = marks.shape().y;
    std::vector<std::pair<Index, Index>> extents(rows);
    for (Index y = 0; y < rows; ++y) {
        extents[y] = extent_of(marks, y);
    }
    // In each row the hull reaches as far as any chord between two rows around it.
    std::vector<std::pair<double, double>> reaches(rows, {marks.shape().x, 0});
    const auto filled = [&](Index y) { return extents[y].first < extents[y].second; };
    for (Index top = 0; top < rows; ++top) {
        for (Index bottom = top; bottom < rows && filled(top); ++bottom) {
            for (Index y = top; y <= bottom && filled(bottom); ++y) {
                const auto along = [&](Index from, Index to) {
                    return static_cast<double>(from) +
                           static_cast<double>((to - from) * (y - top)) /
                               static_cast<double>(std::max<Index>(bottom - top, 1));
                };
                reaches[y] = {
                    std::min(reaches[y].first, along(extents[top].first, extents[bottom].first)),
                    std::max(reaches[y].second,
                             along(extents[top].second, extents[bottom].second))};
            }
        }
    }
    Plane hull(marks.shape());
    for_each_point(hull.shape(), [&](Point at) {
        hull[at] = static_cast<double>(at.x) >= reaches[at.y].first &&
                           static_cast<double>(at.x + 1) <= reaches[at.y].second
                       ? 1
                       : 0;
    });
    return hull;
}

Box largest_rectangle(const Plane& hull) {
    std::vector<std::pair<Index, Index>> extents(hull.shape().y);
    for (Index y = 0; y < hull.shape().y; ++y) {
        extents[y] = extent_of(hull, y);
    }
    Box best;
    for (Index top = 0; top < hull.shape().y; ++top) {
        Box box{{0, top, 0}, {1, top, hull.shape().x}};
        while (box.end.y < hull.shape().y && box.begin.x < box.end.x) {
            box.begin.x = std::max(box.begin.x, extents[box.end.y].first);
            box.end.x = std::min(box.end.x, extents[box.end.y++].second);
            best = count(box.shape()) > count(best.shape()) ? box : best;
        }
    }
    return best;
}

} // namespace arenite
