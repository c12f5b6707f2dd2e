#pragma once

#include "project/project.h"

#include <QUndoStack>

namespace arenite::ui {

/// The open project. Every change is a step that can be undone.
class Document : public QObject {
    Q_OBJECT

public:
    Document();

    [[nodiscard]] const Project& project() const { return state_.project; }
    QUndoStack& history() { return history_; }

    /// Tells one state of the project from another, also across undo.
    [[nodiscard]] int serial() const { return state_.serial; }
    [[nodiscard]] bool modified() const { return state_.serial != saved_serial_; }
    void mark_saved(int serial);
    /// Forgets the history.
    void reset(Project project, bool modified);

    void change(const QString& description, Project project);
    /// Gives each a name of its own. The first of each kind becomes the current one.
    void add(std::vector<Item> items);
    /// Content that is as it was makes no step.
    void revise(const QString& description, const std::string& id, Content content);
    /// Replaces a result that follows from the last step, as part of that step. It keeps its name.
    void amend(Item item);
    void rename(const std::string& id, const std::string& name);
    void remove(const std::string& id);

    /// The item of a kind that the pages work on: the one chosen last, or else the newest. The
    /// pointer lasts until the next change.
    [[nodiscard]] const Item* current(ItemKind kind) const;
    /// A copy of it. Throws InputError, with advice, if there is none.
    [[nodiscard]] Item require(ItemKind kind) const;
    [[nodiscard]] const Item* selected() const { return project().find(selected_); }
    void select(const std::string& id);

Q_SIGNALS:
    /// The project has changed, or what is current or selected.
    void changed();
    /// Another project has taken the place of the last.
    void opened();

private:
    class Step;

    struct State {
        Project project;
        int serial = 0;
    };

    State state_;
    int last_serial_ = 0;
    int saved_serial_ = 0;
    std::array<std::string, all_item_kinds.size()> current_;
    std::string selected_;
    QUndoStack history_;
};

} // namespace arenite::ui
