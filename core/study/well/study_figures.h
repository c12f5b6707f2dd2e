#pragma once

#include "base/figure.h"
#include "study/well/study_result.h"

namespace arenite {

/// The porosity of the plugs and scans against the log's.
Figure calibration_figure(const ConditionedLog& well);
/// k_h against total porosity: a zone's log, and its plugs.
Figure permeability_porosity_figure(const StudyResult& study, std::size_t zone);
/// The model's k_h against resolved porosity: the realisations, and the trend with their scatter.
Figure trend_figure(const ZoneResult& zone);
/// The upscaled k_r, with its Corey and LET fits, and the laboratory's points.
Figure zone_kr_figure(const StudyResult& study, std::size_t place, Process process);
/// The upscaled Pc, and the laboratory's points beside the model's rock with the sample's k.
Figure zone_pc_figure(const StudyResult& study, std::size_t place);
/// P50, in a band from P10 to P90.
Figure level_kr_figure(const LevelResult& level, Process process);
Figure level_pc_figure(const LevelResult& level);

} // namespace arenite
