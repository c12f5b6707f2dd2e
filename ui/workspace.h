#pragma once

#include <QWidget>
#include <functional>
#include <map>
#include <string>

namespace arenite::ui {

/// What the window has open and set, which a project keeps beside its items. It is no edit, so it
/// is saved with the next one, or when the user saves.
class Workspace {
public:
    using Values = std::map<std::string, std::string>;

    /// `set` gets an empty text if the project has none.
    void keep(const std::string& key, std::function<std::string()> get,
              std::function<void(const std::string&)> set);
    /// The choice of a box or of tabs, or the tick of a check box.
    void keep(const std::string& group, QWidget* control);

    [[nodiscard]] Values gather() const;
    /// In the order in which they were named.
    void restore(const Values& values) const;

private:
    struct Entry {
        std::string key;
        std::function<std::string()> get;
        std::function<void(const std::string&)> set;
    };

    std::vector<Entry> entries_;
};

} // namespace arenite::ui
