#pragma once

#include "base/curves.h"
#include "base/units.h"

#include <nlohmann/json.hpp>

namespace arenite {

using Json = nlohmann::ordered_json;

/// Bytes that are not UTF-8, as a file's name may hold, become U+FFFD.
inline std::string to_text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', true, Json::error_handler_t::replace);
}

/// An SI value as a multiple of `unit`, without the rounding noise of the division.
double in_units(double value, double unit);

inline double to_micrometres(double metres) {
    return in_units(metres, units::micrometre);
}

void to_json(Json& json, const Point& point);
void from_json(const Json& json, Point& point);
void to_json(Json& json, const TwoPointCurves& curves);
void from_json(const Json& json, TwoPointCurves& curves);
void to_json(Json& json, const FlowCurves& curves);
void from_json(const Json& json, FlowCurves& curves);
void to_json(Json& json, const RockSummary& summary);
void from_json(const Json& json, RockSummary& summary);

} // namespace arenite
