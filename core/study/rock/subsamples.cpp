#include "study/rock/subsamples.h"

#include "base/fields.h"
#include "base/units.h"

namespace arenite {

void fields(Fields& field, Subsamples& subsamples) {
    result_fields(field, subsamples);
    field.group("representative_volume", [&](Fields& curve) {
        curve("shape_zyx", subsamples.shapes);
        curve("porosity", subsamples.porosity);
        curve("k_mD", subsamples.permeability_m2, units::millidarcy);
    });
    if (subsamples.porosity.size() != subsamples.shapes.size() ||
        subsamples.permeability_m2.size() != subsamples.shapes.size()) {
        throw InputError("the subsamples' columns differ in length");
    }
}

std::string describe(const Subsamples& subsamples) {
    std::string report = "Centred subsamples, by network\nPorosity      k, mD  Voxels";
    for (std::size_t row = 0; row < subsamples.shapes.size(); ++row) {
        report += text("\n{:8.4f} {:10.5g}  {}", subsamples.porosity[row],
                       subsamples.permeability_m2[row] / units::millidarcy, subsamples.shapes[row]);
    }
    return report;
}

} // namespace arenite
