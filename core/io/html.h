#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace arenite {

/// Safe between tags and in a quoted attribute.
std::string escape_html(std::string_view words);

/// The start of a page, with its style.
std::string html_head(std::string_view title);

/// A row of a table, from plain text.
std::string html_row(const std::vector<std::string>& cells, std::string_view tag = "td");

enum class Mark : std::uint8_t { line, thin_line, dashed_line, dots };

struct Series {
    /// Series of one name share an entry in the legend.
    std::string name;
    std::vector<double> x;
    std::vector<double> y;
    const char* colour;
    Mark mark = Mark::line;
};

struct Plot {
    std::string x_title;
    std::string y_title;
    std::vector<Series> series;
    /// The y axis ends here, if this is above zero. Both axes start at zero.
    double y_limit = 0;
    /// If so, the y axis instead spans the decades of the values.
    bool logarithmic = false;
};

/// A figure with inline SVG and a legend, which needs no script or other file.
std::string html_figure(const Plot& plot);

} // namespace arenite
