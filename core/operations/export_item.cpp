#include "operations/export_item.h"

#include "base/fields.h"
#include "io/logs/log_files.h"
#include "io/tables/grid_files.h"
#include "io/volumes/volume_files.h"
#include "operations/input_name.h"

namespace arenite::operations {

void export_item(const Item& item, const Path& path, const Job& job) {
    const auto require_extension = [&](std::string_view known) {
        if (!has_extension(path, known)) {
            throw InputError("The name of a {} must end in {}, unlike {}.", name(item.kind), known,
                             path);
        }
    };
    require_safe_outputs({item.scan_file}, {path},
                         item.kind == ItemKind::model ? Precious::model : Precious::nothing);
    if (const auto packed = item.get<PackedRock>()) {
        const auto sink = volume_sink(path);
        const Rock rock = packed->unpack(job);
        write_volume(rock.labels(), {rock.shape(), rock.voxel_m(), to_json(item.origin.provenance)},
                     *sink, job);
    } else if (const auto grid = item.get<Grid>()) {
        write_grid(path, *grid);
    } else if (const auto log = item.get<WellLog>()) {
        require_extension(".las or .csv");
        write_log(path, *log);
    } else if (const auto model = item.get<Model>()) {
        require_extension(".safetensors");
        save_model(path, *model);
    } else {
        require_extension(".json");
        write_file(path,
                   (item.stored_json ? *item.stored_json : result_json(*item.content)) + '\n');
    }
}

void export_file(const Item& result, const std::string& file, const Path& path) {
    const auto files = files_of(*result.content);
    if (!files.contains(file)) {
        std::vector<std::string> names(files.size());
        std::ranges::transform(files, names.begin(), [](const auto& entry) { return entry.first; });
        throw InputError("{} holds no {}. Its files are: {}.", result.name, file,
                         names.empty() ? "none" : listed(names));
    }
    require_nothing_precious(path);
    write_file(path, files.at(file));
}

} // namespace arenite::operations
