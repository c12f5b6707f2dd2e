#include "support/real_rock.h"

#include "base/units.h"
#include "io/volumes/volume_files.h"
#include "support/testing.h"

namespace arenite::testing {

Json reference_of(const std::string& name) {
    return Json::parse(open_input(data_folder() / "reference" / (name + ".json")));
}

Rock real_rock(const std::string& name, const std::optional<Box>& crop) {
    const Scan scan = read_scan(data_folder() / "data" / "volumes" / (name + ".tif"), {crop});
    return {select_pores(scan, {1}),
            reference_of(name)["voxel_um"].get<double>() * units::micrometre};
}

} // namespace arenite::testing
