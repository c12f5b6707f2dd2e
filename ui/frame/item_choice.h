#pragma once

#include "ui/document.h"
#include "ui/form.h"

namespace arenite::ui {

/// Adds a field that shows and sets the document's current item of a kind.
QComboBox* add_item_choice(Form& form, Document& document, ItemKind kind);

/// Lists the items that pass, with their ids as data, and picks `id`. It emits nothing.
void list_items(QComboBox& box, const Project& project,
                const std::function<bool(const Item&)>& passes, const std::string& id);

} // namespace arenite::ui
