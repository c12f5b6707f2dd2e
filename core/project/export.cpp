#include "project/export.h"

#include "base/words.h"
#include "io/grid_files.h"
#include "io/log_files.h"
#include "io/volume_files.h"

namespace arenite {

void export_item(const Item& item, const Path& path, const Job& job) {
    const auto require_extension = [&](std::string_view known) {
        if (std::ranges::count(words_of(known), extension_of(path)) == 0) {
            throw InputError("The name of a ", name(item.kind), " must end in ", known, ", unlike ",
                             path, ".");
        }
    };
    if (const auto packed = item.get<PackedRock>()) {
        const auto sink = volume_sink(path);
        const Rock rock = packed->unpack(job);
        write_volume(*rock.pores, {packed->shape(), rock.voxel_m, to_text(item.record)}, *sink,
                     job);
    } else if (const auto grid = item.get<LockedGrid>()) {
        write_grid(path, grid->porosity);
    } else if (const auto log = item.get<WellLog>()) {
        require_extension(".las or .csv");
        write_log(path, *log);
    } else if (const auto model = item.get<Model>()) {
        require_extension(".safetensors");
        save_model(path, *model);
    } else {
        require_extension(".json");
        write_file(path, to_text(item.get<Findings>()->json, 2) + '\n');
    }
}

} // namespace arenite
