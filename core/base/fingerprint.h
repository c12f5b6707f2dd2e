#pragma once

#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <span>
#include <sstream>
#include <string>

namespace arenite {

/// Tells inputs apart in provenance records and checkpoints: 64-bit FNV-1a, not a secure hash.
class Fingerprint {
public:
    template <typename T>
    Fingerprint& add(std::span<const T> values) {
        for (const std::byte byte : std::as_bytes(values)) {
            state_ = (state_ ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001b3U;
        }
        return *this;
    }

    [[nodiscard]] std::string hex() const {
        std::ostringstream out;
        out << std::hex << std::setw(16) << std::setfill('0') << state_;
        return out.str();
    }

private:
    std::uint64_t state_ = 0xcbf29ce484222325U;
};

} // namespace arenite
