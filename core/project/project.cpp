#include "project/project.h"

#include "base/fields.h"
#include "base/text.h"

#include "base/text.h"
#include <random>
#include <set>

namespace arenite {

void record_fields(Fields& field, Item& item, std::string& type) {
    field.if_any("type", type);
    field.if_any("subject", item.subject);
    fields(field, item.origin.provenance);
    field.if_any("warnings", item.origin.warnings);
    field.if_any("wanted_porosity", item.wanted_porosity);
    field.if_any("scan_file", item.scan_file);
    field.if_any("recipe", item.recipe);
    field.group("inputs", [&](Fields& inputs) {
        for (const std::string& id :
             inputs.reading() ? inputs.keys() : std::vector<std::string>()) {
            item.inputs.push_back({id, {}});
        }
        for (Input& input : item.inputs) {
            inputs(input.id, input.revision);
        }
    });
}

void record_fields(Fields& field, const Item& item) {
    Item copy = item;
    std::string type = result_type(*item.content);
    record_fields(field, copy, type);
}

std::string new_id() {
    std::random_device source;
    return text("{:08x}{:08x}", source(), source());
}

namespace {

std::string used_part(const std::string& revision) {
    return revision.substr(0, 16);
}

} // namespace

bool Input::is_met_by(const Item& item) const {
    return revision == used_part(item.revision);
}

Item make_item(ItemKind kind, std::string name, Content content, Result origin,
               const std::vector<Item>& inputs) {
    Item item{new_id(),
              kind,
              std::move(name),
              new_id(),
              std::make_shared<const Content>(std::move(content)),
              std::move(origin)};
    for (const Item& input : inputs) {
        if (!std::ranges::contains(item.inputs, input.id, &Input::id)) {
            item.inputs.push_back({input.id, used_part(input.revision)});
        }
    }
    item.subject = kind == ItemKind::result && !inputs.empty() ? inputs.front().id : "";
    return item;
}

const Item* Project::find(const std::string& id) const {
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

const Item& Project::named(const std::string& wanted) const {
    if (const Item* item = find(wanted)) {
        return *item;
    }
    if (std::ranges::count(items, wanted, &Item::name) == 1) {
        return *std::ranges::find(items, wanted, &Item::name);
    }
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(),
                           [](const Item& item) { return text("{} ({})", item.name, item.id); });
    throw InputError("\"{}\" is not the name or id of one item. The project holds: {}.", wanted,
                     listed(names));
}

std::string Project::unused_name(const std::string& wanted) const {
    std::string candidate = wanted;
    for (int number = 2; std::ranges::contains(items, candidate, &Item::name); ++number) {
        candidate = text("{} ({})", wanted, number);
    }
    return candidate;
}

bool Project::is_out_of_date(const Item& item) const {
    std::set<const Item*> seen{&item};
    for (std::vector waiting{&item}; !waiting.empty();) {
        const Item* made = waiting.back();
        waiting.pop_back();
        for (const Input& used : made->inputs) {
            const Item* input = find(used.id);
            if (input != nullptr && !used.is_met_by(*input)) {
                return true;
            }
            if (input != nullptr && seen.insert(input).second) {
                waiting.push_back(input);
            }
        }
    }
    return false;
}

void Project::put(Item item) {
    const auto old = std::ranges::find(items, item.id, &Item::id);
    (old == items.end() ? items.emplace_back() : *old) = std::move(item);
}

void Project::add(Item item) {
    item.name = unused_name(item.name);
    put(std::move(item));
}

void Project::rename(const std::string& id, const std::string& name) {
    if (const auto item = std::ranges::find(items, id, &Item::id);
        item != items.end() && item->name != name) {
        item->name = unused_name(name);
    }
}

bool Project::revise(const std::string& id, Content content) {
    const auto item = std::ranges::find(items, id, &Item::id);
    if (item == items.end()) {
        return false;
    }
    const auto* grid = std::get_if<Grid>(&content);
    if (grid != nullptr ? *grid == *item->get<Grid>()
                        : item->kind == ItemKind::result &&
                              result_json(content) == result_json(*item->content)) {
        return false;
    }
    const bool only_locks =
        grid != nullptr && grid->fingerprint() == item->get<Grid>()->fingerprint();
    item->revision = (only_locks ? used_part(item->revision) : "") + new_id();
    item->stored_json = nullptr;
    item->content = std::make_shared<const Content>(std::move(content));
    return true;
}

void Project::remove(const std::string& id) {
    std::erase_if(items, [&](const Item& item) { return item.id == id; });
}

} // namespace arenite
