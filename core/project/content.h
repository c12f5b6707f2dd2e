#pragma once

#include "generator/device_report.h"
#include "project/packed_rock.h"
#include "study/rock/morphology.h"
#include "study/rock/rock_check.h"
#include "study/rock/stokes_result.h"
#include "study/rock/subsamples.h"
#include "study/sweep/sweep.h"
#include "study/validation/validation_result.h"
#include "study/well/study_result.h"

namespace arenite {

/// A JSON object that is kept as it is: one that the user has added, or a result that another
/// program has changed so that it cannot be read.
struct ForeignResult {
    std::string json;
    std::string type = {};
};

using Content = std::variant<PackedRock, WellLog, Grid, Model, RockCheck, Morphology, StokesResult,
                             Subsamples, FlowResult, Validation, DeviceReport, StudyResult,
                             StudySettings, SweepResult, ForeignResult>;

/// As a project's file names it. It is empty for what is no result.
std::string result_type(const Content& content);
std::string result_json(const Content& result);
/// Throws InputError unless the text is a JSON object.
Content read_result(const std::string& type, const std::string& json);

/// A result in plain text. It is empty for one that only figures show.
std::string report_of(const Content& content);
/// The plots that go with that report.
std::vector<Figure> plots_of(const Content& content);

/// The tables, logs and reports that a result holds, by their file names.
std::map<std::string, std::string> files_of(const Content& content);

} // namespace arenite
