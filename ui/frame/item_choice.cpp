#include "ui/frame/item_choice.h"

namespace arenite::ui {

void list_items(QComboBox& box, const Project& project,
                const std::function<bool(const Item&)>& passes, const std::string& id) {
    const QSignalBlocker quiet(box);
    box.clear();
    for (const Item& item : project.items) {
        if (passes(item)) {
            box.addItem(qt(item.name).simplified(), qt(item.id));
        }
    }
    box.setPlaceholderText(QObject::tr("None"));
    box.setCurrentIndex(box.findData(qt(id)));
    box.setEnabled(box.count() > 0);
}

QComboBox* add_item_choice(Form& form, Document& document, ItemKind kind) {
    const QString word = name(kind);
    const QString label = word.front().toUpper() + word.mid(1);
    QComboBox* box = form.add(
        make_choice({name(kind), label, QObject::tr("The %1 to work with").arg(word)}), label);
    const auto refresh = [box, &document, kind] {
        const Item* current = document.current(kind);
        list_items(
            *box, document.project(), [&](const Item& item) { return item.kind == kind; },
            current != nullptr ? current->id : "");
    };
    QObject::connect(&document, &Document::changed, box, refresh);
    QObject::connect(box, &QComboBox::activated, box, [box, &document] {
        document.select(box->currentData().toString().toStdString());
    });
    refresh();
    return box;
}

} // namespace arenite::ui
