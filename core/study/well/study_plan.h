#pragma once

#include "study/well/thickness.h"
#include "study/well/well_study.h"

namespace arenite {

/// The rocks that are generated from one model. They depend on neither the log nor the core, so
/// zones share them, and a new calibration needs no others.
struct RockPlan {
    std::shared_ptr<const Model> model;
    std::string model_fingerprint;
    /// CT-resolved porosities, rising in even steps about those of the model's scans.
    std::vector<double> levels = {};
    /// Of all that decides its realisations.
    std::string fingerprint = {};
};

struct ZonePlan {
    Zone zone;
    /// Its place in StudyPlan::rocks.
    std::size_t rock = 0;
    Inventory inventory = {};
};

/// One rock to generate and put through the network.
struct Task {
    std::size_t rock = 0;
    std::size_t level = 0;
    std::uint64_t seed = 0;
    /// Of all that decides its result, but for the device.
    std::string fingerprint;
};

struct StudyPlan {
    StudySettings settings;
    std::string log_name;
    /// With no curves but those that guide k between the plugs.
    WellLog guides;
    ConditionedLog log;
    std::vector<RockPlan> rocks = {};
    std::vector<ZonePlan> zones = {};
    std::vector<Task> tasks = {};
    Warnings warnings = {};
};

/// Throws InputError for settings out of range, zones that overlap, and a study without net rock.
StudyPlan plan_study(const Study& study);

/// Changes with the sources of the generator and of flow, and with LibTorch. The build writes it.
const char* code_fingerprint();

} // namespace arenite
