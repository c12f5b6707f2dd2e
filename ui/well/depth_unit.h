#pragma once

namespace arenite::ui {

/// That in which the well page shows depths. A study keeps metres.
struct DepthUnit {
    const char* symbol = "m";
    double metres = 1;
};

} // namespace arenite::ui
