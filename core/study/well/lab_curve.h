#pragma once

#include "flow/curves/lab_curves.h"

namespace arenite {

/// Special core analysis of one sample: its drainage Pc, or its k_r.
struct LabCurve {
    std::string name = {};
    /// In the shifted log. With none it stands for every zone.
    std::optional<double> depth_m = std::nullopt;
    /// The sample's own, which place a Pc curve among the beds.
    std::optional<double> k_mD = std::nullopt;
    std::optional<double> porosity = std::nullopt;
    /// With mercury's pressures.
    std::optional<MercuryCurve> pc = std::nullopt;
    std::vector<KrPoint> kr = {};
};

/// Those that describe the sample.
Parameters parameters(LabCurve& curve);
void fields(Fields& field, LabCurve& curve);

} // namespace arenite
