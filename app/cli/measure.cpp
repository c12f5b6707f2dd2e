#include "base/grid.h"
#include "morphology/chords.h"
#include "morphology/connectivity.h"
#include "morphology/minkowski.h"
#include "morphology/two_point.h"
#include "volume_options.h"

#include <format>

namespace arenite::cli {

namespace {

class Measure final : public Command {
public:
    void declare(Options& options) override {
        options.add("VOLUME", input_, "A segmented volume", Need::required);
        volume_.declare(options);
        options.add("--max-lag", max_lag_, "The largest lag of S2, in voxels");
    }

    void run(Console& console) override {
        const Rock rock = volume_.read_rock(input_, console);
        const PoreMask& pores = *rock.pores;
        const Job job = console.job().part(0, 1, "Measuring");
        const TwoPointCurves s2 = two_point_probability(pores, max_lag_, job.part(0, 0.6));
        const PoreClusters clusters(pores, job.part(0.6, 0.8));
        Zyx<double> connected;
        Zyx<double> mean_chord_um;
        Json chords;
        for (const Axis axis : all_axes) {
            const ChordLengths lengths = chord_lengths(pores, axis, job.part(0.8, 1));
            mean_chord_um[axis] = to_micrometres(lengths.mean * rock.voxel_m);
            chords[name(axis)] = {{"mean_um", mean_chord_um[axis]}, {"share", lengths.share}};
            connected[axis] = static_cast<double>(clusters.spanning_voxels(axis)) /
                              static_cast<double>(pores.size());
        }
        const Index pore_voxels = count_pores(pores, {{}, pores.shape()});
        const double pore_share =
            static_cast<double>(pore_voxels) / static_cast<double>(pores.size());
        const double surface = specific_surface(pores, job) / rock.voxel_m;
        const Index euler = euler_number(pores, job);
        console.result(
            {{"shape_zyx", pores.shape()},
             {"voxel_um", to_micrometres(rock.voxel_m)},
             {"pore_voxels", pore_voxels},
             {"porosity", pore_share},
             {"connected_porosity", {{"x", connected.x}, {"y", connected.y}, {"z", connected.z}}},
             {"pore_clusters", clusters.count()},
             {"specific_surface_per_m", surface},
             {"euler_number", euler},
             {"s2", s2},
             {"chord_lengths", chords}},
            std::format("Shape (z, y, x)     {} voxels of {} µm\n"
                        "Porosity            {:.4f}\n"
                        "Connected porosity  z {:.4f}, y {:.4f}, x {:.4f}\n"
                        "Pore clusters       {}\n"
                        "Specific surface    {:.5g} 1/m\n"
                        "Euler number        {}\n"
                        "Mean chord          z {:.4g}, y {:.4g}, x {:.4g} µm\n"
                        "Add --json for the S2 curves and the chord lengths.",
                        text(pores.shape()), to_micrometres(rock.voxel_m), pore_share, connected.z,
                        connected.y, connected.x, clusters.count(), surface, euler, mean_chord_um.z,
                        mean_chord_um.y, mean_chord_um.x));
    }

private:
    std::string input_;
    VolumeOptions volume_;
    Index max_lag_ = default_max_lag;
};

} // namespace

CommandEntry measure_command() {
    return {"measure", "Porosity, connectivity, surface, Euler number, S2 and chords",
            std::make_unique<Measure>()};
}

} // namespace arenite::cli
