#pragma once

#include "ui/document.h"

#include <QTextBrowser>

namespace arenite::ui {

/// What the selected item is, and what made it.
class PropertiesPanel : public QTextBrowser {
    Q_OBJECT

public:
    explicit PropertiesPanel(const Document& document);
};

} // namespace arenite::ui
