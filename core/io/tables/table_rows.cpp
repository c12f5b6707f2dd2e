#include "io/tables/table_rows.h"

#include <cmath>
#include <limits>

namespace arenite {

namespace {

/// Twice what simulators need, as Sg is printed to 1e-4.
constexpr double min_step = 2e-4;

double as_printed(double sg) {
    return std::round(std::clamp(sg, 0.0, 1.0) * 1e4) / 1e4;
}

/// A displacement that can be read at any Sg.
class Lookup {
public:
    explicit Lookup(const FlowCurves& curves) {
        for (std::size_t row = 0; row < curves.sw.size(); ++row) {
            rows_.push_back({as_printed(1 - curves.sw[row]), curves.krg[row], curves.krw[row],
                             curves.pc_Pa[row]});
        }
        std::ranges::sort(rows_, {},
                          [](const TableRow& row) { return std::pair(row.sg, row.pc_Pa); });
    }

    [[nodiscard]] const TableRows& rows() const { return rows_; }

    [[nodiscard]] TableRow at(double sg) const {
        const auto after = std::ranges::lower_bound(rows_, sg, {}, &TableRow::sg);
        if (after == rows_.begin() || after == rows_.end()) {
            return after == rows_.begin() ? rows_.front() : rows_.back();
        }
        return between(after[-1], *after, sg);
    }

    [[nodiscard]] double last_without_gas_flow() const {
        double last = 0;
        for (const TableRow& row : rows_) {
            last = row.krg > 0 ? last : row.sg;
        }
        return last;
    }

    static TableRow between(const TableRow& before, const TableRow& after, double sg) {
        const double share = (sg - before.sg) / (after.sg - before.sg);
        return {sg, std::lerp(before.krg, after.krg, share),
                std::lerp(before.krw, after.krw, share),
                std::lerp(before.pc_Pa, after.pc_Pa, share)};
    }

private:
    TableRows rows_;
};

/// Those that must stay come first in `wanted`. No two are closer than a simulator allows.
std::vector<double> spaced(const std::vector<double>& wanted, double largest) {
    std::vector<double> kept;
    for (const double sg : wanted) {
        if (sg <= largest && std::ranges::none_of(kept, [&](double other) {
                return std::abs(other - sg) < 0.9 * min_step;
            })) {
            kept.push_back(sg);
        }
    }
    std::ranges::sort(kept);
    return kept;
}

/// Adds a row that neither turns back nor passes `ceiling`.
void append(TableRows& table, double sg, const TableRow& found, bool gas_flows,
            const TableRow& ceiling) {
    constexpr double negligible = 1e-9;
    const TableRow before = table.back();
    table.push_back(
        {sg, gas_flows ? std::min(std::max({found.krg, before.krg, negligible}), ceiling.krg) : 0,
         found.krw > negligible ? std::min(found.krw, before.krw) : 0,
         std::min(std::max(found.pc_Pa, before.pc_Pa), ceiling.pc_Pa)});
}

/// Drops the rows that their neighbours predict best. The last ones without gas flow stay, as they
/// set the critical and the residual saturation.
void thin(std::array<TableRows, 2>& tables) {
    while (tables[0].size() > max_table_rows) {
        std::pair<double, Index> least{std::numeric_limits<double>::max(), 1};
        for (Index at = 1; at + 1 < std::ssize(tables[0]); ++at) {
            double loss = 0;
            const TableRow& own = tables[0][at];
            const double pc_error =
                std::abs(Lookup::between(tables[0][at - 1], tables[0][at + 1], own.sg).pc_Pa -
                         own.pc_Pa) /
                (own.pc_Pa + 100);
            for (const TableRows& table : tables) {
                const TableRow& row = table[at];
                const TableRow guess = Lookup::between(table[at - 1], table[at + 1], row.sg);
                // Simulators need small k_r in proportion, so roots are compared.
                loss += row.krg == 0 && table[at + 1].krg > 0
                            ? std::numeric_limits<double>::infinity()
                            : std::abs(std::sqrt(guess.krg) - std::sqrt(row.krg)) +
                                  std::abs(std::sqrt(guess.krw) - std::sqrt(row.krw)) +
                                  0.1 * std::abs(guess.pc_Pa - row.pc_Pa) / (row.pc_Pa + 100);
            }
            // Pc bends within a few per cent of saturation, where the width would hide its error.
            const double width = tables[0][at + 1].sg - tables[0][at - 1].sg;
            least = std::min(least, {(loss + std::min(5 * pc_error * pc_error, 1.0)) * width, at});
        }
        for (TableRows& table : tables) {
            table.erase(table.begin() + least.second);
        }
    }
}

} // namespace

std::array<TableRows, 2> table_rows(const FlowCurves& drainage, const FlowCurves& imbibition) {
    const Lookup draining(drainage);
    const Lookup returning(imbibition.sw.empty() ? drainage : imbibition);
    const TableRow last{draining.rows().back().sg,
                        std::clamp(std::ranges::max(drainage.krg), 0.0, 1.0), 0,
                        std::max(std::ranges::max(drainage.pc_Pa), 0.0)};
    const double latest = as_printed(last.sg - min_step);
    const double critical = std::min(draining.last_without_gas_flow(), latest);
    const double residual = std::clamp(returning.last_without_gas_flow(), critical, latest);
    std::vector<double> wanted{0, last.sg, residual, critical};
    for (const Lookup* curves : {&draining, &returning}) {
        std::ranges::transform(curves->rows(), std::back_inserter(wanted), &TableRow::sg);
    }
    const std::vector<double> saturations = spaced(wanted, last.sg);

    std::array tables{TableRows{TableRow()}, TableRows{TableRow()}};
    const TableRow at_residual = returning.at(residual);
    for (const double sg : std::span(saturations).subspan(1, saturations.size() - 2)) {
        const double past = sg - 0.9 * min_step;
        append(tables[0], sg, draining.at(sg), past > critical, last);
        // Only gas that dissolves leaves less than the residual. Brine then flows as in drainage.
        const TableRow& drained = tables[0].back();
        const TableRow dissolving{sg, 0, std::max(drained.krw, at_residual.krw), at_residual.pc_Pa};
        append(tables[1], sg, sg < residual ? dissolving : returning.at(sg), past > residual,
               drained);
    }
    for (TableRows& table : tables) {
        table.push_back(last);
    }
    thin(tables);
    return tables;
}

} // namespace arenite
