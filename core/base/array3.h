#pragma once

#include "base/text.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace arenite {

using Index = std::int64_t;

/// The value is the axis's place in z, y, x order.
enum class Axis : std::uint8_t { z, y, x };
inline constexpr std::array all_axes{Axis::z, Axis::y, Axis::x};

inline constexpr std::array axis_names{"z", "y", "x"};

constexpr const char* name(Axis axis) {
    return axis_names.at(static_cast<std::size_t>(axis));
}

/// `word` must be the name of one.
constexpr Axis axis_named(std::string_view word) {
    return word == "x" ? Axis::x : word == "y" ? Axis::y : Axis::z;
}

/// One value for each axis.
template <typename T>
struct Zyx {
    T z{};
    T y{};
    T x{};

    constexpr T& operator[](Axis axis) { return axis == Axis::z ? z : axis == Axis::y ? y : x; }
    constexpr const T& operator[](Axis axis) const {
        return axis == Axis::z ? z : axis == Axis::y ? y : x;
    }
    bool operator==(const Zyx&) const = default;
};

using Point = Zyx<Index>;
using Shape = Zyx<Index>;

constexpr Point operator+(Point a, Point b) {
    return {a.z + b.z, a.y + b.y, a.x + b.x};
}
constexpr Point operator-(Point a, Point b) {
    return {a.z - b.z, a.y - b.y, a.x - b.x};
}
constexpr Point operator*(Point a, Index factor) {
    return {a.z * factor, a.y * factor, a.x * factor};
}
constexpr Point operator/(Point a, Index divisor) {
    return {a.z / divisor, a.y / divisor, a.x / divisor};
}
constexpr Index count(Shape shape) {
    return shape.z * shape.y * shape.x;
}
constexpr Zyx<Index> strides(Shape shape) {
    return {shape.y * shape.x, shape.x, 1};
}
constexpr Index offset_of(Point at, Shape shape) {
    return (at.z * shape.y + at.y) * shape.x + at.x;
}
constexpr Point point_at(Index offset, Shape shape) {
    return {offset / (shape.y * shape.x), offset / shape.x % shape.y, offset % shape.x};
}
constexpr Point moved(Point at, Axis axis, Index by) {
    at[axis] += by;
    return at;
}
constexpr Point nearest_within(Point at, Shape shape) {
    return {std::clamp<Index>(at.z, 0, shape.z - 1), std::clamp<Index>(at.y, 0, shape.y - 1),
            std::clamp<Index>(at.x, 0, shape.x - 1)};
}
inline std::string format_as(Shape shape) {
    return text("{} × {} × {}", shape.z, shape.y, shape.x);
}

/// From `begin` up to, but without, `end`.
struct Box {
    Point begin;
    Point end;

    bool operator==(const Box&) const = default;
    [[nodiscard]] constexpr Shape shape() const { return end - begin; }
    [[nodiscard]] constexpr bool contains(Point at) const {
        return at.z >= begin.z && at.z < end.z && at.y >= begin.y && at.y < end.y &&
               at.x >= begin.x && at.x < end.x;
    }
};

/// As in "0:272,0:400,0:400".
std::string describe(const Box& box);
std::optional<Box> parse_box(std::string_view ranges);

/// `box` with a margin on every side, as far as an array of `shape` reaches.
constexpr Box grown(Box box, Index margin, Shape shape) {
    for (const Axis axis : all_axes) {
        box.begin[axis] = std::max<Index>(box.begin[axis] - margin, 0);
        box.end[axis] = std::min(box.end[axis] + margin, shape[axis]);
    }
    return box;
}

/// `box` in coordinates that start at `origin`.
constexpr Box operator-(const Box& box, Point origin) {
    return {box.begin - origin, box.end - origin};
}
constexpr Box operator*(const Box& box, Index factor) {
    return {box.begin * factor, box.end * factor};
}

/// Visits the points of a box in memory order.
template <typename Visit>
void for_each_point(const Box& box, const Visit& visit) {
    for (Index z = box.begin.z; z < box.end.z; ++z) {
        for (Index y = box.begin.y; y < box.end.y; ++y) {
            for (Index x = box.begin.x; x < box.end.x; ++x) {
                visit(Point{z, y, x});
            }
        }
    }
}

template <typename Visit>
void for_each_point(Shape shape, const Visit& visit) {
    for_each_point(Box{{}, shape}, visit);
}

/// Calls `visit(z, y)` for each row along x, unless the rows are empty.
template <typename Visit>
void for_each_row(Shape shape, const Visit& visit) {
    for_each_point(Shape{shape.z, shape.y, std::min<Index>(shape.x, 1)},
                   [&](Point at) { visit(at.z, at.y); });
}

/// A dense array in z, y, x order with x fastest.
template <typename T>
class Array3 {
public:
    using Value = T;

    Array3() = default;
    explicit Array3(Shape shape, T fill = {}) : shape_(shape), values_(count(shape), fill) {}

    [[nodiscard]] Shape shape() const { return shape_; }
    [[nodiscard]] Index size() const { return count(shape_); }

    T& operator[](Index offset) { return values_[offset]; }
    const T& operator[](Index offset) const { return values_[offset]; }
    T& operator[](Point at) { return values_[offset_of(at, shape_)]; }
    const T& operator[](Point at) const { return values_[offset_of(at, shape_)]; }

    std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }
    T* row(Index z, Index y) { return &(*this)[Point{z, y, 0}]; }
    [[nodiscard]] const T* row(Index z, Index y) const { return &(*this)[Point{z, y, 0}]; }

    [[nodiscard]] Array3 crop(const Box& box) const {
        Array3 part(box.shape());
        for_each_row(part.shape(), [&](Index z, Index y) {
            std::copy_n(row(box.begin.z + z, box.begin.y + y) + box.begin.x, part.shape().x,
                        part.row(z, y));
        });
        return part;
    }

    /// Copies `part` in, with its first point at `corner`. It must fit.
    void paste(const Array3& part, Point corner) {
        for_each_row(part.shape(), [&](Index z, Index y) {
            std::copy_n(part.row(z, y), part.shape().x, row(corner.z + z, corner.y + y) + corner.x);
        });
    }

    bool operator==(const Array3&) const = default;

private:
    Shape shape_;
    std::vector<T> values_;
};

} // namespace arenite
