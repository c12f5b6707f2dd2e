#include "base/installation.h"
#include "base/words.h"
#include "io/grid_files.h"
#include "io/volume_files.h"
#include "log_options.h"
#include "project/export.h"
#include "project/project_file.h"
#include "volume_options.h"

#include <format>

namespace arenite::cli {

namespace {

class ProjectCommand final : public Command {
public:
    void declare(Options& options) override {
        options.add("PROJECT", file_, "The project (.arenite); adding to it makes it",
                    Need::required);
        for (const ItemKind kind : all_item_kinds) {
            options.add(text("--add-", name(kind)), additions_.at(static_cast<std::size_t>(kind)),
                        text("Add a ", name(kind), " from this file"));
        }
        options.add("--name", name_, "For what is added; its file's name by default");
        options.add("--remove", removed_, "Remove the item of this name or id");
        options.add("--export", exported_, "Write the item of this name or id to --out");
        options.add("--out", output_, "The format goes by the extension");
        volume_.declare(options);
        volume_.declare_segmentation(options);
        log_.declare(options);
    }

    void run(Console& console) override {
        if (extension_of(file_) != project_extension) {
            throw InputError("The name of a project must end in ", project_extension, ".");
        }
        if (exported_.empty() != output_.empty()) {
            throw InputError("--export and --out go together.");
        }
        const bool adding =
            std::ranges::any_of(additions_, [](const auto& file) { return !file.empty(); });
        auto [project, stamp] = adding && !std::filesystem::exists(file_)
                                    ? OpenedProject()
                                    : open_project(file_, console.job());
        for (const ItemKind kind : all_item_kinds) {
            if (const Path source = additions_.at(static_cast<std::size_t>(kind));
                !source.empty()) {
                require_distinct_volumes(source, output_);
                Json record{{"source", volume_.describe(source)}};
                Content content = read(kind, source, record, console);
                project.put(make_item(
                    kind, project.unused_name(name_.empty() ? volume_.describe(source) : name_),
                    std::move(content), record));
            }
        }
        if (!exported_.empty()) {
            require_distinct(file_, output_);
            export_item(project.named(exported_), output_, console.job());
        }
        if (!removed_.empty()) {
            project.remove(std::string(project.named(removed_).id));
        }
        if (adding || !removed_.empty()) {
            save_project(file_, project, stamp, console.job());
        }
        list(project, console);
    }

private:
    Content read(ItemKind kind, const Path& source, Json& record, Console& console) const {
        switch (kind) {
        case ItemKind::log:
            return log_.read(source, console);
        case ItemKind::grid:
            return LockedGrid(read_grid(source));
        case ItemKind::model:
            return load_model(model_path(source));
        case ItemKind::result:
            if (Json json = Json::parse(read_file(source, 100'000'000), nullptr, false);
                json.is_object()) {
                return Findings{std::move(json)};
            }
            throw InputError("", source, " is not a JSON object, as a command's --json prints.");
        default:
            return PackedRock(volume_.read_rock(source, console, &record), console.job());
        }
    }

    static void list(const Project& project, Console& console) {
        Json items = Json::array();
        std::string summary = text("Items: ", project.items.size());
        for (const Item& item : project.items) {
            const bool stale = project.is_out_of_date(item);
            items.push_back({{"id", item.id},
                             {"kind", name(item.kind)},
                             {"name", item.name},
                             {"out_of_date", stale},
                             {"record", item.record}});
            summary += std::format("\n{}  {:7}{}{}", item.id, name(item.kind),
                                   on_one_line(item.name), stale ? "  (out of date)" : "");
        }
        console.result({{"items", items}}, summary);
    }

    std::string file_;
    std::array<std::string, all_item_kinds.size()> additions_;
    std::string name_;
    std::string removed_;
    std::string exported_;
    std::string output_;
    VolumeOptions volume_;
    LogOptions log_;
};

} // namespace

CommandEntry project_command() {
    return {"project", "List, add, export or remove the items of a project",
            std::make_unique<ProjectCommand>()};
}

} // namespace arenite::cli
