#include "base/installation.h"
#include "flow/extraction.h"
#include "flow/statoil.h"
#include "flow/vtp.h"
#include "io/tables.h"
#include "study/rock_report.h"
#include "study/rock_tables.h"
#include "volume_options.h"

namespace arenite::cli {

namespace {

class Flow final : public Command {
public:
    void declare(Options& options) override {
        options.add("VOLUME", input_, "A segmented volume");
        volume_.declare(options);
        options.add("--network", network_, "In place of a volume, the prefix of Statoil files");
        options.add_choice("--axis", axis_, "The direction of flow; z by default", {"x", "y", "z"});
        options.add_choice("--method", method_, "Stokes is slower, and gives only k",
                           {"network", "stokes"});
        options.add("--tolerance", stokes_.tolerance, "Where the Stokes solver stops");
        options.add("--max-iterations", stokes_.max_iterations, "Where the Stokes solver gives up");
        auto& [tension, receding, advancing, max_pc] = fluid_options_;
        options.add("--tension-mN-m", tension, "Interfacial tension; 30 mN/m by default");
        options.add("--receding-deg", receding, "The contact angle in drainage; 0 by default");
        options.add("--advancing-deg", advancing,
                    "In imbibition; 50 by default, or the receding angle if larger");
        options.add("--max-pc-Pa", max_pc, "End drainage at this capillary pressure");
        options.add_flag("--rev", subsamples_, "Add porosity and k against sample size");
        options.add("--csv", csv_, "Write Pc and k_r to this file");
        options.add("--table", table_, "Write saturation tables for a reservoir simulator");
        options.add_choice("--keyword", tables_.keyword, "Of those tables",
                           {table_keywords.begin(), table_keywords.end()});
        options.add_choice("--units", tables_.units, "Of those tables",
                           {table_units.begin(), table_units.end()});
        options.add_flag("--no-hysteresis", drainage_only_, "Leave out the table for imbibition");
        options.add("--vtp", vtp_, "Write the network for ParaView");
        options.add("--statoil", statoil_, "Write the network as Statoil files with this prefix");
    }

    void run(Console& console) override {
        Json given = Json::object();
        for (std::size_t key = 0; key < fluids_keys.size(); ++key) {
            if (const std::optional<double> value = fluid_options_.at(key)) {
                given[fluids_keys.at(key)] = *value;
            }
        }
        fluids_ = table_.empty() ? given.get<Fluids>() : for_tables(given.get<Fluids>());
        tables_.hysteresis = !drainage_only_;
        require_valid(fluids_);
        require_consistent();
        RockReport report;
        report.json = {{"made_by", made_by()},
                       {"source", network_.empty() ? volume_.describe(input_) : network_},
                       {"method", method_}};
        if (method_ == "network") {
            report.json.update(fluids_);
        }
        if (network_.empty()) {
            run_volume(volume_.read_rock(input_, console), console, report);
        } else {
            run_network(read_statoil(network_), console.job(), console, report);
        }
        console.result(report.json, report.words);
    }

private:
    [[nodiscard]] std::vector<Path> outputs() const {
        std::vector<Path> paths{csv_, table_, vtp_};
        if (!statoil_.empty()) {
            std::ranges::copy(statoil_files(statoil_), std::back_inserter(paths));
        }
        std::erase(paths, Path());
        return paths;
    }

    void require_consistent() const {
        if (input_.empty() == network_.empty()) {
            throw InputError("Give either a VOLUME or --network PREFIX.");
        }
        if (!network_.empty() && (method_ == "stokes" || subsamples_ || volume_.any_given())) {
            throw InputError("A network has no voxels, so --method stokes, --rev, --pore, ",
                             "--voxel-um and --crop need a VOLUME.");
        }
        if (!network_.empty() && !axis_.empty() && axis_ != "x") {
            throw InputError("A network file flows along its own x. Leave --axis out.");
        }
        if (method_ == "stokes" && !outputs().empty()) {
            throw InputError("--csv, --table, --vtp and --statoil need --method network.");
        }
        for (const Path& output : outputs()) {
            require_distinct(input_, output);
            for (const Path& input : statoil_files(network_)) {
                require_distinct(input, output);
            }
            require_writable(output);
        }
    }

    void run_volume(const Rock& rock, Console& console, RockReport& report) const {
        const Axis axis = axis_.empty() ? Axis::z : axis_named(axis_);
        const bool direct = method_ == "stokes";
        const Job job = console.job().part(0, subsamples_ ? 0.5 : 1);
        const double split = direct ? 0.02 : 0.6;
        // Stokes flow needs the network too, to say whether the throats are resolved.
        const PoreNetwork network =
            extract_network(rock, axis, job.part(0, split, "Extracting the network"));
        SinglePhaseFlow flow;
        if (direct) {
            report.add(solve_stokes(rock, axis, stokes_, job.part(split, 1, "Solving Stokes flow")),
                       axis);
            flow = single_phase_flow(network);
        } else {
            flow = run_network(network, job.part(split, 1), console, report);
        }
        const bool coarse = flow.percolates && flow.controlling_radius < resolved_radius;
        report.json.update({{"voxel_um", to_micrometres(rock.voxel_m)},
                            {"controlling_radius_voxels", flow.controlling_radius},
                            {"under_resolved", coarse}});
        if (coarse) {
            console.warn(describe_coarse_throats(flow.controlling_radius));
        }
        if (subsamples_) {
            report.add(representative_volume(rock, axis,
                                             console.job().part(0.5, 1, "Measuring subsamples")));
        }
    }

    SinglePhaseFlow run_network(const PoreNetwork& network, const Job& job, Console& console,
                                RockReport& report) const {
        NetworkFlow flow = simulate_flow(network, fluids_, job.part(0, 1, "Simulating flow"));
        if (!csv_.empty()) {
            write_flow_csv(csv_, flow.drainage.curves, flow.imbibition.curves);
        }
        if (!table_.empty() &&
            !write_rock_tables(table_, report.json.at("source"), flow, fluids_, tables_)) {
            console.warn(text("No gas enters the rock below the largest Pc, so ", table_,
                              " is not written."));
        }
        if (!vtp_.empty()) {
            write_vtp(vtp_, network, flow);
        }
        if (!statoil_.empty()) {
            write_statoil(statoil_, network);
        }
        report.add(network, flow);
        return flow;
    }

    std::string input_;
    VolumeOptions volume_;
    std::string network_;
    std::string axis_;
    std::string method_ = "network";
    StokesOptions stokes_;
    /// In the order of `fluids_keys`.
    std::array<std::optional<double>, fluids_keys.size()> fluid_options_;
    Fluids fluids_;
    bool subsamples_ = false;
    std::string csv_;
    std::string table_;
    TableOptions tables_;
    bool drainage_only_ = false;
    std::string vtp_;
    std::string statoil_;
};

} // namespace

CommandEntry flow_command() {
    return {"flow", "Permeability, Pc and k_r", std::make_unique<Flow>()};
}

} // namespace arenite::cli
