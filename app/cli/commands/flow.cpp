#include "operations/flow.h"
#include "app/cli/volume_input.h"
#include "flow/network/statoil.h"
#include "operations/input_name.h"
#include "operations/stokes.h"
#include "operations/subsample.h"

namespace arenite::cli {

namespace {

class Flow final : public Command {
public:
    Parameters options() override {
        const auto of_volume = [this] { return network_.empty(); };
        Parameters flow = parameters(asked_);
        with_key(flow, "method").or_word("stokes", "Stokes flow", by_stokes_).help +=
            " stokes gives only k, with Brinkman's term in microporous rock.";
        return joined(
            {{volume_.positional("The volume to compute flow in."),
              Parameter(&network_, "network", "Network",
                        "In place of a volume, the prefix of Statoil files. They flow along their "
                        "own x."),
              Parameter(&subsamples_, "rev", "Subsamples",
                        "Add porosity and k of eight centred boxes of a volume, of growing size.")
                  .only_if(of_volume)},
             flow,
             under("Stokes flow", parameters(stokes_)),
             under("Files to write", parameters(files_)),
             only_if(of_volume, without(volume_.options(), flow))});
    }

    void run(Console& console) override {
        require_consistent();
        if (!network_.empty()) {
            print(operations::network_flow(network_, asked_, files_, console.job()), {}, console);
            return;
        }
        asked_ = operations::prepared(asked_);
        const NamedRock sample = operations::with_microporosity(
            volume_.rock(console, asked_.settings.micro.phase), asked_);
        const Job job = console.job().part(0, subsamples_ ? 0.5 : 1);
        const auto finish = [&](const auto& result) {
            print(result,
                  subsamples_ ? std::optional(operations::subsample(sample, asked_.axis,
                                                                    console.job().part(0.5, 1)))
                              : std::nullopt,
                  console);
        };
        if (by_stokes_) {
            finish(operations::stokes(sample, asked_.axis, stokes_, job));
        } else {
            finish(operations::flow(sample, asked_, files_, job));
        }
    }

private:
    void require_consistent() const {
        if (volume_.file.empty() == network_.empty()) {
            throw InputError("Give either a VOLUME or --network PREFIX.");
        }
        if (!network_.empty() &&
            (by_stokes_ || (given.contains("axis") && asked_.axis != Axis::x))) {
            throw InputError("A network file flows along its own x, and has no voxels for Stokes "
                             "flow. Leave --axis and --method out.");
        }
        std::vector<Path> outputs{files_.csv, files_.table, files_.vtp, files_.fluids};
        if (!files_.statoil.empty()) {
            std::ranges::copy(statoil_files(files_.statoil), std::back_inserter(outputs));
        }
        if (by_stokes_ && !std::ranges::all_of(outputs, &Path::empty)) {
            throw InputError(
                "--csv, --table, --fluids, --vtp and --statoil need --method network or voxels.");
        }
        std::vector<Path> inputs{volume_.file, asked_.settings.bound_water.mercury_file,
                                 asked_.lab_kr_file};
        std::ranges::copy(statoil_files(network_), std::back_inserter(inputs));
        operations::require_safe_outputs(inputs, outputs);
    }

    template <typename T>
    void print(const T& result, const std::optional<Subsamples>& subsamples,
               Console& console) const {
        console.warn(result.warnings);
        console.print(describe(result) + (subsamples ? "\n\n" + describe(*subsamples) : ""),
                      [&](Fields& field) {
                          if constexpr (std::is_same_v<T, FlowResult>) {
                              field.include(result.asked);
                          } else {
                              field.derived("method", std::string("stokes"));
                          }
                          field.include(result);
                          if (subsamples) {
                              field.include(*subsamples);
                          }
                      });
    }

    VolumeInput volume_;
    Path network_;
    FlowParameters asked_;
    bool by_stokes_ = false;
    StokesOptions stokes_;
    bool subsamples_ = false;
    operations::FlowFiles files_;
};

} // namespace

CommandEntry flow_command() {
    return {"flow", "Permeability, Pc and k_r", std::make_unique<Flow>()};
}

} // namespace arenite::cli
