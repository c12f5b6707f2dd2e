#pragma once

#include "base/result.h"
#include "flow/network/network_flow.h"
#include "flow/network/sizes.h"
#include "flow/sample_size.h"

namespace arenite {

/// All that decides a rock's k, Pc and k_r.
struct FlowParameters {
    Axis axis = Axis::z;
    FlowSettings settings = {};
    /// That of the method, when a result was computed.
    int revision = flow_revision;
    /// Measured k_r, which is compared with the result, and what that file holds once it is read.
    Path lab_kr_file = {};
    Process lab_process = Process::drainage;
    std::vector<KrPoint> lab_kr = {};

    /// As a result keeps them: with the defaults filled in, and no folder in a file's name.
    [[nodiscard]] FlowParameters as_recorded() const;
    [[nodiscard]] FlowParameters without_folders() const;
    /// The way back: what the user would type today for the same, with each default left open.
    [[nodiscard]] FlowParameters as_typed() const;
    /// What differs from the defaults, but for the axis, as in ", advancing 60°". It may be empty.
    [[nodiscard]] std::string describe_changes() const;
    /// Whether the user has asked the same of the same method.
    [[nodiscard]] bool asks_same_as(const FlowParameters& other) const;
};

Parameters parameters(FlowParameters& flow);
void fields(Fields& field, FlowParameters& flow);

/// What a result from voxels has, and one from a network file lacks.
struct Resolution {
    double voxel_m = 0;
    /// It is 0 if no pore path crosses the rock.
    double controlling_radius_voxels = 0;
    SampleSize size = {};
    /// The share of the viscous loss that is in microporous rock, which no scan resolves.
    double microporous_loss = 0;

    [[nodiscard]] bool under_resolved() const {
        return controlling_radius_voxels > 0 && controlling_radius_voxels < resolved_radius &&
               microporous_loss < 0.5;
    }
    [[nodiscard]] Warnings warnings() const;
};

void resolution_fields(Fields& field, std::optional<Resolution>& resolution);

struct FlowResult : Result {
    FlowParameters asked;
    bool percolates = false;
    double permeability_m2 = 0;
    std::optional<double> formation_factor;
    Index pores = 0;
    Index throats = 0;
    double controlling_radius_m = 0;
    FlowCurves drainage;
    FlowCurves imbibition;
    TrappingCurve trapping;
    SizeDistribution pore_sizes;
    SizeDistribution throat_sizes;
    /// Rock that does not percolate has none of these, and nor has a result of the first revision.
    std::optional<double> entry_pc_Pa;
    std::optional<double> breakthrough_sg;
    std::optional<double> bound_water;
    std::string bound_water_origin;
    std::optional<Resolution> resolution;
    /// Of the table and of the volume of fluids, if they were written.
    std::optional<double> table_max_pc_Pa;
    std::optional<double> fluids_sg;
    /// Of the computed Pc to the laboratory's, before any tie. See LabPc::misfit().
    std::optional<double> lab_pc_misfit;
    /// The microporous phase as it was taken, if there is one.
    std::optional<DarcyRock> micro;
};

/// Without its provenance and its resolution.
FlowResult flow_result(const FlowParameters& asked, const PoreNetwork& network,
                       const NetworkFlow& flow);

void fields(Fields& field, FlowResult& flow);
std::string describe(const FlowResult& flow);
/// The first line of a report on flow.
std::string describe_permeability(bool percolates, double permeability_m2, Axis axis);

} // namespace arenite
