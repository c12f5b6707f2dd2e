#include "io/tables.h"

#include "base/units.h"

#include <format>

namespace arenite {

namespace {

struct Column {
    const char* header;
    std::span<const double> values;
};

void write_csv(const Path& path, std::initializer_list<Column> columns) {
    std::string table;
    std::size_t rows = 0;
    for (const Column& column : columns) {
        table += std::format("{},", column.header);
        rows = std::max(rows, column.values.size());
    }
    table.back() = '\n';
    for (std::size_t row = 0; row < rows; ++row) {
        for (const Column& column : columns) {
            table += row < column.values.size() ? std::format("{:.9g},", column.values[row]) : ",";
        }
        table.back() = '\n';
    }
    write_file(path, table);
}

} // namespace

void write_flow_csv(const Path& path, const FlowCurves& curves) {
    write_csv(
        path,
        {{"sw", curves.sw}, {"pc_Pa", curves.pc_Pa}, {"krw", curves.krw}, {"krg", curves.krg}});
}

void write_s2_csv(const Path& path, const TwoPointCurves& curves, double voxel_m) {
    const auto& [z, y, x] = curves.along;
    std::vector<double> voxels;
    std::vector<double> micrometres;
    for (std::size_t lag = 0; lag < std::max({z.size(), y.size(), x.size()}); ++lag) {
        voxels.push_back(static_cast<double>(lag));
        micrometres.push_back(voxels.back() * voxel_m / units::micrometre);
    }
    write_csv(path, {{"lag_voxels", voxels},
                     {"lag_um", micrometres},
                     {"s2_x", x},
                     {"s2_y", y},
                     {"s2_z", z},
                     {"s2_radial", curves.radial}});
}

} // namespace arenite
