#include "app/cli/volume_input.h"
#include "operations/export_item.h"
#include "operations/import_item.h"
#include "operations/open_study.h"
#include "operations/project_study.h"
#include "project/project_file.h"

namespace arenite::cli {

namespace {

struct ListedItem {
    Item item;
    bool out_of_date = false;
};

void fields(Fields& field, ListedItem& listed) {
    field("id", listed.item.id);
    field.derived("kind", std::string(name(listed.item.kind)));
    field("name", listed.item.name);
    field("out_of_date", listed.out_of_date);
    field.group("record", [&](Fields& record) { record_fields(record, listed.item); });
}

class ChangeProject final : public Command {
public:
    Parameters options() override {
        Parameters list{Parameter(&file_, "project", "Project",
                                  "The project's .arenite file. Adding to it makes it.")
                            .spelt("PROJECT")
                            .needed()
                            .read()};
        for (const ItemKind kind : all_item_kinds) {
            list.push_back(Parameter(&additions_.at(static_cast<std::size_t>(kind)),
                                     text("add_{}", name(kind)), "Add",
                                     text("A file to add as a {}.", name(kind)))
                               .read());
        }
        return joined(
            {list,
             {Parameter(&study_, "add_study", "Add",
                        "A study's JSON file, whose log, models and settings are added.")
                  .read(),
              Parameter(&name_, "name", "Name", "The name for what is added or renamed.")
                  .otherwise("Its file's name"),
              Parameter(&renamed_, "rename", "Rename",
                        "The name or id of an item that is to take --name.")
                  .only_if([this] { return !name_.empty(); }),
              Parameter(&removed_, "remove", "Remove", "The name or id of an item to remove."),
              Parameter(&exported_, "export", "Export",
                        "The name or id of an item to write to --out."),
              Parameter(&part_, "file", "File",
                        "One of the exported result's own files, such as tables.inc, kr.csv or "
                        "report.html, to write in place of its JSON.")
                  .only_if([this] { return !exported_.empty(); }),
              model_output_parameter(output_,
                                     "The file to export to. The format goes by the extension.")},
             under("Reading a log", parameters(reading_.log)),
             under("Reading a volume", parameters(reading_.volume))});
    }

    void run(Console& console) override {
        if (extension_of(file_) != project_extension) {
            throw InputError("The name of a project must end in {}.", project_extension);
        }
        if (exported_.empty() != output_.empty()) {
            throw InputError("--export and --out go together.");
        }
        const bool adding = !study_.empty() || !std::ranges::all_of(additions_, &Path::empty);
        auto [project, stamp] = adding && !std::filesystem::exists(file_)
                                    ? OpenedProject()
                                    : open_project(file_, console.job());
        for (Item& item : added(console)) {
            console.warn(item.origin.warnings);
            project.add(std::move(item));
        }
        if (!renamed_.empty()) {
            project.rename(project.named(renamed_).id, name_);
        }
        if (!part_.empty()) {
            operations::export_file(project.named(exported_), part_, output_);
        } else if (!exported_.empty()) {
            operations::export_item(project.named(exported_), output_, console.job());
        }
        if (!removed_.empty()) {
            project.remove(std::string(project.named(removed_).id));
        }
        if (adding || !renamed_.empty() || !removed_.empty()) {
            save_project(file_, project, stamp, console.job());
        }
        list(project, console);
    }

private:
    std::vector<Item> added(Console& console) const {
        std::vector<Item> items =
            study_.empty() ? std::vector<Item>()
                           : operations::items_of(operations::open_study(study_, console.job()));
        for (const ItemKind kind : all_item_kinds) {
            if (const Path& source = additions_.at(static_cast<std::size_t>(kind));
                !source.empty()) {
                Item& item = items.emplace_back(
                    operations::import_item(kind, source, reading_, console.job()));
                item.name = name_.empty() ? item.name : name_;
            }
        }
        return items;
    }

    static void list(const Project& project, Console& console) {
        std::vector<ListedItem> items;
        std::string summary = text("Items: {}", project.items.size());
        for (const Item& item : project.items) {
            items.push_back({item, project.is_out_of_date(item)});
            summary += text("\n{}  {:7}{}{}", item.id, name(item.kind), single_line(item.name),
                            items.back().out_of_date ? "  (out of date)" : "");
        }
        console.print(summary, [&](Fields& field) { field("items", items); });
    }

    Path file_;
    std::array<Path, all_item_kinds.size()> additions_;
    Path study_;
    std::string name_;
    std::string renamed_;
    std::string removed_;
    std::string exported_;
    std::string part_;
    Path output_;
    operations::ItemReading reading_;
};

} // namespace

CommandEntry project_command() {
    return {"project", "List, add, rename, export or remove the items of a project",
            std::make_unique<ChangeProject>()};
}

} // namespace arenite::cli
