#include "project/content.h"

#include "base/fields.h"
#include "io/tables/tables.h"
#include "study/rock/measure_figures.h"
#include "study/validation/validation_report.h"

namespace arenite {

namespace {

template <typename T>
constexpr const char* type_name = "";
template <>
constexpr const char* type_name<RockCheck> = "check";
template <>
constexpr const char* type_name<Morphology> = "morphology";
template <>
constexpr const char* type_name<StokesResult> = "stokes";
template <>
constexpr const char* type_name<Subsamples> = "subsamples";
template <>
constexpr const char* type_name<FlowResult> = "network";
template <>
constexpr const char* type_name<Validation> = "validation";
template <>
constexpr const char* type_name<DeviceReport> = "devices";
template <>
constexpr const char* type_name<StudyResult> = "study";
template <>
constexpr const char* type_name<StudySettings> = "study settings";
template <>
constexpr const char* type_name<SweepResult> = "sweep";

template <typename T>
concept TypedResult = *type_name<T> != '\0';

void log_fields(Fields& field, WellLog& log) {
    field.needed("depth_m", log.depth_m);
    for (const std::string& key : field.reading() ? field.keys() : std::vector<std::string>()) {
        if (key != "depth_m") {
            log.curves.push_back({key});
        }
    }
    for (LogCurve& curve : log.curves) {
        field(curve.name, curve.values);
        if (curve.values.size() != log.depth_m.size()) {
            throw InputError("the curves of the permeability log differ in length");
        }
    }
}

/// What a command prints, and what it writes into files of their own.
template <typename T>
void stored_fields(Fields& field, T& result) {
    fields(field, result);
    if constexpr (requires { result.files; }) {
        field("files", result.files);
    }
    if constexpr (std::is_same_v<T, StudyResult>) {
        field.group("log_curves", [&](Fields& curves) { log_fields(curves, result.permeability); });
    }
}

template <std::size_t Place = 0>
Content read_typed(const std::string& type, const std::string& json) {
    if constexpr (Place == std::variant_size_v<Content>) {
        throw InputError("there is no such type of result");
    } else {
        using T = std::variant_alternative_t<Place, Content>;
        if constexpr (TypedResult<T>) {
            if (type == type_name<T>) {
                T result;
                Fields::read(json, [&](Fields& field) { stored_fields(field, result); });
                return result;
            }
        }
        return read_typed<Place + 1>(type, json);
    }
}

} // namespace

std::string result_type(const Content& content) {
    if (const auto* foreign = std::get_if<ForeignResult>(&content)) {
        return foreign->type;
    }
    return std::visit([]<typename T>(const T&) { return type_name<T>; }, content);
}

std::string result_json(const Content& result) {
    return std::visit(
        [&]<typename T>(const T& typed) {
            if constexpr (TypedResult<T>) {
                return Fields::write(
                    [&](Fields& field) { stored_fields(field, const_cast<T&>(typed)); });
            } else {
                return std::get<ForeignResult>(result).json;
            }
        },
        result);
}

Content read_result(const std::string& type, const std::string& json) {
    try {
        return read_typed(type, json);
    } catch (const InputError&) {
        Fields::read(json, [](Fields&) {});
        return ForeignResult{std::string(trimmed(json)), type};
    }
}

std::string report_of(const Content& content) {
    return std::visit(
        []<typename T>(const T& typed) {
            if constexpr (TypedResult<T> && requires { describe(typed); } &&
                          !std::is_same_v<T, RockCheck> && !std::is_same_v<T, StudyResult> &&
                          !std::is_same_v<T, SweepResult>) {
                std::string report = describe(typed);
                for (const Warning& warning : typed.warnings) {
                    report += "\n\nWarning: " + warning.line();
                }
                return report;
            } else {
                return std::string();
            }
        },
        content);
}

std::vector<Figure> plots_of(const Content& content) {
    return std::visit(
        []<typename T>(const T& typed) -> std::vector<Figure> {
            if constexpr (requires { figures_of(typed); }) {
                return figures_of(typed);
            } else if constexpr (std::is_same_v<T, FlowResult>) {
                return case_figures({case_of(typed.provenance.source, typed)}, Process::drainage);
            } else {
                return {};
            }
        },
        content);
}

std::map<std::string, std::string> files_of(const Content& content) {
    using Files = std::map<std::string, std::string>;
    return std::visit(
        []<typename T>(const T& typed) -> Files {
            if constexpr (requires { typed.files; }) {
                return typed.files;
            } else if constexpr (std::is_same_v<T, RockCheck>) {
                return {{"kr.csv", flow_csv(typed.drainage, typed.imbibition)},
                        {"s2.csv", s2_csv(typed.summary.s2, typed.summary.voxel_m)}};
            } else if constexpr (std::is_same_v<T, FlowResult>) {
                return {{"kr.csv", flow_csv(typed.drainage, typed.imbibition)}};
            } else if constexpr (std::is_same_v<T, SweepResult>) {
                return {{"results.csv", sweep_csv(typed)},
                        {"report.html", case_report(typed.cases, figures_of(typed))}};
            } else if constexpr (std::is_same_v<T, Morphology>) {
                return {{"s2.csv", s2_csv(typed.s2, typed.voxel_m)}};
            } else {
                return {};
            }
        },
        content);
}

} // namespace arenite
