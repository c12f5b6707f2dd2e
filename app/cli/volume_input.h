#pragma once

#include "command.h"
#include "operations/import_scan.h"

namespace arenite::cli {

/// A volume that a command reads, and the options that say how.
struct VolumeInput {
    Path file;
    operations::ImportOptions reading;

    Parameter positional(std::string help) {
        return Parameter(&file, "volume", "Volume", std::move(help)).spelt("VOLUME").read();
    }
    Parameters options() { return under("Reading a volume", parameters(reading)); }

    [[nodiscard]] operations::ImportedScan read(const Path& path, Console& console) const {
        return console.heeding(operations::import_scan(path, reading, console.job()));
    }
    [[nodiscard]] NamedRock rock(Console& console) const { return read(file, console).take_rock(); }
    /// For a command whose own options say what the microporous phase is like.
    [[nodiscard]] NamedRock rock(Console& console, const Microporosity& micro) {
        reading.micro = micro;
        return rock(console);
    }
};

} // namespace arenite::cli
