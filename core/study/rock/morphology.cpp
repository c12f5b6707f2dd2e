#include "study/rock/morphology.h"

#include "base/fields.h"
#include "base/units.h"

namespace arenite {

namespace {

template <typename T>
void along_axes(Fields& field, std::string_view key, Zyx<T>& values) {
    field.group(key, [&](Fields& along) {
        for (const Axis axis : {Axis::x, Axis::y, Axis::z}) {
            along(name(axis), values[axis]);
        }
    });
}

std::string describe(const MicroporousMeasures& micro) {
    const auto& [z, y, x] = micro.connected_share;
    return text("\nMicroporous share   {:.4f}\nOpen paths          z {:.4f}, y {:.4f}, x "
                "{:.4f}\nSurface of solid    {:.5g} 1/m{}",
                micro.share, z, y, x, micro.solid_surface_per_m,
                micro.total_porosity ? text("\nTotal porosity      {:.4f}", *micro.total_porosity)
                                     : "");
}

} // namespace

void fields(Fields& field, Chords& chords) {
    field("mean_um", chords.mean_m, units::micrometre);
    field("share", chords.share);
}

void fields(Fields& field, MicroporousMeasures& measures) {
    field("share", measures.share);
    field("total_porosity", measures.total_porosity);
    along_axes(field, "connected_share", measures.connected_share);
    field("solid_surface_per_m", measures.solid_surface_per_m);
}

void fields(Fields& field, Morphology& morphology) {
    result_fields(field, morphology);
    field("shape_zyx", morphology.shape);
    field("voxel_um", morphology.voxel_m, units::micrometre);
    field("pore_voxels", morphology.pore_voxels);
    field.needed("porosity", morphology.porosity);
    along_axes(field, "connected_porosity", morphology.connected_porosity);
    field("pore_clusters", morphology.pore_clusters);
    field("specific_surface_per_m", morphology.specific_surface_per_m);
    field("euler_number", morphology.euler_number);
    field("s2", morphology.s2);
    along_axes(field, "chord_lengths", morphology.chords);
    field.if_any("microporous", morphology.microporous);
}

std::string describe(const Morphology& morphology) {
    const auto& [z, y, x] = morphology.connected_porosity;
    const auto chord_um = [&](Axis axis) { return to_micrometres(morphology.chords[axis].mean_m); };
    return text("Shape (z, y, x)     {} voxels of {} µm\n"
                "Porosity            {:.4f}\n"
                "Connected porosity  z {:.4f}, y {:.4f}, x {:.4f}\n"
                "Pore clusters       {}\n"
                "Specific surface    {:.5g} 1/m\n"
                "Euler number        {}\n"
                "Mean chord          z {:.4g}, y {:.4g}, x {:.4g} µm",
                morphology.shape, to_micrometres(morphology.voxel_m), morphology.porosity, z, y, x,
                morphology.pore_clusters, morphology.specific_surface_per_m,
                morphology.euler_number, chord_um(Axis::z), chord_um(Axis::y), chord_um(Axis::x)) +
           (morphology.microporous ? describe(*morphology.microporous) : "");
}

} // namespace arenite
