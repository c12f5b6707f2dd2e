#pragma once

#include "generator/generate.h"
#include "ui/workbench.h"

#include <QImage>

namespace arenite::ui {

struct GenerationOrder {
    Item model;
    Item grid;
    GenerationOptions options = {};
    /// Each takes the next seed.
    Index realisations = 1;
    /// Gets a vertical section whenever the rock has grown, and a null image at the end.
    std::function<void(const QImage&)> on_section = [](const QImage&) {};
    Completion then = [] {};
};

// These queue jobs.
void start_generation(Workbench& bench, const GenerationOrder& order);
/// Streams one rock into a file, so that it need not fit in memory.
void start_generation_to_file(Workbench& bench, const GenerationOrder& order, const Path& path);
/// The result is a new rock, in which only the cells of `region` differ.
void start_regeneration(Workbench& bench, const GenerationOrder& order, const Item& rock,
                        const Box& region);

/// The grid's values that a rock was generated for. Empty for a scan.
PorosityGrid wanted_porosity(const Item& rock);
/// Null if it had none of this kind, or if that is deleted.
const Item* input_of(const Project& project, const Item& item, ItemKind kind);
/// The rocks that differ from this one only in seed, itself first.
std::vector<Item> ensemble_of(const Project& project, const Item& rock);

} // namespace arenite::ui
