#pragma once

#include "base/json.h"
#include "flow/network_flow.h"
#include "flow/sizes.h"
#include "flow/stokes.h"

namespace arenite::cli {

/// What `flow` prints, in both of its forms.
struct FlowReport {
    Json json = Json::object();
    std::string summary;

    void add(const PoreNetwork& network, const NetworkFlow& flow);
    void add(const StokesFlow& flow, Axis axis);
    void add(const std::vector<SubsampleResult>& subsamples);
};

} // namespace arenite::cli
