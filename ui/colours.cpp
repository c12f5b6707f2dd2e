#include "ui/colours.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace arenite::ui::colours {

QColor ramp(double position) {
    constexpr std::array stops{QColor(0x3b, 0x1f, 0x66), QColor(0x36, 0x5c, 0x8d),
                               QColor(0x22, 0x93, 0x8c), QColor(0x6b, 0xc8, 0x5c),
                               QColor(0xf8, 0xe6, 0x3a)};
    const auto along = static_cast<float>(std::clamp(position, 0.0, 1.0) * (stops.size() - 1));
    const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    const float share = along - static_cast<float>(stop);
    const QColor& from = stops[stop];
    const QColor& to = stops[stop + 1];
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace arenite::ui::colours
