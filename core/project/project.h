#pragma once

#include "base/json.h"
#include "base/well_log.h"
#include "generator/model.h"
#include "project/packed_rock.h"

namespace arenite {

/// A scan is real rock, and a rock is generated.
enum class ItemKind : std::uint8_t { scan, log, grid, model, rock, result };
inline constexpr std::array all_item_kinds{ItemKind::scan,  ItemKind::log,  ItemKind::grid,
                                           ItemKind::model, ItemKind::rock, ItemKind::result};

constexpr const char* name(ItemKind kind) {
    return std::array{
        "scan", "log", "grid", "model", "rock", "result"}[static_cast<std::size_t>(kind)];
}

/// A result's content.
struct Findings {
    Json json;
};

using Content = std::variant<PackedRock, WellLog, LockedGrid, Model, Findings>;

/// Copies share the content, which never changes.
struct Item {
    std::string id;
    ItemKind kind = ItemKind::scan;
    std::string name;
    /// New whenever the content or the record is.
    std::string revision;
    /// What made it. Its "inputs" map the ids of other items to the revisions that were used.
    Json record = Json::object();
    std::shared_ptr<const Content> content;

    /// Null unless the content is of this type.
    template <typename T>
    [[nodiscard]] std::shared_ptr<const T> get() const {
        const T* part = std::get_if<T>(content.get());
        return {part != nullptr ? content : nullptr, part};
    }
    [[nodiscard]] std::vector<std::string> input_ids() const;
};

/// 16 random hexadecimal digits.
std::string new_id();

Item make_item(ItemKind kind, std::string name, Content content, Json record = Json::object(),
               const std::vector<Item>& inputs = {});

/// A cheap value: a copy is a snapshot for a job or for undo.
struct Project {
    std::vector<Item> items;

    /// Null if there is none.
    [[nodiscard]] const Item* find(const std::string& id) const;
    /// Throws InputError, listing the names, unless exactly one item has this name or id.
    [[nodiscard]] const Item& named(const std::string& wanted) const;
    /// `wanted`, with a number after it if an item has that name.
    [[nodiscard]] std::string unused_name(const std::string& wanted) const;
    /// Whether an input that is still in the project has changed, or is out of date itself.
    [[nodiscard]] bool is_out_of_date(const Item& item) const;

    /// Replaces the item of the same id, or else adds it.
    void put(Item item);
    void remove(const std::string& id);
};

} // namespace arenite
