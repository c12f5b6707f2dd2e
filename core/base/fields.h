#pragma once

#include "base/parameters.h"

#include <map>

namespace arenite {

/// The named values of a struct, on their way to or from a JSON file. A struct lists them once, for
/// both directions, in a function `void fields(Fields&, Struct&)` beside it.
///
/// A key that a file lacks leaves its value as it is. A gap and an empty optional are null.
class Fields {
public:
    using Listing = std::function<void(Fields&)>;
    enum class UnknownKeys : std::uint8_t { ignored, refused };

    /// One line, unless it is indented. Bytes that are not UTF-8 become U+FFFD.
    static std::string write(const Listing& list, int indent = -1);
    /// Throws InputError, with a clause, for text that is not JSON and for a value of another type.
    static void read(std::string_view json, const Listing& list,
                     UnknownKeys unknown = UnknownKeys::ignored);
    /// A title and plain text for each value, as a panel shows them.
    static std::vector<std::pair<std::string, std::string>> rows(const Listing& list);

    [[nodiscard]] bool reading() const { return reading_; }
    [[nodiscard]] bool has(std::string_view key) const;
    [[nodiscard]] bool is_text() const;
    [[nodiscard]] std::vector<std::string> keys() const;

    /// The file has the value in multiples of `unit`.
    template <typename T>
    void operator()(std::string_view key, T& member, double unit = 1) {
        if (!reading_ || has(key)) {
            at(key, unit).value(member);
        }
    }
    /// Throws InputError if a file lacks it.
    template <typename T>
    void needed(std::string_view key, T& member, double unit = 1) {
        at(key, unit).value(member);
    }
    /// Not written while it is empty.
    template <typename T>
    void if_any(std::string_view key, T& member, double unit = 1) {
        if (reading_ || !is_empty(member)) {
            (*this)(key, member, unit);
        }
    }
    /// Written for the file's readers, and never read back.
    template <typename T>
    void derived(std::string_view key, T figure, double unit = 1) {
        if (!reading_) {
            at(key, unit).value(figure);
        }
    }
    /// An object of its own.
    void group(std::string_view key, const Listing& list);
    void parameters(const Parameters& list);
    /// A list of values for one parameter, as they are typed. Each is set in it.
    void values_of(const Parameter& parameter, std::vector<std::string>& typed);
    /// Writes the fields of a struct beside the others. Writing changes nothing.
    template <typename T>
    void include(const T& whole) {
        value(const_cast<T&>(whole));
    }

    // The value at this place itself.
    void value(bool& member);
    void value(double& member);
    void value(int& member);
    void value(Index& member);
    void value(std::uint64_t& member);
    void value(std::string& member);
    void value(Axis& member);
    void value(Point& member);
    template <typename T>
    void value(std::optional<T>& member) {
        if (reading_) {
            member = is_null() ? std::nullopt : std::optional(T());
        }
        member ? value(*member) : set_null();
    }
    template <typename T>
    void value(std::vector<T>& member) {
        const std::size_t size = as_array(member.size());
        if (reading_) {
            member.assign(size, T());
        }
        for (std::size_t index = 0; index < size; ++index) {
            at(index).value(member[index]);
        }
    }
    template <typename T>
    void value(std::map<std::string, T>& member) {
        as_object([&](Fields& object) {
            for (const std::string& key : reading_ ? object.keys() : std::vector<std::string>()) {
                member.try_emplace(key);
            }
            for (auto& [key, each] : member) {
                object(key, each);
            }
        });
    }
    template <typename T>
    void value(T& member) {
        fields(*this, member);
        refuse_unknown_keys();
    }

private:
    Fields(void* json, bool reading, UnknownKeys unknown)
        : json_(json), reading_(reading), unknown_(unknown) {}

    template <typename T>
    static bool is_empty(const T& member) {
        if constexpr (requires { member.empty(); }) {
            return member.empty();
        } else {
            return !member;
        }
    }

    Fields at(std::string_view key, double unit = 1);
    [[nodiscard]] Fields at(std::size_t index) const;
    [[nodiscard]] bool is_null() const;
    void set_null();
    std::size_t as_array(std::size_t size);
    void as_object(const Listing& list);
    void refuse_unknown_keys() const;
    void require(bool fits) const;

    /// The JSON library's node, which stays out of this header.
    void* json_;
    bool reading_;
    UnknownKeys unknown_;
    std::string_view key_;
    double unit_ = 1;
    /// Kept only while unknown keys are refused.
    std::vector<std::string> taken_;
};

template <typename T>
std::string to_json(const T& whole, int indent = -1) {
    return Fields::write([&](Fields& out) { out.include(whole); }, indent);
}

template <typename T>
T from_json(std::string_view json, Fields::UnknownKeys unknown = Fields::UnknownKeys::ignored) {
    T whole{};
    Fields::read(json, [&](Fields& in) { in.value(whole); }, unknown);
    return whole;
}

/// Tells one set of values from another, for a cache.
std::string cache_key(const Parameters& list);

} // namespace arenite
