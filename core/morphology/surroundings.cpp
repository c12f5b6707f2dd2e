#include "morphology/surroundings.h"

#include "morphology/outline.h"
#include "morphology/parallel.h"

#include <cmath>
#include <map>
#include <numeric>

namespace arenite {

namespace {

/// Looks along an axis: `at.z` runs along it, and `at.y` and `at.x` across.
Point turned(Point at, Axis axis) {
    return axis == Axis::z   ? at
           : axis == Axis::y ? Point{at.y, at.z, at.x}
                             : Point{at.x, at.y, at.z};
}

/// Up to `most` places from the first to the last.
std::vector<Index> spread_over(Index size, Index most) {
    std::vector<Index> places(std::min(size, most));
    for (Index place = 0; place < std::ssize(places); ++place) {
        places[place] = place * (size - 1) / std::max<Index>(std::ssize(places) - 1, 1);
    }
    return places;
}

template <typename T>
T percentile(std::vector<T> values, double share) {
    const auto found =
        values.begin() + static_cast<Index>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, found);
    return *found;
}

/// Samples of a box on a lattice of columns along an axis.
struct Lattice {
    Box box;
    Axis axis;
    std::vector<Index> ys;
    std::vector<Index> xs;
    /// Neighbours along the axis come in runs of this many, whose means have less noise.
    Index run = 1;
    /// As y, x and the place along the axis.
    Array3<float> values;
    /// Without the extremes, which a bright mineral would make.
    float low = 0;
    float high = 0;

    Lattice(const Scan& scan, const Box& within, Axis along, bool greyscale,
            std::optional<double> padding = std::nullopt)
        : box(within), axis(along) {
        const Shape shape = turned(box.shape(), axis);
        ys = spread_over(shape.y, 128);
        xs = spread_over(shape.x, 128);
        run = greyscale ? std::clamp<Index>(shape.z / 8, 1, 4) : 1;
        const std::vector<Index> runs = spread_over(shape.z / run, greyscale ? 32 : 64);
        values = Array3<float>({std::ssize(ys), std::ssize(xs), run * std::ssize(runs)});
        std::visit(
            [&](const auto& samples) {
                parallel_each(std::ssize(ys), {}, [&](Index y) {
                    for_each_point(Shape{1, values.shape().y, values.shape().x}, [&](Point at) {
                        values.row(y, at.y)[at.x] = static_cast<float>(
                            samples[box.begin +
                                    turned({runs[at.x / run] * run + at.x % run, ys[y], xs[at.y]},
                                           axis)]);
                    });
                });
            },
            scan.samples);
        std::vector<float> some;
        for (Index place = 0; place < values.size(); place += values.size() / 50'000 / 2 * 2 + 1) {
            some.push_back(values[place]);
        }
        if (padding && std::ranges::count(some, *padding) < std::ssize(some)) {
            std::erase(some, *padding);
        }
        low = percentile(some, 0.005);
        high = percentile(some, 0.96);
        if (low == high) {
            low = std::ranges::min(some);
            high = std::ranges::max(some);
        }
    }

    [[nodiscard]] Shape face() const { return {1, std::ssize(ys), std::ssize(xs)}; }
    [[nodiscard]] std::span<const float> column(Point at) const {
        return {values.row(at.y, at.x), static_cast<std::size_t>(values.shape().x)};
    }
    /// From 0 at `low` to 1 at `high`.
    [[nodiscard]] double scaled(float value) const {
        return high > low ? (std::clamp(value, low, high) - low) / (high - low) : 0;
    }
};

/// How many times a column passes from one phase to another, on average.
double crossings(const Lattice& lattice) {
    double crossed = 0;
    for_each_point(lattice.face(), [&](Point at) {
        const auto column = lattice.column(at);
        for (std::size_t place = 1; place < column.size(); ++place) {
            crossed +=
                (lattice.scaled(column[place]) > 0.5) != (lattice.scaled(column[place - 1]) > 0.5)
                    ? 1
                    : 0;
        }
    });
    return crossed / static_cast<double>(count(lattice.face()));
}

/// The columns of a lattice, sorted into rock and the kinds of those without features.
class Columns {
public:
    Columns(const Lattice& lattice, bool greyscale)
        : kinds_(lattice.face()), mixed_(lattice.face()) {
        Array3<double> means(lattice.face());
        std::vector<double> variances;
        for_each_point(lattice.face(), [&](Point at) {
            const auto column = lattice.column(at);
            const double runs =
                static_cast<double>(column.size()) / static_cast<double>(lattice.run);
            double squares = 0;
            for (auto first = column.begin(); first != column.end(); first += lattice.run) {
                const double mean = std::accumulate(first, first + lattice.run, 0.0,
                                                    [&](double sum, float value) {
                                                        return sum + lattice.scaled(value);
                                                    }) /
                                    static_cast<double>(lattice.run);
                means[at] += mean / runs;
                squares += mean * mean / runs;
            }
            variances.push_back(squares - means[at] * means[at]);
        });
        // The calmest columns show what noise alone gives.
        const double of_rock = percentile(variances, 0.95);
        const double calm =
            std::min(std::max(2.5 * percentile(variances, 0.05), 0.08 * of_rock), 0.25 * of_rock);
        double mixed = 0;
        for_each_point(lattice.face(), [&](Point at) {
            const auto column = lattice.column(at);
            const bool constant = greyscale && std::ranges::adjacent_find(
                                                   column, std::not_equal_to()) == column.end();
            mixed_[at] = variances[offset_of(at, lattice.face())] > calm + 1e-9 ? 1 : 0;
            kinds_[at] = mixed_[at] != 0 ? rock
                         : constant ? levels
                                    : std::min(static_cast<int>(levels * means[at]), levels - 1);
            mean_of_rock_ += mixed_[at] * means[at];
            mixed += mixed_[at];
            padding_ = constant && mixed_[at] == 0 && !padding_ ? std::optional<double>(column[0])
                                                                : padding_;
        });
        mean_of_rock_ /= std::max(mixed, 1.0);
    }

