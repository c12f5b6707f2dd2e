#include "ui/theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleHints>
#include <QStyleOption>
#include <QWidget>

namespace arenite::ui {

namespace {

/// Fusion outlines a check box in a darker shade of the window, which a dark theme hides.
class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

} // namespace

QPalette theme_palette(bool dark) {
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
    return palette;
}

void set_dark_theme(bool dark) {
    if (dynamic_cast<Style*>(QApplication::style()) == nullptr) {
        QApplication::setStyle(new Style);
    }
    QApplication::setAttribute(Qt::AA_UseStyleSheetPropagationInWidgetStyles);
    QApplication::setPalette(theme_palette(dark));
    // A style sheet keeps the colours that it met.
    for (QWidget* widget : QApplication::allWidgets()) {
        if (!widget->styleSheet().isEmpty()) {
            widget->setStyleSheet(widget->styleSheet());
        }
    }
}

void switch_theme() {
    const bool dark = !prefers_dark_theme();
    QSettings().setValue("dark_theme", dark);
    set_dark_theme(dark);
}

bool prefers_dark_theme() {
    return QSettings()
        .value("dark_theme", QApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark)
        .toBool();
}

} // namespace arenite::ui
