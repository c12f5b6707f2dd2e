#pragma once

#include "study/well/permeability_trend.h"
#include "study/well/realisations.h"
#include "study/well/study_result.h"

namespace arenite {

/// What the realisations of one of the plan's rocks have found, with Pc at the study's tension.
/// Throws InputError if gas crosses none of them, and std::runtime_error if all have failed.
std::vector<LevelResult> gather_levels(const StudyPlan& plan, std::size_t rock,
                                       const std::vector<Outcome>& outcomes);

/// The same from an earlier result, if one of its zones had the same realisations.
std::optional<std::vector<LevelResult>> levels_from(const StudyResult& earlier,
                                                    const StudyPlan& plan, std::size_t rock);

/// A model's rock at any porosity and pore size. Scaling its lengths by s multiplies k by s²,
/// divides Pc by s and leaves k_r alone.
class ModelRock {
public:
    /// At least one level has curves. The bands of their k are filled in.
    explicit ModelRock(std::vector<LevelResult> found);

    /// The s at which it has this k. Past the levels, that of the nearest by Leverett's √(k / φ).
    [[nodiscard]] double pore_size(double resolved_porosity, double k_mD) const;
    /// The two levels with curves around a porosity, and the share of each.
    [[nodiscard]] std::array<std::pair<std::size_t, double>, 2>
    levels_around(double resolved_porosity) const;
    /// √(k / φ) at a porosity, in √mD.
    [[nodiscard]] double leverett_length(double resolved_porosity) const;
    /// How many times its median Pc it takes to drain all that a scan resolves.
    [[nodiscard]] double resolved_pc_range() const;

    std::vector<LevelResult> levels;
    PermeabilityTrend kh;
    /// The geometric mean of k_v / k_h.
    double anisotropy = 1;

private:
    std::vector<std::size_t> with_curves_;
};

/// In words, for every output.
std::string learned_rock(const Model& model);

} // namespace arenite