    /// The outline of the rock, if something lies around it. A column that crosses few grains is
    /// easily all grain, so that alone is no sign.
    [[nodiscard]] std::optional<Plane> outline(const Lattice& lattice) {
        const double crossed = crossings(lattice);
        const Plane hull = convex_hull(without_strays(mixed_));
        std::array<std::array<double, 2>, levels + 2> shares{};
        for_each_point(hull.shape(), [&](Point at) {
            shares.at(kinds_[at]).at(hull[at]) += 1 / static_cast<double>(hull.size());
        });
        std::array<bool, levels + 2> around{};
        for (int kind = 0; kind <= levels; ++kind) {
            const auto [outside, inside] = shares.at(kind);
            const Index strip = widest_strip(lattice, kind);
            const bool masked = (strip >= 2 && inside < 0.25 && crossed >= 1.5) ||
                                (crossed >= 3 && outside > inside + 0.05) ||
                                (crossed >= 5 && outside > 3 * inside + 0.02) ||
                                (outside > inside + 0.12 && fills_the_corners(kind));
            around.at(kind) = is_like_grain(kind)
                                  ? masked
                                  : (strip >= 1 && (inside < 0.12 || kind == levels)) ||
                                        outside > 2 * inside + 0.005;
            only_grain_ = only_grain_ && (!around.at(kind) || is_like_grain(kind));
        }
        if (!std::ranges::contains(around, true)) {
            return std::nullopt;
        }
        padding_ = around[levels] ? padding_ : std::nullopt;
        Plane sample(hull.shape());
        for_each_point(hull.shape(), [&](Point at) {
            sample[at] =
                kinds_[at] == rock || (is_like_grain(kinds_[at]) && !around.at(kinds_[at])) ? 1 : 0;
        });
        return convex_hull(without_strays(sample));
    }

    [[nodiscard]] std::optional<double> padding() const { return padding_; }
    /// Whether all that lies around the rock could be its own matrix.
    [[nodiscard]] bool only_grain() const { return only_grain_; }

private:
    /// The kinds are these levels of grey, then padding, and then rock.
    static constexpr int levels = 5;
    static constexpr int rock = levels + 1;

    [[nodiscard]] bool is_like_grain(int kind) const {
        return kind < levels && std::abs((kind + 0.5) / levels - mean_of_rock_) < 0.42;
    }

    [[nodiscard]] bool fills_the_corners(int kind) const {
        const Shape last = kinds_.shape() - Point{1, 1, 1};
        return std::ranges::all_of(
            std::array{Point{}, Point{0, last.y, 0}, Point{0, 0, last.x}, last},
            [&](Point at) { return kinds_[at] == kind; });
    }

    /// In voxels, that of whole rows or columns of this kind along a side.
    [[nodiscard]] Index widest_strip(const Lattice& lattice, int kind) const {
        Index widest = 0;
        for (const auto& [across, places] :
             {std::pair(Axis::y, &lattice.ys), {Axis::x, &lattice.xs}}) {
            const Index lines = std::ssize(*places);
            for (const bool far : {false, true}) {
                for (Index depth = 0; depth < lines; ++depth) {
                    Box line{{}, kinds_.shape()};
                    line.begin[across] = far ? lines - 1 - depth : depth;
                    line.end[across] = line.begin[across] + 1;
                    Index alike = 0;
                    for_each_point(line, [&](Point at) { alike += kinds_[at] == kind ? 1 : 0; });
                    if (20 * alike < 19 * count(line.shape())) {
                        break;
                    }
                    widest = std::max(widest, (*places)[std::min(depth + 1, lines - 1)]);
                }
            }
        }
        return widest;
    }

