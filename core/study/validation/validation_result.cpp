#include "study/validation/validation_result.h"

#include "base/fields.h"
#include "base/units.h"
#include "study/rock/misfits.h"
#include "study/validation/baselines.h"

namespace arenite {

std::vector<ValidationMeasure> validation_measures() {
    using Summary = const RockSummary&;
    return {{"porosity", "Porosity", [](Summary rock, Summary) { return rock.porosity; }},
            {"microporous_share", "Microporous share",
             [](Summary rock, Summary) { return rock.microporous_share.value_or(0); }, true},
            {"solid_share", "Solid share",
             [](Summary rock, Summary) {
                 return 1 - rock.porosity - rock.microporous_share.value_or(0);
             },
             true},
            {"solid_surface_per_m", "Surface of the solid, 1/m",
             [](Summary rock, Summary) {
                 return rock.solid_surface_per_m.value_or(rock.specific_surface_per_m);
             },
             true},
            {"specific_surface_per_m", "Specific surface, 1/m",
             [](Summary rock, Summary) { return rock.specific_surface_per_m; }},
            {"euler_per_mm3", "Euler number, 1/mm³",
             [](Summary rock, Summary) { return rock.euler_per_m3 / 1e9; }},
            {"k_mD", "Permeability, mD",
             [](Summary rock, Summary) { return rock.permeability_m2 / units::millidarcy; }},
            {"kozeny_carman_mD", "Kozeny-Carman permeability, mD",
             [](Summary rock, Summary) {
                 return kozeny_carman(rock.porosity, rock.specific_surface_per_m) /
                        units::millidarcy;
             }},
            {"grain_convexity", "Convex share of the grains' walls", nullptr},
            {"s2_gap", "Largest gap in normalised radial S2", s2_misfit},
            {"kr_gap", "Mean gap in drainage k_r",
             [](Summary rock, Summary scan) { return kr_misfit(rock.drainage, scan.drainage); }}};
}

void fields(Fields& field, CellMeasures& measures) {
    field("porosity", measures.porosity);
    field("specific_surface_per_m", measures.specific_surface_per_m);
    field("k_mD", measures.k_mD);
}

void fields(Fields& field, Realisation& realisation) {
    field("seed", realisation.seed);
    field("cell_porosity_misfit", realisation.misfit);
    field("misfit_before_threshold", realisation.misfit_as_drawn);
    field("block_seam_score", realisation.block_seams);
    field("cell_seam_score", realisation.cell_seams);
    field("grain_convexity", realisation.grain_convexity);
    field("cells", realisation.cells);
    fields(field, realisation.summary);
}

void fields(Fields& field, ValidationRow& row) {
    field("scan", row.scan);
    field("generated_mean", row.generated_mean);
    field("generated_deviation", row.generated_deviation);
    field("gaussian_field", row.gaussian_field);
}

void fields(Fields& field, Validation& validation) {
    result_fields(field, validation);
    field("scan_name", validation.scan_name);
    field("trained_on_scan", validation.trained_on_scan);
    field("cells_zyx", validation.cells);
    field("extrapolated_cells", validation.extrapolated_cells);
    field.if_any("verdict", validation.verdict);
    field.needed("figures", validation.rows);
    field.group("closest_matches", [&](Fields& matches) {
        matches("generated", validation.generated_matches);
        matches("gaussian_field", validation.gaussian_matches);
    });
    field.group("round_trip", [&](Fields& trip) {
        trip("iou", validation.round_trip_iou);
        trip("cells", validation.round_trip_cells);
    });
    field.group("scan", [&](Fields& scan) {
        fields(scan, validation.scan);
        scan("cells", validation.scan_cells);
    });
    field("other_samples", validation.other_samples);
    field("gaussian_field", validation.gaussian_field);
    field("realisations", validation.realisations);
}

std::string describe(const Validation& validation) {
    std::string table = text("{:36}{:>10}{:>22}{:>16}", "", "Scan", "Generated", "Gaussian field");
    for (const ValidationMeasure& measure : validation_measures()) {
        if (const auto found = validation.rows.find(measure.key); found != validation.rows.end()) {
            const ValidationRow& row = found->second;
            table += text("\n{:36}{:10.5g}{:>22}{:16.5g}", measure.title, row.scan,
                          text("{:.5g} ± {:.3g}", row.generated_mean, row.generated_deviation),
                          row.gaussian_field);
        }
    }
    return table + (validation.verdict.empty() ? "" : '\n' + validation.verdict.describe());
}

} // namespace arenite
