#pragma once

#include "base/figure.h"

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

/// A figure with inline SVG and a legend, which needs no script or other file.
std::string html_figure(const Figure& figure);
/// Those that have curves.
std::string html_figures(const std::vector<Figure>& figures);

} // namespace arenite
