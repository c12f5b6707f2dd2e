#include "operations/flow.h"

#include "base/outputs.h"
#include "flow/curves/partial_drainage.h"
#include "flow/network/statoil.h"
#include "flow/network/vtp.h"
#include "io/tables/tables.h"
#include "operations/import_core.h"
#include "study/rock/rock_flow.h"
#include "study/rock/rock_tables.h"

namespace arenite::operations {

namespace {

FlowParameters prepared_for(const FlowFiles& files, const FlowParameters& asked) {
    require_in_range(files);
    FlowParameters ready = prepared(asked);
    ready.settings.for_table = !files.table.empty();
    return ready;
}

/// With a laboratory's Pc, the user's largest Pc is on that curve, so the rock is drained first.
FlowSettings before_the_tie(FlowSettings settings) {
    settings.fluids.max_pc_Pa =
        settings.bound_water.mercury ? std::nullopt : settings.fluids.max_pc_Pa;
    return settings;
}

void tie_to_the_lab(const FlowSettings& settings, NetworkFlow& flow, FlowResult& result) {
    if (!settings.bound_water.mercury || !flow.percolates) {
        return;
    }
    const LabPc lab(*settings.bound_water.mercury, settings.fluids.adhesion());
    flow.entry_pc_Pa = lab.at(interpolate(flow.drainage.pc_Pa, flow.drainage.sw, flow.entry_pc_Pa));
    lab.tie(flow.drainage, flow.imbibition);
    if (settings.fluids.max_pc_Pa) {
        end_drainage_at(*settings.fluids.max_pc_Pa, flow.drainage, flow.imbibition);
    }
    result.entry_pc_Pa = flow.entry_pc_Pa;
    result.drainage = flow.drainage;
    result.imbibition = flow.imbibition;
}

void finish_flow(const FlowFiles& files, const FlowSettings& settings, const PoreNetwork& network,
                 NetworkFlow flow, FlowResult& result) {
    tie_to_the_lab(settings, flow, result);
    if (!files.table.empty()) {
        if (flow.percolates) {
            write_file(files.table,
                       rock_tables(result.provenance.source, flow, settings, files.tables));
            result.table_max_pc_Pa = flow.drainage.pc_Pa.back();
        } else {
            remove_stale_tables(files.table);
            result.warnings.add("no_table",
                                text("No pore path crosses the rock, so {} is not written.",
                                     files.table.filename()));
        }
    }
    if (!files.csv.empty()) {
        write_file(files.csv, flow_csv(flow.drainage, flow.imbibition));
    }
    if (!files.vtp.empty()) {
        write_vtp(files.vtp, network, flow);
    }
    if (!files.statoil.empty()) {
        write_statoil(files.statoil, network);
    }
}

} // namespace

Parameters parameters(FlowFiles& files) {
    return joined(
        {{Parameter(&files.csv, "csv", "Curves", "A file for Pc and k_r, as CSV.").written(),
          Parameter(&files.vtp, "vtp", "Network", "A file for the network, for ParaView.")
              .written(),
          Parameter(&files.statoil, "statoil", "Statoil files",
                    "A prefix for the network's four Statoil files."),
          Parameter(&files.table, "table", "Tables",
                    "A file for a reservoir simulator's saturation tables. The JSON and the CSV "
                    "then hold the table's curves.")
              .written()},
         parameters(files.tables),
         {Parameter(&files.fluids, "fluids", "Fluids",
                    "A file for a volume with grain as 0, brine as 1 and gas as 3, in any format "
                    "but MetaImage.")
              .written()},
         only_if([&] { return !files.fluids.empty(); }, parameters(files.stage))});
}

FlowParameters prepared(FlowParameters asked) {
    require_valid(asked.settings);
    if (BoundWaterSource& source = asked.settings.bound_water;
        !source.mercury && !source.mercury_file.empty()) {
        try {
            source.mercury =
                import_pc({source.mercury_file, source.mercury_unit, source.lab_fluids});
        } catch (const InputError& error) {
            throw_with_keys(error, {{"pressure_unit", "mercury_unit"}});
        }
    }
    if (asked.lab_kr.empty() && !asked.lab_kr_file.empty()) {
        asked.lab_kr = import_kr({asked.lab_kr_file, asked.lab_process});
    }
    return asked;
}

NamedRock with_microporosity(NamedRock sample, const FlowParameters& asked) {
    if (!sample.rock.has_two_phases()) {
        sample.rock = sample.rock.with(known_microporosity(sample.rock, prepared(asked).settings));
    }
    return sample;
}

FlowResult voxel_result(const NamedRock& sample, SampleSize size, const FlowParameters& asked,
                        const PoreNetwork& network, const NetworkFlow& flow) {
    FlowResult result = flow_result(asked, network, flow);
    result.provenance.source = sample.name;
    result.warnings =
        result.resolution
            .emplace(sample.rock.voxel_m(), flow.controlling_radius, size, flow.microporous_loss)
            .warnings();
    return result;
}

FlowResult flow(const NamedRock& sample, const FlowParameters& asked, const FlowFiles& files,
                const Job& job) {
    const FlowParameters ready = prepared_for(files, asked);
    require_known_microporosity(sample.rock, ready.settings);
    if (!sample.rock.has_two_phases() && !files.statoil.empty()) {
        throw InputError("{} cannot hold microporous rock.", Key{"statoil"});
    }
    const SampleSize size = require_thick_enough(sample.rock.labels());
    const double placing = files.fluids.empty()                          ? 0
                           : ready.settings.method == FlowMethod::voxels ? 0.05
                                                                         : 0.75;
    std::optional<FluidVolume> fluids;
    if (!files.fluids.empty()) {
        fluids.emplace(sample.rock, ready, files.stage, files.fluids, job.part(0, placing));
    }
    const RockFlow found =
        rock_flow(sample.rock, ready.axis, before_the_tie(ready.settings), job.part(placing, 1),
                  fluids.transform(&FluidVolume::take_network));
    FlowResult result = voxel_result(sample, size, ready, found.network, found.flow);
    finish_flow(files, ready.settings, found.network, found.flow, result);
    if (fluids) {
        fluids->write(job.part(1, 1, "Writing"));
        result.fluids_sg = fluids->gas_saturation();
    }
    return result;
}

FlowResult network_flow(const Path& prefix, const FlowParameters& asked, const FlowFiles& files,
                        const Job& job) {
    if (asked.settings.method != FlowMethod::network || !files.fluids.empty()) {
        throw InputError("A network file has no voxels, so its {} is the pore network, and it has "
                         "no volume of fluids.",
                         Key{"method"});
    }
    const FlowParameters ready = prepared_for(files, asked);
    const PoreNetwork network = read_statoil(prefix);
    const NetworkFlow flow =
        simulate_flow(network, before_the_tie(ready.settings), job.part(0, 1, "Simulating flow"));
    FlowResult result = flow_result(ready, network, flow);
    result.provenance.source = prefix.filename();
    finish_flow(files, ready.settings, network, flow, result);
    return result;
}

} // namespace arenite::operations
