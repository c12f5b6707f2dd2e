#include "study/rock/lab_figures.h"

namespace arenite {

bool add_lab_points(Figure& figure, const std::vector<KrPoint>& points, Process process) {
    const std::size_t before = figure.curves.size();
    for (const bool non_wetting : {true, false}) {
        Curve rings{"Laboratory", {}, {}, non_wetting ? Colour::gas : Colour::water, Stroke::rings};
        rings.series = non_wetting ? "CO₂" : "Brine";
        rings.in_legend = figure.curves.size() == before;
        for (const KrPoint& point : points) {
            if (point.process == process && point.non_wetting == non_wetting) {
                rings.x.push_back(point.sw);
                rings.y.push_back(point.kr);
            }
        }
        if (!rings.x.empty()) {
            figure.curves.push_back(rings);
        }
    }
    return figure.curves.size() > before;
}

std::vector<double> in_kilopascals(std::vector<double> pascals) {
    std::ranges::transform(pascals, pascals.begin(), [](double pc) { return pc / 1e3; });
    return pascals;
}

} // namespace arenite
