#pragma once

#include "base/curves.h"

#include <nlohmann/json.hpp>

namespace arenite {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8, as a file's name may hold, become U+FFFD.
inline std::string to_text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', true, Json::error_handler_t::replace);
}

/// Metres as micrometres, without the rounding noise of the division.
double to_micrometres(double metres);

void to_json(Json& json, const Point& point);
void from_json(const Json& json, Point& point);
void to_json(Json& json, const TwoPointCurves& curves);
void from_json(const Json& json, TwoPointCurves& curves);
void to_json(Json& json, const FlowCurves& curves);
void from_json(const Json& json, FlowCurves& curves);
void to_json(Json& json, const RockSummary& summary);
void from_json(const Json& json, RockSummary& summary);

} // namespace arenite
