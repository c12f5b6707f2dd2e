#include "flow/extraction.h"
#include "flow/network_flow.h"
#include "io/tables.h"
#include "volume_options.h"

#include <format>

namespace arenite::cli {

namespace {

std::string tabulate(const FlowCurves& curves) {
    std::string table = "      Sw     Pc, Pa        krw        krg";
    for (std::size_t row = 0; row < curves.sw.size(); ++row) {
        table += std::format("\n{:8.4f} {:10.5g} {:10.4g} {:10.4g}", curves.sw[row],
                             curves.pc_Pa[row], curves.krw[row], curves.krg[row]);
    }
    return table;
}

class Flow final : public Command {
public:
    void declare(Options& options) override {
        options.add("VOLUME", input_, "A segmented volume", Need::required);
        volume_.declare(options);
        options.add_choice("--axis", axis_, "The direction of flow", {"x", "y", "z"});
        options.add("--tension-mN-m", tension_, "Interfacial tension, in mN/m");
        options.add("--receding-deg", receding_, "The contact angle in drainage, in degrees");
        options.add("--max-pc-Pa", fluids_.max_pc_Pa, "End drainage at this capillary pressure");
        options.add("--csv", csv_, "Write the drainage table to this file");
    }

    void run(Console& console) override {
        fluids_.tension_N_per_m = tension_ * units::millinewton_per_metre;
        fluids_.receding_angle = receding_ * units::degree;
        require_valid(fluids_);
        if (!csv_.empty()) {
            require_distinct(input_, csv_);
            require_writable(csv_);
        }
        const Axis axis = axis_ == "x" ? Axis::x : axis_ == "y" ? Axis::y : Axis::z;
        const Job job = console.job();
        const PoreNetwork network = extract_network(volume_.read_rock(input_, console), axis,
                                                    job.part(0, 0.7, "Extracting the network"));
        const NetworkFlow flow =
            simulate_flow(network, fluids_, job.part(0.7, 1, "Simulating flow"));
        if (!csv_.empty()) {
            write_flow_csv(csv_, flow.drainage);
        }
        const double millidarcies = flow.permeability_m2 / units::millidarcy;
        console.result(
            {{"axis", axis_},
             {"percolates", flow.percolates},
             {"k_mD", millidarcies},
             {"formation_factor", flow.formation_factor ? Json(*flow.formation_factor) : Json()},
             {"pores", network.pores.size()},
             {"throats", network.throats.size()},
             {"tension_mN_m", tension_},
             {"receding_deg", receding_},
             {"drainage", flow.drainage}},
            flow.formation_factor
                ? std::format("Permeability along {}  {:.5g} mD\nFormation factor      {:.4g}\n\n"
                              "Drainage\n{}",
                              axis_, millidarcies, *flow.formation_factor, tabulate(flow.drainage))
                : std::format("No pore path crosses the rock along {}, so k = 0.", axis_));
    }

private:
    std::string input_;
    VolumeOptions volume_;
    std::string axis_ = "z";
    Fluids fluids_;
    double tension_ = fluids_.tension_N_per_m / units::millinewton_per_metre;
    double receding_ = fluids_.receding_angle / units::degree;
    std::string csv_;
};

} // namespace

CommandEntry flow_command() {
    return {"flow", "Permeability, Pc and k_r", std::make_unique<Flow>()};
}

} // namespace arenite::cli
