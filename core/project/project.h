#pragma once

#include "project/content.h"

namespace arenite {

/// A scan is real rock, and a rock is generated.
enum class ItemKind : std::uint8_t { scan, log, grid, model, rock, result };
inline constexpr std::array all_item_kinds{ItemKind::scan,  ItemKind::log,  ItemKind::grid,
                                           ItemKind::model, ItemKind::rock, ItemKind::result};

constexpr const char* name(ItemKind kind) {
    return std::array{
        "scan", "log", "grid", "model", "rock", "result"}[static_cast<std::size_t>(kind)];
}

struct Item;

/// In place of the revision of an input that was followed only in part.
inline constexpr const char* in_part = "in part";

/// Another item, as it was when it was used.
struct Input {
    std::string id;
    std::string revision;

    /// Whether the item still holds what was used of it.
    [[nodiscard]] bool is_met_by(const Item& item) const;
    bool operator==(const Input&) const = default;
};

/// Copies share the content, which never changes.
struct Item {
    std::string id;
    ItemKind kind = ItemKind::scan;
    std::string name;
    /// New whenever the content or the record is. A change that nothing made from the item depends
    /// on, such as a lock on a cell, keeps its first 16 digits.
    std::string revision;
    std::shared_ptr<const Content> content;

    // Its record.
    Result origin = {};
    std::vector<Input> inputs = {};
    /// Of a result, the id of the item that it is about.
    std::string subject = {};
    /// Of a generated rock, its grid's values.
    std::vector<double> wanted_porosity = {};

    /// The file that a scan or a network was read from, and the options that made the item. They
    /// stay in the project, and go into no export.
    std::string scan_file = {};
    Recipe recipe = {};

    /// Of a result from a project's file, its JSON. It is saved and exported as it came, so that no
    /// figure of another version is lost.
    std::shared_ptr<const std::string> stored_json = nullptr;

    /// Null unless the content is of this type.
    template <typename T>
    [[nodiscard]] std::shared_ptr<const T> get() const {
        const T* part = std::get_if<T>(content.get());
        return {part != nullptr ? content : nullptr, part};
    }
};

/// `type` is that of a result.
void record_fields(Fields& field, Item& item, std::string& type);
void record_fields(Fields& field, const Item& item);

/// 16 random hexadecimal digits.
std::string new_id();

/// A result is about its first input.
Item make_item(ItemKind kind, std::string name, Content content, Result origin = {},
               const std::vector<Item>& inputs = {});

template <std::derived_from<Result> T>
Item result_item(std::string name, T result, const std::vector<Item>& inputs) {
    Result origin = static_cast<const Result&>(result);
    return make_item(ItemKind::result, std::move(name), std::move(result), std::move(origin),
                     inputs);
}

/// A cheap value: a copy is a snapshot for a job or for undo.
struct Project {
    std::vector<Item> items;
    /// What the window had open and set when it saved, in its own words.
    std::map<std::string, std::string> workspace = {};

    /// Null if there is none.
    [[nodiscard]] const Item* find(const std::string& id) const;
    /// Throws InputError, listing the names, unless exactly one item has this name or id.
    [[nodiscard]] const Item& named(const std::string& wanted) const;
    /// The newest result of a type about an item, or null.
    template <typename T>
    [[nodiscard]] const Item* result_of(const std::string& subject) const {
        const auto newest = std::find_if(items.rbegin(), items.rend(), [&](const Item& item) {
            return item.subject == subject && std::holds_alternative<T>(*item.content);
        });
        return newest == items.rend() ? nullptr : &*newest;
    }
    /// Whether an input that is still in the project has changed, or is out of date itself.
    [[nodiscard]] bool is_out_of_date(const Item& item) const;

    /// Replaces the item of the same id, or else adds it.
    void put(Item item);
    /// These two put a number after a name that another item has.
    void add(Item item);
    void rename(const std::string& id, const std::string& name);
    /// Returns false, and makes no new revision, if the item is gone or holds that content already.
    bool revise(const std::string& id, Content content);
    void remove(const std::string& id);

private:
    [[nodiscard]] std::string unused_name(const std::string& wanted) const;
};

} // namespace arenite
