#pragma once

#include "base/figure.h"
#include "study/well/study_result.h"

namespace arenite {

Figure calibration_figure(const PorosityCalibration& calibration);
/// k_h against porosity: the realisations, and the trend with its band.
Figure trend_figure(const ZoneResult& zone);
/// The upscaled k_r, with its Corey and LET fits.
Figure zone_kr_figure(const ZoneResult& zone, Process process);
/// P50, in a band from P10 to P90.
Figure level_kr_figure(const LevelResult& level, Process process);
Figure level_pc_figure(const LevelResult& level);

} // namespace arenite
