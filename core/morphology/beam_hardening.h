#pragma once

#include "base/job.h"
#include "morphology/thresholds.h"

namespace arenite {

/// The grains' grey across the scan, which a beam of many energies makes brighter at the rim of the
/// sample: a paraboloid about z, with a fourth power of the radius.
class Cupping {
public:
    /// Fits it to the grains in a box, which the threshold tells from the pores well enough.
    Cupping(const Scan& scan, const Box& rock, double threshold, Polarity polarity);

    /// From its lowest to its highest in that box. It is 0 if it does not explain the grains' grey.
    [[nodiscard]] double range() const { return range_; }
    /// Evens it out: by a factor, or by a shift in a scan whose greys do not count from zero.
    void remove(Scan& scan, bool by_factor, const Job& job) const;

private:
    static constexpr std::size_t terms = 5;
    [[nodiscard]] std::array<double, terms> terms_at(double y, double x) const;
    [[nodiscard]] double at(double y, double x) const;

    Box rock_;
    std::array<double, terms> coefficients_{};
    double mean_ = 0;
    double range_ = 0;
};

} // namespace arenite
