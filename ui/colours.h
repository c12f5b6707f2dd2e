#pragma once

#include <QColor>

/// Chosen to stay apart for colour-blind users.
namespace arenite::ui::colours {

inline constexpr QColor view_background{0x20, 0x24, 0x2b};
inline constexpr QColor view_text{0xc8, 0xcd, 0xd5};
inline constexpr QColor pore{0x1f, 0x6f, 0xb4};
inline constexpr QColor pore_in_3d{0x5a, 0xae, 0xf0}; // lighter, as shading darkens it
inline constexpr QColor grain{0xe9, 0xdf, 0xc9};
inline constexpr QColor crosshair{0xe6, 0x7e, 0x00};
inline constexpr QColor water{0x00, 0x72, 0xb2};
inline constexpr QColor gas{0xd5, 0x5e, 0x00};

/// From dark blue at 0 to yellow at 1, with lightness rising all the way.
QColor ramp(double position);

} // namespace arenite::ui::colours
