#include "operations/command_line.h"
#include "operations/generate.h"
#include "operations/import_scan.h"
#include "operations/measure.h"
#include "operations/validate.h"
#include "project/lineage.h"

namespace arenite::operations {
namespace {

/// One word of a POSIX shell, whatever it holds.
std::string shell_word(const std::string& words) {
    const auto is_plain = [](char letter) {
        return std::string_view(
                   "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./:,+-")
            .contains(letter);
    };
    if (!words.empty() && std::ranges::all_of(words, is_plain)) {
        return words;
    }
    std::string quoted = "'";
    for (const char letter : words) {
        quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return quoted + '\'';
}

class Writer {
public:
    Writer(const Project& project, const Item& item, Path file)
        : project_(project), item_(item), file_(std::move(file)) {}

    std::string operator()(const RockCheck& check) const {
        return "check " + subject() + options(check.asked.as_typed());
    }

    std::string operator()(const FlowResult& flow) const {
        FlowParameters asked = flow.asked.as_typed();
        asked.axis = FlowParameters().axis;
        return "flow --network " +
               shell_word(item_.scan_file.empty() ? flow.provenance.source : item_.scan_file) +
               options(asked);
    }

    std::string operator()(const StokesResult& stokes) const {
        return "flow " + subject() + " --method stokes" + options(FlowParameters{stokes.axis}) +
               options(StokesOptions());
    }

    std::string operator()(const Subsamples& /*subsamples*/) const {
        return "flow " + subject() + " --rev" + options(FlowParameters());
    }

    std::string operator()(const Morphology& /*morphology*/) const {
        return "measure " + subject() + options(MeasureParameters());
    }

    std::string operator()(const Validation& validation) const {
        return "validate " + input(ItemKind::scan) + " --model " + input(ItemKind::model) +
               options(ValidateParameters{std::ssize(validation.realisations),
                                          validation.scan.flow_axis}) +
               " --out validation";
    }

    std::string operator()(const DeviceReport& /*report*/) const { return "doctor"; }
    std::string operator()(const StudyResult& /*study*/) const {
        return "study " + input(ItemKind::log) + " --out study";
    }
    std::string operator()(const SweepResult& /*sweep*/) const {
        return "sweep " + named(item_) + " --out sweep";
    }

    std::string operator()(const PackedRock& /*rock*/) const {
        const Provenance& made = item_.origin.provenance;
        if (!item_.scan_file.empty()) {
            return "convert " + shell_word(item_.scan_file) + " scan.tif" +
                   options(ImportOptions());
        }
        if (item_.kind == ItemKind::scan || item_.inputs.empty()) {
            return exported("rock.tif");
        }
        const std::string region = made.regenerated_cells.empty()
                                       ? ""
                                       : " --rock " + named(project_.named(made.regenerated_from)) +
                                             " --region " + made.regenerated_cells;
        return "generate --grid " + input(ItemKind::grid) + " --model " + input(ItemKind::model) +
               region + options(GenerationOptions{made.seed.value_or(0), made.temperature}) +
               " --out rock.tif";
    }

    std::string operator()(const Grid& /*grid*/) const { return exported("grid.csv"); }
    std::string operator()(const WellLog& /*log*/) const { return exported("log.las"); }
    std::string operator()(const Model& /*model*/) const { return exported("model.safetensors"); }
    std::string operator()(const StudySettings& /*settings*/) const {
        return exported("settings.json");
    }
    std::string operator()(const ForeignResult& /*result*/) const {
        return exported("result.json");
    }

private:
    /// Those of the item's recipe, and else of `known`, that are not at their defaults.
    template <typename Settings>
    [[nodiscard]] std::string options(const Settings& known) const {
        Recipe recipe = item_.recipe;
        recipe.merge(recipe_of(known));
        std::string words;
        Settings usual;
        for (const Parameter& parameter : parameters(usual)) {
            if (recipe.contains(parameter.key)) {
                words += ' ' + parameter.option +
                         (parameter.type() == Parameter::Type::flag
                              ? ""
                              : ' ' + shell_word(recipe.at(parameter.key)));
            }
        }
        return words;
    }

    [[nodiscard]] std::string named(const Item& item) const {
        const bool unique = std::ranges::count(project_.items, item.name, &Item::name) == 1;
        return shell_word(file_.string() + ':' + (unique ? item.name : item.id));
    }

    [[nodiscard]] std::string named_input(const Item* item) const {
        if (item == nullptr) {
            throw InputError("An input of {} has been deleted, so no command repeats it.",
                             item_.name);
        }
        for (const Input& used : item_.inputs) {
            if (const Item* now = project_.find(used.id);
                now != nullptr && !used.is_met_by(*now) && used.revision != in_part) {
                throw InputError("{} has changed since {} was made, so no command repeats it.",
                                 now->name, item_.name);
            }
        }
        return named(*item);
    }

    [[nodiscard]] std::string input(ItemKind kind) const {
        return named_input(input_of(project_, item_, kind));
    }
    [[nodiscard]] std::string subject() const { return named_input(project_.find(item_.subject)); }
    [[nodiscard]] std::string exported(const char* out) const {
        return text("project {} --export {} --out {}", shell_word(file_), item_.id, out);
    }

    const Project& project_;
    const Item& item_;
    Path file_;
};

} // namespace

std::string command_line(const Project& project, const Item& item, const Path& file) {
    return "arenite-cli " + std::visit(Writer(project, item, file), *item.content);
}

} // namespace arenite::operations
