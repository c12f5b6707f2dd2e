#pragma once

#include "io/tables/saturation_tables.h"
#include "operations/export_fluids.h"

namespace arenite::operations {

/// What is written beside the result. With a table, the curves are the table's.
struct FlowFiles {
    Path csv = {};
    Path vtp = {};
    /// A prefix.
    Path statoil = {};
    Path table = {};
    TableOptions tables = {};
    Path fluids = {};
    FluidStage stage = {};
};

Parameters parameters(FlowFiles& files);

/// With the laboratory's curves read, unless they have been. Throws InputError for what is not
/// valid.
FlowParameters prepared(FlowParameters asked);

/// With what the settings say of its microporous phase, for operations that take none.
NamedRock with_microporosity(NamedRock sample, const FlowParameters& asked);

/// Permeability, Pc and k_r. Throws InputError, before any file is written, if the rock is too thin
/// for k, or if a table or a saturation cannot be had.
FlowResult flow(const NamedRock& sample, const FlowParameters& asked, const FlowFiles& files = {},
                const Job& job = {});

/// The same for a network's Statoil files, which flow along their own x.
FlowResult network_flow(const Path& prefix, const FlowParameters& asked,
                        const FlowFiles& files = {}, const Job& job = {});

/// The result for voxels whose flow has been computed.
FlowResult voxel_result(const NamedRock& sample, SampleSize size, const FlowParameters& asked,
                        const PoreNetwork& network, const NetworkFlow& flow);

} // namespace arenite::operations
