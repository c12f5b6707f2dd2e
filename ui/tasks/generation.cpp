#include "ui/tasks/generation.h"

#include "io/volumes/volume_files.h"
#include "operations/regenerate.h"
#include "ui/colours.h"
#include "ui/tasks/measurement.h"
#include "ui/widgets.h"

namespace arenite::ui {

namespace {

/// Passes slabs on, and draws the section through their middle over the grid's colours.
class WatchedSink final : public SlabSink {
public:
    WatchedSink(SlabSink& sink, const PorosityGrid& grid, std::function<void(const QImage&)> show)
        : sink_(sink), grid_(grid), show_(std::move(show)) {}

    void begin(const VolumeHeader& header) override {
        sink_.begin(header);
        shape_ = header.shape;
        step_ = std::max(shape_.z, shape_.x) / 600 + 1;
        section_ = QImage(static_cast<int>((shape_.x + step_ - 1) / step_),
                          static_cast<int>((shape_.z + step_ - 1) / step_), QImage::Format_RGB32);
        const auto range = std::ranges::minmax(grid_.values());
        draw(0, shape_.z, [&](Point at) {
            return colours::along(colours::rising, (grid_[at / cell_voxels] - range.min) /
                                                       (range.max - range.min + 1e-9))
                .darker();
        });
    }

    void append(std::span<const std::uint8_t> slices) override {
        sink_.append(slices);
        const Index first =
            std::exchange(filled_, filled_ + std::ssize(slices) / (shape_.y * shape_.x));
        draw(first, filled_, [&](Point at) {
            return slices[offset_of(at - Point{first, 0, 0}, shape_)] == 1 ? colours::pore
                                                                           : colours::grain;
        });
    }

    void finish() override { sink_.finish(); }

private:
    template <typename Colour>
    void draw(Index from, Index to, const Colour& colour_at) {
        for (Index row = (from + step_ - 1) / step_; row * step_ < to; ++row) {
            for (int column = 0; column < section_.width(); ++column) {
                section_.setPixelColor(column, static_cast<int>(row),
                                       colour_at(Point{row * step_, shape_.y / 2, column * step_}));
            }
        }
        show_(section_);
    }

    SlabSink& sink_;
    const PorosityGrid& grid_;
    std::function<void(const QImage&)> show_;
    Shape shape_;
    Index step_ = 1;
    Index filled_ = 0;
    QImage section_;
};

GenerationReport generate_watched(Workbench& bench, const GenerationOrder& order, SlabSink& sink,
                                  const Job& job) {
    const PorosityGrid& grid = std::get<Grid>(*order.grid.content).porosity;
    WatchedSink watched(sink, grid, [&](const QImage& section) {
        bench.jobs.post([show = order.on_section, section] { show(section); });
    });
    return operations::generate(*order.model.get<Model>(), *order.grid.get<Grid>(),
                                order.generation, watched, job);
}

Item rock_item(const std::string& name, const GenerationOrder& order,
               const GenerationReport& report, MemorySink& voxels, const Job& job) {
    Item item =
        make_item(ItemKind::rock, name,
                  PackedRock(Rock(voxels.take(), report.voxel_m, report.provenance.micro), job),
                  report, {order.model, order.grid});
    const auto wanted = std::get<Grid>(*order.grid.content).porosity.values();
    item.wanted_porosity.assign(wanted.begin(), wanted.end());
    return item;
}

QString on_device(const QString& title, const GenerationOrder& order) {
    return QObject::tr("%1 on %2").arg(title, qt(choose_device(order.generation.device).name()));
}

} // namespace

void start_generation(Workbench& bench, const GenerationOrder& order, const Completion& then) {
    for (Index realisation = 0; realisation < order.realisations; ++realisation) {
        GenerationOrder one = order;
        one.generation.options.seed += realisation;
        const Completion after = realisation + 1 == order.realisations ? then : [] {};
        bench.jobs.add(
            {.title = on_device(QObject::tr("Generating seed %1").arg(one.generation.options.seed),
                                order),
             .work =
                 [&bench, one, after](const Job& job) {
                     MemorySink sink;
                     const GenerationReport report =
                         generate_watched(bench, one, sink, job.part(0, 0.97));
                     const std::string name =
                         text("Seed {} of {}", one.generation.options.seed, one.grid.name);
                     return [after, add = bench.adding(
                                        {rock_item(name, one, report, sink, job.part(0.97, 1))})] {
                         add();
                         after();
                     };
                 },
             .finally = [one] { one.on_section({}); }});
    }
}

void start_generation_to_file(Workbench& bench, const GenerationOrder& order, const Path& path) {
    bench.jobs.add(
        {.title = on_device(QObject::tr("Generating %1").arg(from_path(path.filename())), order),
         .work =
             [&bench, order, path](const Job& job) {
                 return [&bench, report = generate_watched(bench, order, *volume_sink(path), job)] {
                     bench.warn_of(report.warnings);
                 };
             },
         .always_completes = true,
         .finally = [order] { order.on_section({}); }});
}

void start_regeneration(Workbench& bench, const GenerationOrder& order, const Item& rock,
                        const Box& region) {
    bench.jobs.add({.title = on_device(QObject::tr("Generating a region"), order),
                    .work = [&bench, order, rock, region](const Job& job) {
                        MemorySink sink;
                        const GenerationReport report =
                            operations::regenerate(*order.model.get<Model>(), voxels_of(rock, job),
                                                   *order.grid.get<Grid>(), region,
                                                   order.generation, sink, job.part(0, 0.95));
                        Item item = rock_item(rock.name, order, report, sink, job.part(0.95, 1));
                        if (std::ranges::contains(report.warnings, operations::grid_differs_outside,
                                                  &Warning::kind)) {
                            item.inputs.back().revision = in_part;
                        }
                        return bench.adding({item});
                    }});
}

} // namespace arenite::ui
