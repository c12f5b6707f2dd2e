#pragma once

#include "morphology/grey_histogram.h"

namespace arenite {

/// Pore is at or below a threshold, as it absorbs fewer X-rays than grain, or else above it.
enum class Polarity : std::uint8_t { dark_pores, bright_pores };

/// The threshold between pore and the phase next to it in grey: Otsu's, among the greys of those
/// two alone, so that a bright mineral or a third phase does not move it. Throws InputError if the
/// scan has one value.
double find_threshold(const GreyHistogram& histogram, Polarity polarity);

double porosity_at(const GreyHistogram& histogram, double threshold, Polarity polarity);
/// The threshold whose porosity is nearest to this.
double threshold_for(const GreyHistogram& histogram, double porosity, Polarity polarity);

} // namespace arenite
