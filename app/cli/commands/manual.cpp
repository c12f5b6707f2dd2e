#include "app/cli/command.h"
#include "operations/open_study.h"
#include "operations/run_sweep.h"

#include <map>

namespace arenite::cli {

namespace {

std::string table_of(const Parameters& list, bool by_key) {
    std::string table = text("\n| {} | Takes | Default | Meaning |\n|---|---|---|---|\n",
                             by_key ? "Key" : "Option");
    for (const Parameter& parameter : list) {
        const bool flag = parameter.type() == Parameter::Type::flag;
        const std::string range = parameter.describe_range();
        table += text("| `{}` | {} | {} | {} |\n", by_key ? parameter.key : parameter.option,
                      flag && by_key  ? "true, false"
                      : range.empty() ? parameter.unit
                                      : range,
                      parameter.required ? "Required"
                      : flag && !by_key  ? ""
                                         : parameter.describe_default(),
                      by_key ? parameter.help : parameter.option_help());
    }
    return table;
}

/// A group of options that an earlier command has too is not repeated. `seen` has the first command
/// with each.
std::string section_of(const CommandEntry& entry, std::map<std::string, std::string>& seen) {
    const Parameters all = entry.command->options();
    std::string section = text("\n## {}\n\n{}.\n", entry.name, entry.summary);
    std::set<std::string> done;
    for (const Parameter& first : all) {
        if (!done.insert(first.heading).second) {
            continue;
        }
        Parameters group = all;
        std::erase_if(group, [&](const Parameter& each) { return each.heading != first.heading; });
        const std::string table = table_of(group, false);
        if (const std::string& owner = seen.emplace(table, entry.name).first->second;
            owner != entry.name) {
            section += text("\nIt also takes the options under “{}” of [`{}`](#{}).\n",
                            first.heading, owner, owner);
        } else {
            section += (first.heading.empty() ? "" : text("\n### {}\n", first.heading)) + table;
        }
    }
    return section;
}

std::string study_keys() {
    operations::StudySources sources;
    StudySettings settings;
    Zone zone;
    Tie tie;
    operations::PcFile pc;
    operations::KrFile kr;
    LabCurve sample;
    return "\n## Keys of a study\n\nFile names count from the study's folder. An unknown key is "
           "refused.\n" +
           table_of(joined({parameters(sources), parameters(settings)}), true) +
           "\n`zones` is a list of up to 100 objects with these keys.\n" +
           table_of(parameters(zone), true) +
           "\n`ties` is a list of objects with these keys. In place of `porosity`, a tie may name "
           "a `scan`, with its\n`pore` label and its `dataset`.\n" +
           table_of(parameters(tie), true) +
           "\n`pc_curves` is a list of objects with these keys.\n" +
           table_of(joined({parameters(pc), parameters(sample)}), true) +
           "\n`kr_curves` is a list of objects with these keys.\n" +
           table_of(joined({parameters(kr), without(parameters(sample), {"k_mD", "porosity"})}),
                    true) +
           "\nA study that Arenite saves holds its core in `core_plugs` and `lab_curves`, and "
           "needs no file for it.\n";
}

std::string sweep_keys() {
    operations::SweepSources sources;
    Sweep sweep;
    return "\n## Keys of a sweep\n\nFile names count from the sweep's folder. An unknown key is "
           "refused. `values` holds a list for each\nkey that is varied. The options under "
           "“Reading a volume” are keys too, with underscores for dashes.\n" +
           table_of(
               joined(
                   {parameters(sources), {operation_parameter(sweep)}, parameters(sweep.settings)}),
               true);
}

class Manual final : public Command {
public:
    Parameters options() override { return {}; }

    void run(Console& console) override {
        std::string page = "# Options\n\n<!-- `./dev manual` writes this page from the parameters' "
                           "declarations. -->\n\n"
                           "The window's fields are the same parameters, with the same limits. "
                           "[Commands](commands.md) says what\neach command does and prints.\n";
        std::map<std::string, std::string> seen;
        for (const CommandEntry& entry : all_commands()) {
            page += entry.command->options().empty() ? "" : section_of(entry, seen);
        }
        page = trimmed(page + study_keys() + sweep_keys());
        console.print(page, [&](Fields& field) { field("markdown", page); });
    }
};

} // namespace

CommandEntry manual_command() {
    return {"manual", "Print the manual's tables of options and keys", std::make_unique<Manual>()};
}

} // namespace arenite::cli
