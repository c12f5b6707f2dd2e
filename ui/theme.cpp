#include "ui/theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>
#include <QStyle>
#include <QStyleHints>
#include <QWidget>

namespace arenite::ui {

void set_dark_theme(bool dark) {
    const QColor window = dark ? QColor(0x2b, 0x2f, 0x36) : QColor(0xf3, 0xf4, 0xf6);
    const QColor ink = dark ? QColor(0xe6, 0xe8, 0xec) : QColor(0x1c, 0x20, 0x26);
    const QColor faint = dark ? QColor(0xa9, 0xb0, 0xba) : QColor(0x56, 0x5e, 0x69);
    const QColor accent = dark ? QColor(0x2c, 0x7c, 0xc4) : QColor(0x1f, 0x6f, 0xb4);
    QPalette palette(dark ? QColor(0x3c, 0x42, 0x4b) : window, window);
    palette.setColor(QPalette::Base, dark ? QColor(0x1d, 0x20, 0x25) : QColor(Qt::white));
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::Accent, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, QColor(0x85, 0x8b, 0x94));
    }
    if (QApplication::style()->name() != "fusion") {
        QApplication::setStyle("Fusion");
    }
    QApplication::setAttribute(Qt::AA_UseStyleSheetPropagationInWidgetStyles);
    QApplication::setPalette(palette);
    for (QWidget* widget :
         QApplication::allWidgets()) { // a style sheet keeps the colours that it met
        if (!widget->styleSheet().isEmpty()) {
            widget->setStyleSheet(widget->styleSheet());
        }
    }
    QSettings().setValue("dark_theme", dark);
}

bool prefers_dark_theme() {
    return QSettings()
        .value("dark_theme", QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark)
        .toBool();
}

} // namespace arenite::ui
