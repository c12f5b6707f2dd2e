#include "app/cli/command.h"
#include "operations/compare_cases.h"
#include "project/project_file.h"

namespace arenite::cli {
namespace {

class Compare final : public Command {
public:
    Parameters options() override {
        return {Parameter(&file_, "project", "Project", "The project whose results are compared.")
                    .spelt("PROJECT")
                    .needed()
                    .read(),
                Parameter(&items_, "item", "Items",
                          "The name or id of a result, or of a scan or rock for all of its "
                          "results. Give it once for each.")
                    .otherwise("All"),
                Parameter(&csv_, "csv", "Table", "A file for the table, as CSV.").written(),
                Parameter(&report_, "report", "Report",
                          "A file for the table and the overlaid curves, as HTML.")
                    .written()};
    }

    void run(Console& console) override {
        const Project project = open_project(file_, console.job()).project;
        std::vector<std::string> ids;
        std::ranges::transform(items_, std::back_inserter(ids),
                               [&](const Path& item) { return project.named(item).id; });
        if (ids.empty()) {
            std::ranges::transform(project.items, std::back_inserter(ids), &Item::id);
        }
        std::vector<Case> cases = operations::cases_of(project, ids);
        if (cases.empty()) {
            throw InputError("No permeability has been computed for these items of {}.", file_);
        }
        if (!csv_.empty()) {
            write_file(csv_, csv_table(case_table(cases, false)));
        }
        if (!report_.empty()) {
            write_file(report_, case_report(cases));
        }
        console.print(describe(cases), [&](Fields& field) { field("cases", cases); });
    }

private:
    Path file_;
    std::vector<Path> items_;
    Path csv_;
    Path report_;
};

} // namespace

CommandEntry compare_command() {
    return {"compare", "Set the results of a project side by side", std::make_unique<Compare>()};
}

} // namespace arenite::cli
