#include "ui/frame/properties_panel.h"

#include "base/words.h"
#include "io/html.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

std::string number(double value) {
    return figure(value, 4).toStdString();
}

Rows rows_of(const PackedRock& rock) {
    return {{"Voxels (z, y, x)", text(rock.shape())},
            {"Voxel size", text(to_micrometres(rock.voxel_m()), " µm")},
            {"Porosity", number(rock.porosity())}};
}

Rows rows_of(const WellLog& log) {
    return {{"Well", log.well},
            {"Depths", text(log.depth_m.front(), " to ", log.depth_m.back(), " m")},
            {"Samples", text(log.depth_m.size())},
            {"Curves", text(log.curves.size())}};
}

Rows rows_of(const LockedGrid& grid) {
    const auto [lowest, highest] = std::ranges::minmax(grid.porosity.values());
    return {{"Cells (z, y, x)", text(grid.porosity.shape())},
            {"Mean porosity", number(mean_porosity(grid.porosity))},
            {"Range", number(lowest) + " to " + number(highest)},
            {"Locked cells", text(std::ranges::count(grid.locked.values(), 1))}};
}

Rows rows_of(const Model& model) {
    return {{"Preset", preset_name(model.architecture)},
            {"Voxel size", text(to_micrometres(model.voxel_m), " µm")},
            {"Mean porosity", number(model.cells.mean)},
            {"Range", number(model.cells.lowest) + " to " + number(model.cells.highest)},
            {"Trained on", listed(model.training.sources)},
            {"Credits", model.credits}};
}

Rows rows_of(const Findings& /*findings*/) {
    return {};
}

Rows describe(const Project& project, const Item& item) {
    Rows rows = std::visit([](const auto& content) { return rows_of(content); }, *item.content);
    for (const std::string& id : item.input_ids()) {
        const Item* input = project.find(id);
        rows.emplace_back("Made from",
                          input == nullptr
                              ? "a deleted item"
                              : input->name + (item.record["inputs"][id] == input->revision
                                                   ? ""
                                                   : ", which has changed"));
    }
    for (const auto& entry : item.record.items()) {
        std::string key = entry.key();
        const Json& value = entry.value();
        if (key != "inputs" && key != "subject" && key != "wanted_porosity" && !key.empty()) {
            std::ranges::replace(key, '_', ' ');
            key[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(key[0])));
            rows.emplace_back(key, value.is_string()         ? value.get<std::string>()
                                   : value.is_number_float() ? number(value)
                                                             : to_text(value).substr(0, 200));
        }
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
            page += text("<tr><td style='color:#858b94'>", escape_html(title),
                         value.size() > 16 ? "</td></tr><tr><td colspan=2>" : "</td><td>",
                         escape_html(value), "</td></tr>");
        }
        setHtml(qt(page + "</table>"));
    });
}

} // namespace arenite::ui
