#pragma once

#include "base/figure.h"

#include <QColor>
#include <array>

/// Chosen to stay apart for colour-blind users.
namespace arenite::ui::colours {

inline constexpr QColor view_background{0x20, 0x24, 0x2b};
inline constexpr QColor view_text{0xd8, 0xdc, 0xe2};
inline constexpr QColor pore{0x1f, 0x6f, 0xb4};
inline constexpr QColor pore_in_3d{0x5a, 0xae, 0xf0}; // lighter, as shading darkens it
inline constexpr QColor grain{0xe9, 0xdf, 0xc9};
inline constexpr QColor microporous{0x7f, 0xb5, 0x9b};
inline constexpr QColor crosshair{0xe6, 0x7e, 0x00};

constexpr QColor of(Colour colour) {
    const auto rgb = static_cast<QRgb>(colour);
    return {qRed(rgb), qGreen(rgb), qBlue(rgb)};
}

inline constexpr QColor water = of(Colour::water);
inline constexpr QColor gas = of(Colour::gas);
inline constexpr QColor trapped_gas{0xa3, 0x1f, 0x5b};

using Ramp = std::array<QColor, 5>;

/// From dark blue to yellow, with lightness rising all the way.
inline constexpr Ramp rising{QColor(0x3b, 0x1f, 0x66), QColor(0x36, 0x5c, 0x8d),
                             QColor(0x22, 0x93, 0x8c), QColor(0x6b, 0xc8, 0x5c),
                             QColor(0xf8, 0xe6, 0x3a)};
/// Purple below the middle, and orange above it.
inline constexpr Ramp diverging{QColor(0x5e, 0x3c, 0x99), QColor(0xb2, 0xab, 0xd2),
                                QColor(0xf2, 0xf2, 0xf2), QColor(0xfd, 0xb8, 0x63),
                                QColor(0xe6, 0x61, 0x01)};

inline constexpr Ramp heat{QColor(0x14, 0x0b, 0x34), QColor(0x6a, 0x17, 0x6e),
                           QColor(0xc7, 0x3e, 0x4c), QColor(0xf9, 0x8e, 0x09),
                           QColor(0xfc, 0xf6, 0xa4)};
inline constexpr Ramp grey{QColor(0x10, 0x10, 0x10), QColor(0x48, 0x48, 0x48),
                           QColor(0x80, 0x80, 0x80), QColor(0xbc, 0xbc, 0xbc),
                           QColor(0xf8, 0xf8, 0xf8)};

/// `position` runs from 0 to 1.
QColor along(const Ramp& ramp, double position);

} // namespace arenite::ui::colours
