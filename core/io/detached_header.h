#pragma once

// What MetaImage, NRRD and VTI files have in common.

#include "base/raw.h"

#include <map>

namespace arenite {

/// Lines of a key and a value, before a volume's samples or in a file beside them.
class TextHeader {
public:
    /// Where the samples start, in a file that holds both.
    enum class Ends : std::uint8_t { at_blank_line, at_local_data };

    TextHeader(const Path& path, char separator, Ends ends);

    /// Keys are in lower case. A key that is absent gives nothing.
    [[nodiscard]] std::string word(const std::string& key) const;
    /// Throws InputError unless the value is absent, or `size` numbers between blanks or brackets.
    [[nodiscard]] std::vector<double> numbers(const std::string& key, std::size_t size) const;
    /// From three sides in x, y, z order. Throws InputError.
    [[nodiscard]] Shape shape(const std::string& key) const;
    /// Zero if absent, and −1 for samples that end the file. Throws InputError.
    [[nodiscard]] Index skipped_bytes(const std::string& key) const;
    [[nodiscard]] Index bytes() const { return bytes_; }

    /// A header may name only files in its own folder or below it. Of any other path the last part
    /// counts, which also finds a file that was moved with its header.
    [[nodiscard]] Path data_file(std::string name) const;

private:
    Path path_;
    std::map<std::string, std::string> entries_;
    Index bytes_ = 0;
};

/// Reads samples from a zlib or gzip stream that starts at the byte `start` of a file.
Scan read_deflated(const Path& path, Index start, const RawLayout& layout,
                   const std::optional<Box>& crop, const Job& job);

/// Sets the scan's spacing from values in x, y, z order. With no `unit` their size must show it:
/// pore-scale voxels are 0.5 to 200 in µm, and 0.0001 to 0.02 in mm. A spacing of 1 is a default.
void set_spacing(Scan& scan, const std::vector<double>& xyz, std::optional<double> unit_m);

} // namespace arenite
