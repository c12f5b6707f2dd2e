#pragma once

#include "study/well/well_study.h"

namespace arenite {

struct ZonePlan {
    Zone zone;
    std::shared_ptr<const Model> model;
    /// The samples of the log that get a permeability.
    std::vector<std::size_t> samples = {};
    /// The thickness of reservoir rock whose porosity lies outside the model's range.
    double out_of_range_m = 0;
    /// CT-resolved porosities, rising in even steps over those of the samples.
    std::vector<double> levels = {};
};

/// One rock to generate and put through the network.
struct Task {
    std::size_t zone = 0;
    std::size_t level = 0;
    std::uint64_t seed = 0;
    /// Of all that decides its result, but for the device.
    std::string fingerprint;
};

struct StudyPlan {
    StudySettings settings;
    std::string log_name;
    std::string well;
    ConditionedLog log;
    std::vector<ZonePlan> zones = {};
    std::vector<Task> tasks = {};
    Warnings warnings = {};
};

/// Throws InputError for settings out of range, zones that overlap, and a zone without rock that
/// its model can stand for.
StudyPlan plan_study(const Study& study);

} // namespace arenite
