#pragma once

#include "base/text.h"

#include <cstddef>
#include <cstdint>
#include <span>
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

    [[nodiscard]] std::string hex() const { return text("{:016x}", state_); }

private:
    std::uint64_t state_ = 0xcbf29ce484222325U;
};

} // namespace arenite
