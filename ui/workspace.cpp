#include "ui/workspace.h"

#include <QVariant>

namespace arenite::ui {

void Workspace::keep(const std::string& key, std::function<std::string()> get,
                     std::function<void(const std::string&)> set) {
    entries_.push_back({key, std::move(get), std::move(set)});
}

void Workspace::keep(const std::string& group, QWidget* control) {
    const char* property = control->inherits("QAbstractButton") ? "checked" : "currentIndex";
    keep(
        group + '.' + control->objectName().toStdString(),
        [=] { return std::to_string(control->property(property).toInt()); },
        [=](const std::string& kept) {
            const int value = QString::fromStdString(kept).toInt();
            if (!kept.empty() && value >= 0 &&
                value < std::max(control->property("count").toInt(), 2)) {
                control->setProperty(property, value);
            }
        });
}

Workspace::Values Workspace::gather() const {
    Values values;
    for (const Entry& entry : entries_) {
        values[entry.key] = entry.get();
    }
    return values;
}

void Workspace::restore(const Values& values) const {
    for (const Entry& entry : entries_) {
        entry.set(values.contains(entry.key) ? values.at(entry.key) : "");
    }
}

} // namespace arenite::ui
