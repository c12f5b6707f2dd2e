#include "morphology/plug.h"

#include <cmath>
#include <numbers>

namespace arenite {

namespace {

/// Looks along an axis: `at.z` runs along it, and `at.y` and `at.x` across.
struct View {
    const PoreMask& pores;
    Axis axis;

    [[nodiscard]] Point stored(Point at) const {
        return axis == Axis::z   ? at
               : axis == Axis::y ? Point{at.y, at.z, at.x}
                                 : Point{at.x, at.y, at.z};
    }
    [[nodiscard]] Shape shape() const { return stored(pores.shape()); }
    std::uint8_t operator[](Point at) const { return pores[stored(at)]; }
};

/// The value of the four edges along the axis, if nearly all of them have one.
std::optional<std::uint8_t> surroundings(const View& view) {
    const Shape shape = view.shape();
    Index pore = 0;
    for_each_point(Shape{shape.z, 2, 2}, [&](Point at) {
        pore += view[{at.z, at.y * (shape.y - 1), at.x * (shape.x - 1)}];
    });
    const double share = static_cast<double>(pore) / static_cast<double>(4 * shape.z);
    return share > 0.95 ? 1 : share < 0.05 ? std::optional<std::uint8_t>(0) : std::nullopt;
}

struct Disc {
    double y = 0;
    double x = 0;
    double radius = 0;
};

/// The largest disc in the bounds of all that differs from the surroundings, in a stretch of the
/// axis. It counts as a plug's section if those bounds' corners are empty and its rim is not.
std::optional<Disc> section(const View& view, std::uint8_t outside, Index from, Index to) {
    constexpr Index max_slices = 24;
    const Shape face{1, view.shape().y, view.shape().x};
    const Index slices = std::min(to - from, max_slices);
    Array3<std::uint8_t> hits(face);
    for_each_point(Shape{slices, face.y, face.x}, [&](Point at) {
        hits[Point{0, at.y, at.x}] +=
            view[{from + at.z * (to - from) / slices, at.y, at.x}] ^ outside;
    });
    // Noise in the air hits a column once or twice.
    const auto is_rock = [&](Point at) { return hits[at] > slices / 8; };
    Box bounds{face, {}};
    for_each_point(face, [&](Point at) {
        if (is_rock(at)) {
            bounds = {{0, std::min(bounds.begin.y, at.y), std::min(bounds.begin.x, at.x)},
                      {1, std::max(bounds.end.y, at.y + 1), std::max(bounds.end.x, at.x + 1)}};
        }
    });
    const Disc disc{static_cast<double>(bounds.begin.y + bounds.end.y) / 2,
                    static_cast<double>(bounds.begin.x + bounds.end.x) / 2,
                    static_cast<double>(std::min(bounds.shape().y, bounds.shape().x)) / 2};
    // In each octant: the columns of the rim and of the corners, and those of them that are rock.
    std::array<std::array<double, 2>, 8> rim{};
    std::array<double, 2> corners{};
    for_each_point(bounds, [&](Point at) {
        const double y = static_cast<double>(at.y) + 0.5 - disc.y;
        const double x = static_cast<double>(at.x) + 0.5 - disc.x;
        const double reach = std::hypot(y, x) / disc.radius;
        if (reach > 1.25 || (reach > 0.7 && reach < 1)) {
            auto& tally = reach > 1 ? corners
                                    : rim.at((y < 0 ? 4 : 0) + (x < 0 ? 2 : 0) +
                                             (std::abs(y) < std::abs(x) ? 1 : 0));
            ++tally[0];
            tally[1] += is_rock(at) ? 1 : 0;
        }
    });
    const bool round =
        corners[1] < 0.02 * corners[0] &&
        std::ranges::all_of(rim, [](const auto& tally) { return tally[1] > 0.05 * tally[0]; });
    return round && disc.radius >= 8 ? std::optional(disc) : std::nullopt;
}

/// The inscribed box of a lone tube or rod has none.
bool has_walls(const View& view, const Box& box) {
    const Index middle = (box.begin.z + box.end.z) / 2;
    Index walls = 0;
    for_each_point(Box{{middle, box.begin.y, box.begin.x + 1}, {middle + 1, box.end.y, box.end.x}},
                   [&](Point at) { walls += view[at] ^ view[at - Point{0, 0, 1}]; });
    return 2 * walls > box.shape().y;
}

std::optional<Box> inscribed_box(const View& view) {
    constexpr Index stretches = 3; // a plug leans a little
    const Shape shape = view.shape();
    const auto outside = surroundings(view);
    if (!outside || shape.z < stretches) {
        return std::nullopt;
    }
    Box box{{}, shape};
    std::vector<double> radii;
    for (Index stretch = 0; stretch < stretches; ++stretch) {
        const auto disc = section(view, *outside, shape.z * stretch / stretches,
                                  shape.z * (stretch + 1) / stretches);
        if (!disc) {
            return std::nullopt;
        }
        radii.push_back(disc->radius);
        const double half = 0.98 * disc->radius / std::numbers::sqrt2;
        box.begin.y = std::max<Index>(box.begin.y, std::llround(std::ceil(disc->y - half)));
        box.begin.x = std::max<Index>(box.begin.x, std::llround(std::ceil(disc->x - half)));
        box.end.y = std::min(box.end.y, static_cast<Index>(disc->y + half));
        box.end.x = std::min(box.end.x, static_cast<Index>(disc->x + half));
    }
    const bool straight = std::ranges::min(radii) > 0.9 * std::ranges::max(radii) &&
                          box.shape().y > 0 && box.shape().x > 0;
    if (!straight || !has_walls(view, box)) {
        return std::nullopt;
    }
    return Box{view.stored(box.begin), view.stored(box.end)};
}

} // namespace

std::optional<Box> inscribed_box_of_plug(const PoreMask& pores) {
    for (const Axis axis : all_axes) {
        if (const auto box = inscribed_box({pores, axis})) {
            return box;
        }
    }
    return std::nullopt;
}

} // namespace arenite
