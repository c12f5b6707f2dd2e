#include "flow/fluids.h"

#include "base/errors.h"

namespace arenite {

void require_valid(const Fluids& fluids) {
    const auto within = [](double value, double low, double high) {
        return value >= low && value <= high;
    };
    if (!within(fluids.tension_N_per_m, 1e-6, 1)) {
        throw InputError("The tension must lie between 0.001 and 1000 mN/m.");
    }
    if (!within(fluids.receding_angle, 0, 89 * units::degree)) {
        throw InputError("The receding angle must lie between 0° and 89°: the rock is water-wet.");
    }
    if (!within(fluids.advancing_angle, fluids.receding_angle, 89 * units::degree)) {
        throw InputError("The advancing angle must lie between the receding angle and 89°.");
    }
    if (!within(fluids.max_pc_Pa.value_or(1), 1e-3, 1e10)) {
        throw InputError("The largest capillary pressure must lie between 0.001 Pa and 10 GPa.");
    }
}

void to_json(Json& json, const Fluids& fluids) {
    json = {{"tension_mN_m", in_units(fluids.tension_N_per_m, units::millinewton_per_metre)},
            {"receding_deg", in_units(fluids.receding_angle, units::degree)},
            {"advancing_deg", in_units(fluids.advancing_angle, units::degree)},
            {"max_pc_Pa", fluids.max_pc_Pa ? Json(*fluids.max_pc_Pa) : Json()}};
}

void from_json(const Json& json, Fluids& fluids) {
    const auto given = [&](const char* key, double unit) {
        const Json value = json.value(key, Json());
        return value.is_null() ? std::nullopt : std::optional(value.get<double>() * unit);
    };
    const Fluids usual;
    fluids.tension_N_per_m =
        given("tension_mN_m", units::millinewton_per_metre).value_or(usual.tension_N_per_m);
    fluids.receding_angle = given("receding_deg", units::degree).value_or(usual.receding_angle);
    fluids.advancing_angle = given("advancing_deg", units::degree)
                                 .value_or(std::max(usual.advancing_angle, fluids.receding_angle));
    fluids.max_pc_Pa = given("max_pc_Pa", 1);
}

} // namespace arenite
