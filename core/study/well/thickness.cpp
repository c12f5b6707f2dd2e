#include "study/well/thickness.h"

#include "base/fields.h"

namespace arenite {

namespace {

struct ZoneShare {
    double Thicknesses::* metres;
    const char* key;
    const char* words;
};

constexpr std::array shares_of_a_zone{
    ZoneShare{&Thicknesses::net_m, "net_m", "net"},
    ZoneShare{&Thicknesses::shale_m, "shale_m", "of shale"},
    ZoneShare{&Thicknesses::gap_m, "gap_m", "of gaps in the log"},
    ZoneShare{&Thicknesses::bad_value_m, "bad_value_m", "of bad values"},
    ZoneShare{&Thicknesses::out_of_range_m, "out_of_range_m", "out of range"}};

Counted counted_as(const ConditionedLog& well, std::size_t sample, double most_porous) {
    // The loosest regular pack of spheres.
    constexpr double cubic_pack = 0.476;
    switch (well.status[sample]) {
    case SampleStatus::shale:
        return Counted::shale;
    case SampleStatus::missing:
        return Counted::missing;
    case SampleStatus::flagged:
        return Counted::bad_value;
    default:
        return well.total_porosity(sample) > std::max(cubic_pack, most_porous)
                   ? Counted::out_of_range
                   : Counted::net;
    }
}

} // namespace

std::string Thicknesses::describe() const {
    std::vector<std::string> parts;
    for (const ZoneShare& share : shares_of_a_zone) {
        if (this->*share.metres >= 0.005 || parts.empty()) {
            parts.push_back(text("{:.2f} m {}", this->*share.metres, share.words));
        }
    }
    return listed(parts);
}

void fields(Fields& field, Thicknesses& metres) {
    for (const ZoneShare& share : shares_of_a_zone) {
        field(share.key, metres.*share.metres);
    }
}

Inventory take_inventory(const ConditionedLog& well, double top_m, double base_m,
                         double most_porous) {
    const std::vector<double>& depths = well.log.depth_m;
    const std::size_t first = std::ranges::lower_bound(depths, top_m) - depths.begin();
    const std::size_t end = std::ranges::lower_bound(depths, base_m) - depths.begin();
    // A sample reaches halfway to the next, but not across missing rows.
    const double usual = well.usual_step_m;
    const auto to_sample = [&](double step) { return std::min(step, 3 * usual) / 2; };
    const auto to_edge = [&](double distance, double step) {
        return distance <= 1.01 * (step <= 3 * usual ? std::max(step, usual) : usual) ? distance
                                                                                      : usual / 2;
    };
    Inventory inventory;
    double counted = 0;
    for (std::size_t sample = first; sample < end; ++sample) {
        const double above = sample > 0 ? depths[sample] - depths[sample - 1] : usual;
        const double below =
            sample + 1 < depths.size() ? depths[sample + 1] - depths[sample] : usual;
        const Inventory::Sample found{
            sample,
            (sample == first ? to_edge(depths[sample] - top_m, above) : to_sample(above)) +
                (sample + 1 == end ? to_edge(base_m - depths[sample], below) : to_sample(below)),
            counted_as(well, sample, most_porous)};
        inventory.all.push_back(found);
        if (found.as == Counted::net) {
            inventory.net.push_back(found);
        }
        inventory.metres.*shares_of_a_zone.at(static_cast<std::size_t>(found.as)).metres +=
            found.thickness_m;
        counted += found.thickness_m;
    }
    if (const double unlogged = base_m - top_m - counted; unlogged > 1e-6) {
        inventory.metres.gap_m += unlogged;
    }
    return inventory;
}

} // namespace arenite
