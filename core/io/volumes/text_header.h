#pragma once

#include "base/array3.h"
#include "base/files.h"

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
    /// Where a key is repeated, word() gives the last value, and this the first.
    [[nodiscard]] std::string first_word(const std::string& key) const;
    [[nodiscard]] bool has(const std::string& key) const { return entries_.contains(key); }
    /// Those that are no comment, and have no separator.
    [[nodiscard]] const std::vector<std::string>& other_lines() const { return other_lines_; }
    /// Throws InputError unless the value is absent, or `size` numbers between blanks or brackets.
    [[nodiscard]] std::vector<double> numbers(const std::string& key, std::size_t size) const;
    /// From three sides in x, y, z order. Throws InputError.
    [[nodiscard]] Shape shape(const std::string& key) const;
    /// Zero if absent, and −1 for samples that end the file. Throws InputError.
    [[nodiscard]] Index skipped_bytes(const std::string& key) const;
    [[nodiscard]] Index bytes() const { return bytes_; }

    /// Throws InputError unless the file lies in the header's own folder or below it.
    [[nodiscard]] Path data_file(std::string name) const;

private:
    Path path_;
    std::map<std::string, std::vector<std::string>> entries_;
    std::vector<std::string> other_lines_;
    Index bytes_ = 0;
};

} // namespace arenite
