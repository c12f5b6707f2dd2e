// The format is the Canadian Well Logging Society's Log ASCII Standard.
#include "base/errors.h"
#include "base/text.h"
#include "io/logs/log_table.h"
#include "io/tables/csv.h"

namespace arenite {

namespace {

constexpr auto npos = std::string_view::npos;

struct Line {
    Index number;
    std::string_view text;
};

enum class Role : std::uint8_t { version, well, definition, data, other };

struct Section {
    Index line;
    /// In lower case, without the tilde. `definition` follows a bar in LAS 3.0.
    std::string name;
    std::string definition;
    std::vector<Line> lines = {};
    /// If its name does not say, but its first letter does.
    Role by_letter = Role::other;

    [[nodiscard]] Role role() const {
        if (name.contains("_definition") || name == "c" || name.starts_with("curv")) {
            return Role::definition;
        }
        if (name.contains("_data") || name == "a" || name.starts_with("asc") ||
            name.starts_with("adep")) {
            return Role::data;
        }
        return name == "v" || name.starts_with("vers")   ? Role::version
               : name == "w" || name.starts_with("well") ? Role::well
                                                         : by_letter;
    }
    [[nodiscard]] bool is_log() const { return name.starts_with("log_") || !name.contains("_d"); }
};

std::vector<Section> split_sections(std::string_view content) {
    std::vector<Section> sections;
    Index number = 0;
    for (const std::string_view line : split(content, !content.contains('\n') ? '\r' : '\n')) {
        ++number;
        if (line.starts_with('~')) {
            const std::string title = lower_case(line.substr(1));
            const auto words = split_on_any(title, " \t|");
            sections.push_back(
                {number, std::string(words.empty() ? "" : words.front()),
                 std::string(title.contains('|') && !words.empty() ? words.back() : "")});
        } else if (!sections.empty() && !line.empty() && !line.starts_with('#')) {
            sections.back().lines.push_back({number, line});
        }
    }
    if (sections.empty()) {
        throw InputError("no line opens a section with ~, so it is not a LAS file");
    }
    // The standard goes by the first letter. But beside "~Curve", a "~Comments" is no second one.
    for (const auto& [letter, role] : {std::pair('v', Role::version),
                                       {'w', Role::well},
                                       {'c', Role::definition},
                                       {'a', Role::data}}) {
        const auto found = std::ranges::find_if(sections, [&](const Section& section) {
            return section.name.starts_with(letter) && section.role() == Role::other &&
                   !section.name.contains("_param");
        });
        if (found != sections.end() && !std::ranges::contains(sections, role, &Section::role)) {
            found->by_letter = role;
        }
    }
    return sections;
}

/// MNEMONIC.UNIT  VALUE : DESCRIPTION
struct Entry {
    Index line = 0;
    std::string mnemonic;
    std::string unit;
    std::string value;
    std::string description;
};

Entry parse_entry(const Line& line) {
    const std::size_t colon = std::min(line.text.rfind(':'), line.text.size());
    const std::string_view left = line.text.substr(0, colon);
    // A mnemonic may hold dots of its own if it ends on one, as in "Cond..MS/M".
    const std::size_t twice = left.find("..");
    const bool dotted = twice != npos && twice > 0 && left[twice - 1] != ' ' &&
                        left[twice - 1] != '\t' &&
                        !lower_case(left.substr(twice)).starts_with("..1in");
    const std::size_t dot = std::min(dotted ? twice + 1 : left.find('.'), left.size());
    const std::string_view rest = left.substr(std::min(dot + 1, left.size()));
    std::string_view unit = rest.substr(0, rest.find_first_of(" \t"));
    const std::string_view value = trimmed(rest.substr(unit.size()));
    if (unit.size() > 2 && (unit.starts_with('[') || unit.starts_with('('))) {
        unit = unit.substr(1, unit.size() - 2);
    }
    return {line.number, std::string(trimmed(left.substr(0, dot))), std::string(unit),
            std::string(value),
            std::string(trimmed(line.text.substr(std::min(colon + 1, line.text.size()))))};
}

Entry find_entry(const std::vector<Section>& sections, Role role, std::string_view mnemonic) {
    for (const Section& section : sections) {
        for (const Line& line :
             section.role() == role ? std::span(section.lines) : std::span<const Line>()) {
            if (Entry entry = parse_entry(line); lower_case(entry.mnemonic) == mnemonic) {
                return entry;
            }
        }
    }
    return {};
}

const Section& choose_data(const std::vector<Section>& sections, std::optional<Index> wanted) {
    std::vector<const Section*> all;
    std::vector<const Section*> logs;
    std::vector<std::string> choices;
    for (const Section& section : sections) {
        if (section.role() == Role::data && !section.lines.empty()) {
            all.push_back(&section);
            choices.push_back(text("{} (~{}, line {})", all.size(), section.name, section.line));
            if (section.is_log()) {
                logs.push_back(&section);
            }
        }
    }
    if (all.empty()) {
        throw InputError("it holds no data: no rows follow line {}", sections.back().line);
    }
    if (wanted ? *wanted < 1 || *wanted > std::ssize(all) : all.size() > 1 && logs.size() != 1) {
        throw InputError("pick one of its data sections with {}: {}", Key{"section"},
                         listed(choices));
    }
    return wanted ? *all[*wanted - 1] : logs.empty() ? *all.front() : *logs.front();
}

/// The nearest one before the data that has the name which the data gives.
const Section& definition_of(const Section& data, const std::vector<Section>& sections) {
    const Section* found = nullptr;
    for (const Section& section : sections) {
        const bool named = data.is_log()
                               ? section.is_log()
                               : data.definition.empty() || section.name == data.definition;
        if (section.role() == Role::definition && named &&
            (found == nullptr || section.line < data.line)) {
            found = &section;
        }
    }
    if (found == nullptr || found->lines.empty()) {
        throw InputError("no section names the curves of the data at line {}", data.line);
    }
    return *found;
}

/// Words in quotes are one field. A `delimiter` of ' ' stands for any run of blanks.
std::vector<std::string_view> split_fields(std::string_view line, char delimiter) {
    auto pieces = delimiter == ' ' ? split_on_any(line) : split(line, delimiter);
    if (!line.contains('"')) {
        return pieces;
    }
    std::vector<std::string_view> fields;
    bool open = false;
    for (const std::string_view piece : pieces) {
        if (!open) {
            fields.push_back(piece);
        }
        open = open != (std::ranges::count(piece, '"') % 2 == 1);
    }
    return fields;
}

/// Fixed-width numbers that fill their columns touch. A minus sign shows where one starts; without
/// one, as in 7.020101130.188, both are lost.
std::vector<std::string_view> part_run_ons(const std::vector<std::string_view>& fields) {
    std::vector<std::string_view> parted;
    for (std::string_view field : fields) {
        if (field.find_first_not_of("0123456789.,+-eE") != npos ||
            field.find_first_of(".,0123456789") == npos) {
            parted.push_back(field);
            continue;
        }
        while (!field.empty()) {
            std::size_t end = field.find('-', 1);
            while (end != npos && (field[end - 1] == 'e' || field[end - 1] == 'E')) {
                end = field.find('-', end + 1);
            }
            const std::string_view number = field.substr(0, end);
            parted.insert(parted.end(), std::max<Index>(std::ranges::count(number, '.'), 1),
                          number);
            field.remove_prefix(number.size());
        }
    }
    return parted;
}

void read_rows(const Section& data, char declared, bool wrapped, LogTable& table) {
    const std::size_t width = table.columns.size();
    // Files often declare no delimiter, or the wrong one.
    char delimiter = declared;
    for (const char other : {',', '\t', ' ', declared}) {
        delimiter =
            split_fields(data.lines.front().text, other).size() == width ? other : delimiter;
    }
    std::vector<std::string_view> row;
    Index row_line = 0;
    for (const Line& line : data.lines) {
        std::vector<std::string_view> fields = split_fields(line.text, delimiter);
        if (delimiter == ' ' && fields.size() < width) {
            fields = part_run_ons(fields);
        }
        if (!fields.empty() && fields.back().empty() && row.size() + fields.size() == width + 1) {
            fields.pop_back();
        }
        row_line = row.empty() ? line.number : row_line;
        row.insert(row.end(), fields.begin(), fields.end());
        if (row.size() > width ||
            (row.size() < width && (!wrapped || &line == &data.lines.back()))) {
            throw InputError("the row at line {} has {} values for {} curves", row_line, row.size(),
                             width);
        }
        if (row.size() == width) {
            table.add_row(row_line, row);
            row.clear();
        }
    }
}

} // namespace

LogTable parse_las(std::string_view content, std::optional<Index> section,
                   const std::string& depth_curve) {
    const std::vector<Section> sections = split_sections(require_text(content));
    const Section& data = choose_data(sections, section);
    const Section& definition = definition_of(data, sections);
    LogTable table;
    for (const Line& line : definition.lines) {
        if (line.text.find_first_of(".:") == npos) {
            throw InputError("line {} lies among the curves, but does not define one", line.number);
        }
        const Entry curve = parse_entry(line);
        table.columns.push_back(
            {curve.mnemonic.empty() ? "UNKNOWN" : curve.mnemonic, curve.unit, curve.description});
    }
    // The index comes first. If it is a time or a vertical depth, another curve may hold the depth.
    const LogCurve& index = table.columns.front();
    const bool vertical = depth_rank(index.name) == DepthRank::vertical;
    if (!metres_in(index.unit) || vertical) {
        const auto depth = std::ranges::max_element(
            table.columns, {}, [](const LogCurve& curve) { return depth_rank(curve.name); });
        table.depth_column = depth - table.columns.begin();
    }
    table.choose_depth(depth_curve);
    table.depth_line = definition.lines[table.depth_column].number;

    // LAS 1.2 puts the well's names where later versions have the description.
    const auto name = find_entry(sections, Role::version, "vers").value.starts_with('1')
                          ? &Entry::description
                          : &Entry::value;
    table.well = find_entry(sections, Role::well, "well").*name;
    table.uwi = find_entry(sections, Role::well, "uwi").*name;
    table.uwi = table.uwi.empty() ? find_entry(sections, Role::well, "api").*name : table.uwi;
    const Entry null = find_entry(sections, Role::well, "null");
    table.null = field_number(null.value.empty() ? null.unit : null.value);
    const Entry start = find_entry(sections, Role::well, "strt");
    if (table.depth_column == 0) {
        table.start = {start.unit, field_number(start.value).value_or(gap), start.line};
    }
    const std::string delimiter = lower_case(find_entry(sections, Role::version, "dlm").value);
    const Entry wrap = find_entry(sections, Role::version, "wrap");
    read_rows(data,
              delimiter == "comma" ? ','
              : delimiter == "tab" ? '\t'
                                   : ' ',
              lower_case(wrap.value + wrap.unit).starts_with('y'), table);
    return table;
}

} // namespace arenite
