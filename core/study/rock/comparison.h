#pragma once

#include "base/grid.h"
#include "base/well_log.h"
#include "study/rock/rock_check.h"

namespace arenite {

/// What is compared of a rock. A model's training rock has only the summary.
struct ComparedRock {
    RockSummary summary;
    SizeDistribution pore_sizes = {};
    SizeDistribution throat_sizes = {};
    std::optional<double> formation_factor = std::nullopt;
    std::vector<double> cell_porosity = {};
    TrappingCurve trapping = {};
    Zyx<std::vector<double>> porosity_profile = {};

    [[nodiscard]] const FlowCurves& curves(Process process) const {
        return process == Process::drainage ? summary.drainage : summary.imbibition;
    }
    /// The share of the volume in pores or throats under each radius. Empty if it has none.
    [[nodiscard]] std::vector<double> volume_below(SizeDistribution ComparedRock::* sizes,
                                                   const std::vector<double>& radii_um) const;
};

ComparedRock compared(const RockCheck& check);

/// The misfits of misfits.h, as means over the generated rocks.
struct Misfits {
    double s2 = gap;
    double kr = gap;
    double pc_Pa = gap;
    /// The mean difference of the cumulative volumes of pores and of throats.
    double sizes = gap;
    /// Of the mean k, as a share of the real rock's.
    double permeability = gap;
    /// Of the first generated rock's cells, against its grid.
    double cell_porosity = gap;
};

/// Realisations beside real rock.
struct Comparison {
    std::string real_name = "Scan";
    std::optional<ComparedRock> real = std::nullopt;
    std::vector<ComparedRock> generated = {};
    PorosityGrid wanted_porosity = {};
    /// If the two differ in what was asked of them, this says how, and they have no misfits.
    std::string why_unscored = {};
    Warnings warnings = {};
    /// What the laboratory has measured, for the rocks' fluids.
    std::optional<LabPc> lab_pc = std::nullopt;
    std::vector<KrPoint> lab_kr = {};

    /// Takes those two from the settings of a check.
    void add_laboratory(const FlowParameters& used);
    [[nodiscard]] bool empty() const { return !real && generated.empty(); }
    [[nodiscard]] Misfits misfits(Process process) const;
    /// In even steps up to the largest pore of any of the rocks.
    [[nodiscard]] std::vector<double> radii_um() const;
};

inline constexpr std::array headline_titles{"Porosity",    "Surface, /mm", "Euler, /mm³",
                                            "k, mD",       "Form. factor", "Critical Sg",
                                            "Residual Sg", "Land's C"};
inline constexpr std::array headline_keys{
    "porosity",         "surface_per_mm", "euler_per_mm3", "k_mD",
    "formation_factor", "critical_sg",    "residual_sg",   "land_c"};
/// One for each of those titles.
std::vector<double> headline_values(const ComparedRock& rock);
/// The real rock, the mean of the generated ones and their difference, each with a title first.
std::vector<std::vector<std::string>> headline_rows(const Comparison& rocks);

void fields(Fields& field, Misfits& misfits);
std::string describe(const Misfits& misfits);

/// From 0 to `end`.
std::vector<double> even_steps(double end, int steps);

} // namespace arenite
