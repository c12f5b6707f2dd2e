#pragma once

#include "morphology/grey_histogram.h"

namespace arenite {

/// Pore is at or below a threshold, as it absorbs fewer X-rays than grain, or else above it.
enum class Polarity : std::uint8_t { dark_pores, bright_pores };

/// The threshold between pore and the phase next to it in grey: Otsu's, among the greys of those
/// two alone, so that a bright mineral or a third phase does not move it. Throws InputError if the
/// scan has one value.
double find_threshold(const GreyHistogram& histogram, Polarity polarity);

/// The same between the next two phases past `threshold`, on the grains' side.
double find_next_threshold(const GreyHistogram& histogram, double threshold, Polarity polarity);

/// Grey is linear in porosity, so this is where the median of the phase between the two thresholds
/// lies from that of grain to that of pore. There is none unless all three phases have voxels.
std::optional<double> micro_porosity(const GreyHistogram& histogram, double pore_threshold,
                                     double micro_threshold, Polarity polarity);

double porosity_at(const GreyHistogram& histogram, double threshold, Polarity polarity);
/// The threshold whose porosity is nearest to this.
double threshold_for(const GreyHistogram& histogram, double porosity, Polarity polarity);

} // namespace arenite
