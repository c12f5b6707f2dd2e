#include "base/words.h"
#include "command.h"
#include "slurm.h"
#include "study/study_files.h"

#include <format>

namespace arenite::cli {

namespace {

class StudyCommand final : public Command {
public:
    void declare(Options& options) override {
        options.add("STUDY", file_, "The study's JSON file", Need::required);
        options.add("--out", folder_, "The folder for the results; a second run resumes",
                    Need::required);
        options.add("--device", device_, "auto, cpu, cuda or cuda:N");
        options.add_flag("--slurm", slurm_, "Submit it as a job array with a gathering job");
        options.add("--parts", parts_, "Split the realisations into this many parts");
        options.add("--part", part_, "Run only this part, from 0, and gather nothing");
        options.add_flag("--gather", gather_, "Only write the results of what has been run");
    }

    void run(Console& console) override {
        const Index parts = parts_.value_or(1);
        const Index part = part_.value_or(0);
        if (parts < 1 || parts > max_parts || part < 0 || part >= parts ||
            (slurm_ && (part_ || gather_))) {
            throw InputError("--parts is 1 to ", max_parts,
                             " and --part is below it. --slurm takes neither --part nor --gather.");
        }
        if (parts_ && !part_ && !slurm_ && !gather_) {
            throw InputError("--parts needs --part or --slurm.");
        }
        const Study study = load_study(file_, console.job());
        const StudyPlan plan = plan_study(study);
        require_study_folder(study, folder_);
        if (slurm_) {
            console.warn_of(plan.warnings);
            const auto [array, gathering] = submit_study(
                file_, folder_, std::min(parts_.value_or(max_parts), Index{std::ssize(plan.tasks)}),
                device_);
            console.result({{"array_job", array}, {"gathering_job", gathering}},
                           text("Submitted ", plan.tasks.size(), " realisations as job ", array,
                                ". Job ", gathering, " gathers them in ", folder_, "."));
            return;
        }
        const Index ran = gather_ ? 0
                                  : run_tasks(plan, folder_, part_ ? Share{part, parts} : Share{},
                                              choose_device(device_), console.job());
        if (part_) {
            console.result({{"realisations_run", ran}}, text("Realisations run: ", ran));
            return;
        }
        const StudyResult result = gather(plan, load_outcomes(plan, folder_));
        write_study(folder_, plan, result);
        std::string summary;
        for (const ZoneResult& zone : result.zones) {
            summary += std::format("{}: {:.2f} m net, porosity {:.3f}, kh {:.4g} mD (P10 {:.4g}, "
                                   "P90 {:.4g}), kv {:.4g} mD\n",
                                   on_one_line(zone.zone.name), zone.net_m, zone.porosity,
                                   zone.kh_mD[1], zone.kh_mD[0], zone.kh_mD[2], zone.kv_mD[1]);
        }
        for (const std::string& note : result.notes) {
            console.note(note);
        }
        Json json{{"out", folder_}, {"realisations_run", ran}};
        json.update(to_json(plan, result));
        console.result(json, summary + "The tables, the permeability log and report.html are in " +
                                 folder_);
    }

private:
    static constexpr Index max_parts = 1000; // Slurm's default limit on an array

    std::string file_;
    std::string folder_;
    std::string device_ = "auto";
    bool slurm_ = false;
    bool gather_ = false;
    std::optional<Index> parts_;
    std::optional<Index> part_;
};

} // namespace

CommandEntry study_command() {
    return {"study", "From a well log to permeability and simulator tables",
            std::make_unique<StudyCommand>()};
}

} // namespace arenite::cli
