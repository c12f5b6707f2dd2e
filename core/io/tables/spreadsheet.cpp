#include "io/tables/spreadsheet.h"

// The format is Office Open XML (ECMA-376): XML in a ZIP archive. FreeXL drops the text that
// openpyxl and pandas write within the cells.
#include "base/errors.h"
#include "base/units.h"

#include <pugixml.hpp>
#include <zip.h>

namespace arenite {

namespace {

/// By name, whatever the prefix of its namespace.
pugi::xpath_node_set all_in(const pugi::xml_node& node, const char* name) {
    return node.select_nodes(text(".//*[local-name()='{}']", name).c_str());
}

bool is_named(const pugi::xml_node& node, std::string_view name) {
    const std::string_view own = node.name();
    return own.substr(own.find(':') + 1) == name;
}

/// That of a cell or a shared string, which may come in runs of different fonts.
std::string words_in(const pugi::xml_node& node, int depth = 0) {
    std::string words;
    for (const pugi::xml_node& child : node.children()) {
        words += is_named(child, "t") || is_named(child, "v") ? child.text().get()
                 : depth < 2 && (is_named(child, "is") || is_named(child, "r"))
                     ? words_in(child, depth + 1)
                     : "";
    }
    return words;
}

class Workbook {
public:
    struct Sheet {
        std::string name;
        std::string part;
    };

    Workbook(const Path& path, std::uintmax_t max_bytes)
        : path_(path), max_bytes_(max_bytes),
          archive_(zip_open(path.c_str(), ZIP_RDONLY, nullptr), zip_discard) {
        const pugi::xml_document links = part("xl/_rels/workbook.xml.rels");
        const pugi::xml_document book = part("xl/workbook.xml");
        for (const pugi::xpath_node& sheet : all_in(book, "sheet")) {
            const char* id = sheet.node().select_node("@*[local-name()='id']").attribute().value();
            const std::string target = links.document_element()
                                           .find_child_by_attribute("Id", id)
                                           .attribute("Target")
                                           .value();
            sheets.push_back({sheet.node().attribute("name").value(),
                              target.starts_with('/') ? target.substr(1) : "xl/" + target});
        }
        require(!sheets.empty());
        for (const pugi::xml_document shared = part("xl/sharedStrings.xml");
             const pugi::xml_node& item : shared.document_element().children()) {
            strings_.push_back(words_in(item));
        }
        const pugi::xml_document styles = part("xl/styles.xml");
        for (const pugi::xml_node& style : all_in(styles, "cellXfs").first().node().children()) {
            const pugi::xml_attribute id = style.attribute("numFmtId");
            const std::string_view code = all_in(styles, "numFmts")
                                              .first()
                                              .node()
                                              .find_child_by_attribute("numFmtId", id.value())
                                              .attribute("formatCode")
                                              .value();
            in_percent_.push_back(id.as_int() == 9 || id.as_int() == 10 ||
                                  (code.ends_with('%') && !code.ends_with("\\%")));
        }
    }

    /// A line for each row, so that a message's line is the sheet's row.
    [[nodiscard]] std::string text_of(const Sheet& sheet) const {
        const pugi::xml_document cells = part(sheet.part);
        std::string lines;
        std::size_t written = 0;
        for (const pugi::xml_node& row : all_in(cells, "sheetData").first().node().children()) {
            for (; written + 1 < std::min(row.attribute("r").as_uint(), 1U << 20U); ++written) {
                lines += '\n';
            }
            std::size_t column = 0;
            for (const pugi::xml_node& cell : row.children()) {
                const std::string field = field_of(cell);
                const std::size_t own =
                    std::max(column_of(cell.attribute("r").value()), column + 1);
                lines += std::string(own - column - 1, '\t') + field + '\t';
                column = own;
                require(lines.size() <= max_bytes_);
            }
            lines += '\n';
            ++written;
        }
        return lines;
    }

    std::vector<Sheet> sheets;

private:
    void require(bool fits) const {
        if (!fits) {
            throw InputError("{} is damaged, too large, locked with a password, or no Excel "
                             "workbook. Save its sheet as CSV.",
                             path_);
        }
    }

    /// Empty if the archive lacks it.
    [[nodiscard]] pugi::xml_document part(const std::string& name) const {
        require(archive_ != nullptr);
        pugi::xml_document document;
        if (zip_stat_t entry{}; zip_stat(archive_.get(), name.c_str(), 0, &entry) == 0) {
            require(entry.size <= max_bytes_);
            std::string xml(entry.size, '\0');
            const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
                zip_fopen_index(archive_.get(), entry.index, 0), zip_fclose);
            require(file && zip_fread(file.get(), xml.data(), xml.size()) == std::ssize(xml) &&
                    document.load_buffer(xml.data(), xml.size()));
        }
        return document;
    }

    /// From 1 for the "A" of "A7".
    static std::size_t column_of(std::string_view reference) {
        std::size_t column = 0;
        for (const char letter : reference.substr(0, 3)) {
            column = letter >= 'A' && letter <= 'Z' ? 26 * column + (letter - 'A' + 1) : column;
        }
        return column;
    }

    [[nodiscard]] std::string field_of(const pugi::xml_node& cell) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        std::string words = words_in(cell);
        const double number = to_number(words).value_or(-1);
        if (type == "s" && number >= 0 && number < static_cast<double>(strings_.size())) {
            words = strings_[static_cast<std::size_t>(number)];
        } else if (const std::size_t style = cell.attribute("s").as_uint();
                   type == "n" && to_number(words) && style < in_percent_.size() &&
                   in_percent_[style]) {
            words = text("{}%", in_units(number, 0.01));
        }
        std::ranges::replace(words, '"', '\'');
        return single_line(words);
    }

    Path path_;
    std::uintmax_t max_bytes_;
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive_;
    std::vector<std::string> strings_;
    std::vector<bool> in_percent_;
};

} // namespace

bool is_spreadsheet(const Path& path) {
    return has_extension(path, ".xlsx .xlsm .xls .ods");
}

std::string table_text(const Path& path, std::uintmax_t max_bytes, std::optional<Index> sheet) {
    if (!is_spreadsheet(path)) {
        return read_file(path, max_bytes);
    }
    open_input(path);
    if (has_extension(path, ".xls .ods")) {
        throw InputError(
            "{} is a workbook of Excel 2003 or of OpenDocument. Save it as .xlsx or CSV.", path);
    }
    const Workbook book(path, max_bytes);
    std::vector<std::string> filled;
    std::string chosen;
    for (Index number = 1; const Workbook::Sheet& each : book.sheets) {
        if (std::string lines = book.text_of(each);
            lines.find_first_not_of("\t\n") != std::string::npos) {
            filled.push_back(text("{} ({})", number, single_line(each.name)));
            chosen = number == sheet.value_or(number) ? std::move(lines) : chosen;
        }
        ++number;
    }
    if (sheet ? chosen.empty() : filled.size() > 1) {
        throw InputError("Pick one of the sheets of {} with {}: {}.", path, Key{"section"},
                         listed(filled));
    }
    return chosen;
}

} // namespace arenite
