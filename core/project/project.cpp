#include "project/project.h"

#include "base/installation.h"
#include "base/words.h"

#include <format>
#include <random>
#include <set>

namespace arenite {

std::vector<std::string> Item::input_ids() const {
    std::vector<std::string> ids;
    if (const auto inputs = record.find("inputs"); inputs != record.end() && inputs->is_object()) {
        for (const auto& entry : inputs->items()) {
            ids.push_back(entry.key());
        }
    }
    return ids;
}

std::string new_id() {
    std::random_device source;
    return std::format("{:08x}{:08x}", source(), source());
}

Item make_item(ItemKind kind, std::string name, Content content, Json record,
               const std::vector<Item>& inputs) {
    record.emplace("made_by", made_by());
    for (const Item& input : inputs) {
        record["inputs"][input.id] = input.revision;
    }
    return {new_id(),          kind,
            std::move(name),   new_id(),
            std::move(record), std::make_shared<const Content>(std::move(content))};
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
                           [](const Item& item) { return text(item.name, " (", item.id, ")"); });
    throw InputError("\"", wanted,
                     "\" is not the name or id of one item. The project holds: ", listed(names),
                     ".");
}

std::string Project::unused_name(const std::string& wanted) const {
    std::string candidate = wanted;
    for (int number = 2; std::ranges::count(items, candidate, &Item::name) > 0; ++number) {
        candidate = text(wanted, " (", number, ")");
    }
    return candidate;
}

bool Project::is_out_of_date(const Item& item) const {
    std::set<const Item*> seen{&item};
    for (std::vector waiting{&item}; !waiting.empty();) {
        const Item* made = waiting.back();
        waiting.pop_back();
        for (const std::string& id : made->input_ids()) {
            const Item* input = find(id);
            if (input != nullptr && made->record["inputs"][id] != input->revision) {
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

void Project::remove(const std::string& id) {
    std::erase_if(items, [&](const Item& item) { return item.id == id; });
}

} // namespace arenite
