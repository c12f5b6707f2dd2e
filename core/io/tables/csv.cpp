#include "io/tables/csv.h"

#include "base/errors.h"
#include "base/text.h"

#include <ranges>

namespace arenite {

namespace {

constexpr std::string_view line_ends = "\r\n";

char find_delimiter(std::string_view content) {
    const auto lines = split_on_any(content.substr(0, 1 << 20), line_ends);
    for (const char delimiter : {'\t', ';', ','}) {
        const auto has_it = [&](std::string_view line) {
            return line.find(delimiter) < line.size();
        };
        if (2 * std::ranges::count_if(lines, has_it) > std::ssize(lines)) {
            return delimiter;
        }
    }
    // A long title can outnumber the rows of a short table.
    const std::size_t last = lines.empty() ? 0 : lines.back().find_first_of("\t;");
    return lines.empty()                                  ? ','
           : last < lines.back().size()                   ? lines.back()[last]
           : lines.back().find(',') < lines.back().size() ? ','
                                                          : ' ';
}

class RowReader {
public:
    explicit RowReader(std::string_view content)
        : rest_(content), delimiter_(find_delimiter(content)) {}

    [[nodiscard]] bool done() const { return rest_.empty(); }
    [[nodiscard]] char delimiter() const { return delimiter_; }

    CsvRow next() {
        CsvRow row{line_, {}};
        row.fields.reserve(last_width_);
        do {
            skip_blanks();
            row.fields.push_back(read_field());
        } while (take(delimiter_));
        take('\r');
        take('\n');
        ++line_;
        while (!row.fields.empty() && row.fields.back().empty()) {
            row.fields.pop_back();
        }
        last_width_ = row.fields.size();
        return row;
    }

private:
    bool take(char letter) {
        const bool found = rest_.starts_with(letter);
        rest_.remove_prefix(found ? 1 : 0);
        return found;
    }

    void skip_blanks() {
        while (take(' ')) {
        }
    }

    std::string_view take_until(std::predicate<char> auto is_stop) {
        const std::string_view taken(rest_.begin(), std::ranges::find_if(rest_, is_stop));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string read_field() {
        std::string field;
        const Index opened = line_;
        while (take('"')) {
            const std::string_view quoted = take_until([](char letter) { return letter == '"'; });
            line_ += std::ranges::count(quoted, '\n');
            if (!take('"')) {
                throw InputError("line {} opens a quote that never closes", opened);
            }
            field += quoted;
            field += rest_.starts_with('"') ? "\"" : "";
        }
        const std::string_view bare = take_until([this](char letter) {
            return letter == delimiter_ || letter == '\r' || letter == '\n';
        });
        return std::string(trimmed(field.empty() ? bare : std::string_view(field += bare)));
    }

    std::string_view rest_;
    char delimiter_;
    Index line_ = 1;
    std::size_t last_width_ = 0;
};

bool may_be_thousands(std::string_view number, std::size_t mark) {
    return mark >= 1 && mark <= 3 && number.size() == mark + 4 && number[0] >= '1' &&
           number[0] <= '9';
}

/// Beside decimal commas, 1.670 may mean 1670, and so may 1,670 beside decimal points. So may 1,670
/// beside whole numbers alone, unless the semicolons of a decimal-comma locale part the fields.
void require_clear_decimal_mark(const std::vector<CsvRow>& rows, char delimiter) {
    if (std::ranges::none_of(all_fields(rows),
                             [](const std::string& field) { return field.contains(','); })) {
        return;
    }
    Index point_line = 0;
    Index comma_line = 0;
    bool whole_numbers = false;
    bool commas_are_decimal = delimiter == ';';
    for (const CsvRow& row : rows) {
        // A title may hold a number of any kind.
        if (std::ranges::count_if(row.fields, [](const auto& field) {
                return field_number(field).has_value();
            }) < 2) {
            continue;
        }
        for (const std::string& field : row.fields) {
            const std::size_t mark = field.find_first_of(".,");
            if (field.starts_with("-999") || !field_number(field)) {
                continue;
            }
            if (mark == std::string::npos) {
                whole_numbers = true;
                continue;
            }
            Index& line = field[mark] == '.' ? point_line : comma_line;
            line = line == 0 ? row.line : line;
            commas_are_decimal = commas_are_decimal || !may_be_thousands(field, mark);
        }
    }
    if (point_line > 0 && comma_line > 0) {
        throw InputError("line {} has a decimal point and line {} a decimal comma, so one may "
                         "separate thousands",
                         point_line, comma_line);
    }
    if (comma_line > 0 && whole_numbers && !commas_are_decimal) {
        throw InputError("the comma in line {} may mark decimals or thousands. Save the numbers "
                         "with no mark for thousands, or with decimal points",
                         comma_line);
    }
}

} // namespace

std::vector<CsvRow> parse_csv(std::string_view content) {
    std::vector<CsvRow> rows;
    RowReader reader(require_text(content));
    while (!reader.done()) {
        if (CsvRow row = reader.next(); !row.fields.empty()) {
            rows.push_back(std::move(row));
        }
    }
    require_clear_decimal_mark(rows, reader.delimiter());
    return rows;
}

std::optional<double> field_number(std::string_view field) {
    if (!field.contains(',')) {
        return to_number(field);
    }
    std::string pointed(field);
    std::ranges::replace(pointed, ',', '.');
    return to_number(pointed);
}

std::string_view require_text(std::string_view content) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    constexpr std::string_view padding("\0\x1a", 2); // DOS ends a file on the second
    content = content.substr(0, content.find_last_not_of(padding) + 1);
    if (const std::size_t zero = content.find('\0'); zero < content.size()) {
        throw InputError("line {} has a zero byte, so it is UTF-16 or not text. Save it as UTF-8",
                         1 + std::ranges::count(content.substr(0, zero), '\n'));
    }
    return content.substr(content.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::string csv_text(std::string_view words) {
    const bool formula = trimmed(words).find_first_of("=+-@") == 0;
    if (!formula && words.find_first_of("\",;\t\r\n") == std::string_view::npos) {
        return std::string(words);
    }
    std::string field = formula ? "\"'" : "\"";
    for (const char letter : words) {
        field.append(letter == '"' ? 2 : 1, letter);
    }
    return field + '"';
}

} // namespace arenite