    Array3<int> kinds_;
    Plane mixed_;
    double mean_of_rock_ = 0;
    std::optional<double> padding_;
    bool only_grain_ = true;
};

/// From the lattice's places to voxels. A rim of air is rough and blurred, so the box keeps off it.
Box box_of(const Lattice& lattice, const Box& rectangle, Index margin) {
    const Shape shape = turned(lattice.box.shape(), lattice.axis);
    Box box{{}, shape};
    for (const auto& [axis, places] : {std::pair(Axis::y, &lattice.ys), {Axis::x, &lattice.xs}}) {
        box.begin[axis] = rectangle.begin[axis] > 0 ? (*places)[rectangle.begin[axis]] + margin : 0;
        box.end[axis] = rectangle.end[axis] < std::ssize(*places)
                            ? (*places)[rectangle.end[axis] - 1] + 1 - margin
                            : shape[axis];
    }
    return {lattice.box.begin + turned(box.begin, lattice.axis),
            lattice.box.begin + turned(box.end, lattice.axis)};
}

Index shortest_side(const Box& box) {
    return std::min({box.shape().z, box.shape().y, box.shape().x});
}

std::optional<Surroundings> look_along(const Scan& scan, const Box& within, Axis axis,
                                       bool greyscale, bool for_grain) {
    const Lattice lattice(scan, within, axis, greyscale);
    Columns columns(lattice, greyscale);
    const std::optional<Plane> outline = columns.outline(lattice);
    if (!outline || (columns.only_grain() && !for_grain)) {
        return std::nullopt;
    }
    const Box rectangle = largest_rectangle(*outline);
    const bool straight = std::ranges::count(outline->values(), 1) == count(rectangle.shape());
    const Box box = count(rectangle.shape()) > 0
                        ? box_of(lattice, rectangle,
                                 straight && (!greyscale || columns.padding())
                                     ? 0
                                     : 1 + (straight ? 0 : shortest_side(within) / 60))
                        : Box();
    if (shortest_side(box) < 4 || box == within) {
        return std::nullopt;
    }
    // A tube, a slit, a fracture in its matrix or a lone grain is crossed once or twice at most.
    double mean = 0;
    for (const Axis each : all_axes) {
        // The box may still end in padding, whose contrast would hide that of the pores.
        const Lattice inner(scan, box, each, greyscale, columns.padding());
        const double crossed = crossings(inner);
        // A small box within one grain has only noise.
        if (!columns.padding() && shortest_side(box) < 40 &&
            2 * (inner.high - inner.low) < lattice.high - lattice.low) {
            return std::nullopt;
        }
        const bool cut = box.shape()[each] < within.shape()[each];
        if (crossed <
            (columns.only_grain() && cut &&
                     10 * count(rectangle.shape()) > 8 * std::ranges::count(outline->values(), 1)
                 ? 2.3
                 : 0.4)) {
            return std::nullopt;
        }
        mean += crossed / 3;
    }
    // In a sample of two or three grains, one of them passes for anything.
    const bool sliver = !columns.padding() && shortest_side(box) < 48 &&
                        3 * count(box.shape()) < count(within.shape());
    return mean >= 1.2 && !sliver ? std::optional(Surroundings{box, columns.padding()})
                                  : std::nullopt;
}

/// A plug leans a little, so its rim shows in the box only over a part of its length.
Box clear_of_a_leaning_rim(const Scan& scan, Box box, Axis axis, bool greyscale) {
    const Index length = box.shape()[axis];
    for (Index third = 0; third < 3 && length >= 96; third += 2) {
        Box part = box;
        part.begin[axis] += third * length / 3;
        part.end[axis] = part.begin[axis] + length / 3;
        if (auto found = look_along(scan, part, axis, greyscale, false)) {
            found->inside.begin[axis] = box.begin[axis];
            found->inside.end[axis] = box.end[axis];
            box = found->inside;
        }
    }
    return box;
}

} // namespace

std::optional<Surroundings> find_surroundings(const Scan& scan, bool greyscale) {
    const Box whole{{}, scan.shape()};
    Surroundings all{whole};
    // What is found along one axis can hide what lies along another.
    for (int pass = 0; pass < 5 && shortest_side(all.inside) >= 8; ++pass) {
        std::optional<Surroundings> most;
        Axis along = Axis::z;
        for (const Axis axis : all_axes) {
            const auto found = look_along(scan, all.inside, axis, greyscale, true);
            if (found && (!most || count(found->inside.shape()) < count(most->inside.shape()))) {
                most = found;
                along = axis;
            }
        }
        if (!most) {
            break;
        }
        all = {most->padding ? most->inside
                             : clear_of_a_leaning_rim(scan, most->inside, along, greyscale),
               all.padding ? all.padding : most->padding};
    }
    return all.inside == whole ? std::nullopt : std::optional(all);
}

Box box_without(const Array3<std::uint8_t>& marks) {
    Box box{{}, marks.shape()};
    while (shortest_side(box) > 1) {
        std::pair<double, Box> most{0, box};
        for (const Axis axis : all_axes) {
            for (const bool far : {false, true}) {
                Box face = box;
                Box rest = box;
                (far ? face.begin : face.end)[axis] = far ? --rest.end[axis] : ++rest.begin[axis];
                double marked = 0;
                for_each_point(face, [&](Point at) { marked += marks[at]; });
                if (const double share = marked / static_cast<double>(count(face.shape()));
                    share > most.first) {
                    most = {share, rest};
                }
            }
        }
        if (most.first == 0) {
            break;
        }
        box = most.second;
    }
    return box;
}

} // namespace arenite
