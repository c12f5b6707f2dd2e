#pragma once

#include <QPalette>

namespace arenite::ui {

QPalette theme_palette(bool dark);

/// Styles the whole application.
void set_dark_theme(bool dark);
/// Does that for the other theme, and remembers the choice.
void switch_theme();
/// What the user chose last, or else what the desktop has.
bool prefers_dark_theme();

} // namespace arenite::ui
