#include "base/array3.h"

#include <sstream>

namespace arenite {

std::string describe(const Box& box) {
    return text("{}:{},{}:{},{}:{}", box.begin.z, box.end.z, box.begin.y, box.end.y, box.begin.x,
                box.end.x);
}

std::optional<Box> parse_box(std::string_view ranges) {
    Box box;
    std::istringstream in(std::string(ranges) + ',');
    std::string separators;
    for (const Axis axis : all_axes) {
        char colon = 0;
        char comma = 0;
        in >> box.begin[axis] >> colon >> box.end[axis] >> comma;
        separators += {colon, comma};
    }
    return separators == ":,:,:," && in.peek() == EOF ? std::optional(box) : std::nullopt;
}

} // namespace arenite
