#include "ui/frame/properties_panel.h"

#include "base/text.h"
#include "base/units.h"
#include "io/html.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

std::string number(double value) {
    return figure(value, 4).toStdString();
}

Rows rows_of(const PackedRock& rock) {
    Rows rows{{"Voxels (z, y, x)", text("{}", rock.shape())},
              {"Voxel size", text("{:g} µm", to_micrometres(rock.voxel_m()))},
              {rock.microporous() != nullptr ? "Resolved porosity" : "Porosity",
               number(rock.porosity())}};
    if (const PackedRock* voxels = rock.microporous()) {
        rows.emplace_back("Microporous share", number(voxels->porosity()));
        rows.emplace_back("Total porosity",
                          rock.micro().porosity ? number(rock.total_porosity()) : "Not known");
    }
    return rows;
}

Rows rows_of(const WellLog& log) {
    return {{"Well", log.well},
            {"Depths", text("{:g} to {:g} m", log.depth_m.front(), log.depth_m.back())},
            {"Samples", text("{}", log.depth_m.size())},
            {"Curves", text("{}", log.curves.size())}};
}

Rows rows_of(const Grid& grid) {
    Rows rows{{"Cells (z, y, x)", text("{}", grid.shape())},
              {"Mean porosity", number(mean_porosity(grid.porosity))}};
    for (const CellProperty& property : cell_properties) {
        if (property.is_set(grid)) {
            const auto [lowest, highest] = std::ranges::minmax((grid.*property.values).values());
            rows.emplace_back(property.label, number(lowest) + " to " + number(highest));
        }
    }
    rows.emplace_back("Locked cells", text("{}", std::ranges::count(grid.locked.values(), 1)));
    return rows;
}

Rows rows_of(const Model& model) {
    Rows rows{
        {"Verdict", model.verdict.empty() ? "None" : model.verdict.outcome},
        {"Preset", preset_name(model.architecture)},
        {"Voxel size", text("{:g} µm", to_micrometres(model.voxel_m))},
        {"Mean porosity", number(model.cells.mean)},
        {"Range", number(model.cells.lowest) + " to " + number(model.cells.highest)},
        {"Grain size", knows_cell_properties(model.architecture) ? "Can be set" : "As scanned"},
        {"Trained on", listed(model.training.sources)}};
    const std::vector<std::string> types = rock_types(model);
    for (std::size_t type = 0; type < types.size() && types.size() > 1; ++type) {
        rows.emplace_back(text("Rock type {}", type + 1), types[type]);
    }
    if (!model.verdict.empty()) {
        rows.emplace_back("Validation", model.verdict.advice);
    }
    rows.emplace_back("Credits", model.credits);
    return rows;
}

Rows rows_of(const RockCheck& check) {
    Rows rows{{"Flow along", name(check.asked.axis)}};
    const std::vector<double> values = headline_values(compared(check));
    for (std::size_t place = 0; place < values.size(); ++place) {
        rows.emplace_back(headline_titles.at(place), number(values[place]));
    }
    if (const std::string changes = check.asked.describe_changes(); !changes.empty()) {
        rows.emplace_back("Settings", changes.substr(2));
    }
    return rows;
}

template <typename AnyResult>
Rows rows_of(const AnyResult& /*result*/) {
    return {};
}

Rows describe(const Project& project, const Item& item) {
    Rows rows = std::visit([](const auto& content) { return rows_of(content); }, *item.content);
    for (const Input& used : item.inputs) {
        const Item* input = project.find(used.id);
        rows.emplace_back(
            "Made from", input == nullptr
                             ? "a deleted item"
                             : input->name + (used.is_met_by(*input) ? "" : ", which has changed"));
    }
    std::ranges::copy(titled_rows(item.origin.provenance), std::back_inserter(rows));
    for (const Warning& warning : item.origin.warnings) {
        rows.emplace_back("Warning", warning.line());
    }
    return rows;
}

} // namespace

PropertiesPanel::PropertiesPanel(const Document& document) {
    named(this, "properties", tr("The selected item, and what made it"));
    setPlaceholderText(tr("Select an item of the project."));
    connect(&document, &Document::changed, this, [this, &document] {
        const Item* item = document.selected();
        if (item == nullptr) {
            clear();
            return;
        }
        std::string page = "<b>" + escape_html(item->name) + "</b><table cellspacing=3>";
        for (const auto& [title, value] : describe(document.project(), *item)) {
            // The panel is narrow, so a long value gets a row of its own.
            page += text("<tr><td style='color:#858b94'>{}{}{}</td></tr>", escape_html(title),
                         value.size() > 16 ? "</td></tr><tr><td colspan=2>" : "</td><td>",
                         escape_html(value));
        }
        setHtml(qt(page + "</table>"));
    });
}

} // namespace arenite::ui
