#pragma once

namespace arenite::ui {

/// Styles the whole application, and remembers the choice.
void set_dark_theme(bool dark);
/// What the user chose last, or else what the desktop has.
bool prefers_dark_theme();

} // namespace arenite::ui
