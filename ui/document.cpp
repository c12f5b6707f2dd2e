#include "ui/document.h"

#include "ui/widgets.h"

#include <ranges>

namespace arenite::ui {

class Document::Step : public QUndoCommand {
public:
    Step(const QString& description, Document& document, State state)
        : QUndoCommand(description), document_(document), other_(std::move(state)) {}

    void redo() override {
        std::swap(document_.state_, other_);
        Q_EMIT document_.changed();
    }
    void undo() override { redo(); }

private:
    Document& document_;
    State other_;
};

Document::Document() {
    history_.setUndoLimit(500);
}

void Document::mark_saved(int serial) {
    saved_serial_ = serial;
    Q_EMIT changed();
}

void Document::reset(Project project, bool modified) {
    history_.clear();
    state_ = {std::move(project), ++last_serial_};
    mark_saved(modified ? -1 : state_.serial);
    Q_EMIT opened();
}

void Document::change(const QString& description, Project project) {
    history_.push(new Step(description, *this, {std::move(project), ++last_serial_}));
}

void Document::add(std::vector<Item> items) {
    for (const Item& item : items | std::views::reverse) {
        current_.at(static_cast<std::size_t>(item.kind)) = selected_ = item.id;
    }
    const QString description = tr("add %1").arg(name(items.front().kind));
    Project next = project();
    for (Item& item : items) {
        next.add(std::move(item));
    }
    change(description, std::move(next));
}

void Document::revise(const QString& description, const std::string& id, Content content) {
    if (Project next = project(); next.revise(id, std::move(content))) {
        change(description, std::move(next));
    }
}

void Document::amend(Item item) {
    if (const Item* old = project().find(item.id)) {
        item.name = old->name;
        state_.project.put(std::move(item));
        state_.serial = ++last_serial_;
        Q_EMIT changed();
    }
}

void Document::rename(const std::string& id, const std::string& name) {
    if (const Item* old = project().find(id);
        old != nullptr && old->name != name && !name.empty()) {
        Project next = project();
        next.rename(id, name);
        change(tr("rename"), std::move(next));
    }
}

void Document::remove(const std::string& id) {
    if (const Item* item = project().find(id)) {
        Project next = project();
        next.remove(id);
        change(tr("delete %1").arg(name(item->kind)), std::move(next));
    }
}

const Item* Document::current(ItemKind kind) const {
    if (const Item* chosen = project().find(current_.at(static_cast<std::size_t>(kind)))) {
        return chosen;
    }
    const auto newest_first = project().items | std::views::reverse;
    const auto found = std::ranges::find(newest_first, kind, &Item::kind);
    return found == newest_first.end() ? nullptr : &*found;
}

Item Document::require(ItemKind kind) const {
    if (const Item* item = current(kind)) {
        return *item;
    }
    throw InputError("The project has no {}. {}", name(kind),
                     kind == ItemKind::grid   ? "Make one under Porosity model."
                     : kind == ItemKind::rock ? "Make one under Generate."
                                              : "Add one under Import.");
}

void Document::select(const std::string& id) {
    if (const Item* item = project().find(id)) {
        current_.at(static_cast<std::size_t>(item->kind)) = selected_ = id;
        Q_EMIT changed();
    }
}

} // namespace arenite::ui
