#include "ui/colours.h"

#include <algorithm>
#include <cmath>

namespace arenite::ui::colours {

QColor along(const Ramp& ramp, double position) {
    const auto place =
        static_cast<float>(std::clamp(position, 0.0, 1.0) * static_cast<double>(ramp.size() - 1));
    const std::size_t stop = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
    const float share = place - static_cast<float>(stop);
    const QColor& from = ramp[stop];
    const QColor& to = ramp[stop + 1];
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace arenite::ui::colours
