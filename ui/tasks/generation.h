#pragma once

#include "operations/generate.h"
#include "ui/workbench.h"

#include <QImage>

namespace arenite::ui {

struct GenerationOrder {
    Item model;
    Item grid;
    operations::GenerateParameters generation = {};
    /// Each takes the next seed.
    Index realisations = 1;
    /// Gets a vertical section whenever the rock has grown, and a null image at the end.
    std::function<void(const QImage&)> on_section = [](const QImage&) {};
};

// These queue jobs.
/// `then` runs once the last rock is in the project.
void start_generation(Workbench& bench, const GenerationOrder& order, const Completion& then);
/// Streams one rock into a file, so that it need not fit in memory.
void start_generation_to_file(Workbench& bench, const GenerationOrder& order, const Path& path);
/// The result is a new rock, in which only the cells of `region` differ.
void start_regeneration(Workbench& bench, const GenerationOrder& order, const Item& rock,
                        const Box& region);

} // namespace arenite::ui
