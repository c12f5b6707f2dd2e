#include "base/result.h"

#include "base/fields.h"
#include "base/units.h"

namespace arenite {

void fields(Fields& field, ThresholdRange& range) {
    field("threshold", range.threshold);
    field("porosity", range.porosity);
    field.if_any("k_mD", range.k_mD);
}

void fields(Fields& field, Provenance& provenance) {
    if (field.reading()) {
        provenance.made_by.clear();
    }
    field.if_any("made_by", provenance.made_by);
    field.if_any("source", provenance.source);
    field.if_any("dataset", provenance.dataset);
    field.if_any("denoised", provenance.denoised);
    field.if_any("resampled_from_um_zyx", provenance.resampled_from_m, units::micrometre);
    field.if_any("threshold", provenance.threshold);
    field.if_any("threshold_by", provenance.threshold_by);
    field.if_any("grain_threshold", provenance.grain_threshold);
    field.if_any("pore_above", provenance.pore_above);
    field.if_any("beam_hardening", provenance.beam_hardening);
    field.if_any("threshold_sensitivity", provenance.threshold_sensitivity);
    field.if_any("source_pore_labels", provenance.source_pore_labels);
    field.if_any("source_grain_labels", provenance.source_grain_labels);
    field.if_any("source_micro_labels", provenance.source_micro_labels);
    field.if_any("micro_threshold", provenance.micro_threshold);
    fields(field, provenance.micro);
    field.if_any("model", provenance.model);
    field.if_any("credits", provenance.credits);
    field.if_any("grid", provenance.grid);
    field.if_any("seed", provenance.seed);
    field.if_any("temperature", provenance.temperature);
    field.if_any("draft", provenance.draft);
    field.if_any("model_verdict", provenance.verdict);
    field.if_any("device", provenance.device);
    field.if_any("extrapolated_cells_zyx", provenance.extrapolated_cells);
    field.if_any("regenerated_from", provenance.regenerated_from);
    field.if_any("regenerated_cells_zyx", provenance.regenerated_cells);
    field.if_any("depth_m", provenance.depth_m);
    field.if_any("calibration", provenance.calibration);
    field.if_any("extrapolated", provenance.extrapolated);
    field.if_any("scaled_analogue_compression", provenance.scaled_analogue_compression);
}

std::vector<std::pair<std::string, std::string>> titled_rows(const Provenance& provenance) {
    return Fields::rows([&](Fields& field) { field.include(provenance); });
}

void result_fields(Fields& field, Result& result) {
    fields(field, result.provenance);
    field("warnings", result.warnings);
}

} // namespace arenite
