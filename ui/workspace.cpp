#include "ui/workspace.h"

#include "base/installation.h"
#include "base/limits.h"
#include "base/npy.h"
#include "io/tables.h"
#include "io/volume_files.h"
#include "study/demo.h"
#include "study/summary.h"
#include "ui/widgets.h"

#include <QFileInfo>

namespace arenite::ui {

namespace {

OpenRock prepare(const QString& name, Rock rock, std::string provenance, const Job& job) {
    auto preview = std::make_shared<const Preview>(make_preview(*rock.pores, job));
    return {name, std::move(rock), std::move(preview), std::move(provenance)};
}

QString name_of(const QString& file) {
    return QFileInfo(file).fileName();
}

} // namespace

class Workspace::GridEdit : public QUndoCommand {
public:
    GridEdit(const QString& description, Workspace& workspace, PorosityGrid grid)
        : QUndoCommand(description), workspace_(workspace), other_(std::move(grid)) {}

    void redo() override { workspace_.set_grid(std::exchange(other_, workspace_.grid_)); }
    void undo() override { redo(); }

private:
    Workspace& workspace_;
    PorosityGrid other_;
};

Workspace::Workspace() : grid_({4, 4, 4}, 0.2) {}

bool Workspace::generated_is_stale() const {
    return generated_ && (source_model_ != model_ || source_grid_ != grid_);
}

void Workspace::start(bool demo) {
    jobs_.start(tr("Loading the starter model"), [this, demo](const Job&) {
        return [this, demo, model = load_model(starter_model_path())] {
            set_model(model, tr("Starter model"));
            set_grid(demo ? demo_grid(model) : PorosityGrid(grid_.shape(), model.cells.mean));
            if (demo) {
                generate_rock(0, [this] { measure(Axis::z, {}); });
            }
        };
    });
}

void Workspace::read_scan(const QString& file) {
    jobs_.start(tr("Reading the scan"), [this, file](const Job& job) {
        auto scan = std::make_shared<const Scan>(arenite::read_scan(to_path(file), {}, job));
        const PendingScan pending{name_of(file), scan, require_labels(*scan)};
        return [this, pending] { Q_EMIT scan_read(pending); };
    });
}

void Workspace::accept_scan(const PendingScan& pending, const std::vector<double>& pore_labels,
                            double voxel_m) {
    jobs_.start(tr("Preparing the scan"), [=, this](const Job& job) {
        require_voxel_size(voxel_m);
        const Rock rock = make_rock(select_pores(*pending.scan, pore_labels), voxel_m);
        return [this, scan = prepare(pending.name, rock, {}, job)] {
            scan_ = scan;
            Q_EMIT rock_changed(RockRole::scan);
        };
    });
}

void Workspace::open_model(const QString& file) {
    jobs_.start(tr("Opening the model"), [this, file](const Job&) {
        return [this, file, model = load_model(to_path(file))] { set_model(model, name_of(file)); };
    });
}

void Workspace::train_model(const QString& file, TrainingOptions options) {
    if (!scan_) {
        return;
    }
    options.checkpoint = checkpoint_path(to_path(file));
    const std::stop_source early_finish;
    options.finish_early = early_finish.get_token();
    options.on_loss = [this](const LossReport& loss) {
        const QString line = tr("%1, step %2: held-out loss %3")
                                 .arg(QString::fromStdString(loss.stage))
                                 .arg(loss.step)
                                 .arg(loss.held_out_loss, 0, 'g', 4);
        QMetaObject::invokeMethod(this, [this, line] { Q_EMIT noted(line); });
    };
    const std::vector<NamedRock> scans{{scan_->name.toStdString(), scan_->rock}};
    jobs_.start(
        tr("Training"),
        [=, this](const Job& job) {
            require_writable(to_path(file));
            const Model model = train_with_summary(scans, options, job);
            save_model(to_path(file), model);
            std::filesystem::remove(options.checkpoint);
            return [this, file, model] {
                set_model(model, name_of(file));
                Q_EMIT noted(tr("Saved the model as %1").arg(file));
            };
        },
        early_finish);
}

void Workspace::edit_grid(const QString& description, PorosityGrid grid) {
    if (grid != grid_) {
        edits_.push(new GridEdit(description, *this, std::move(grid)));
    }
}

void Workspace::take_grid_from_scan() {
    if (!scan_) {
        return;
    }
    jobs_.start(tr("Measuring the scan's cells"), [this, rock = scan_->rock](const Job&) {
        return [this, grid = cell_porosity(*rock.pores)] { edit_grid(tr("grid from scan"), grid); };
    });
}

void Workspace::open_grid(const QString& file) {
    jobs_.start(tr("Opening the grid"), [this, file](const Job&) {
        return [this, grid = read_grid(to_path(file))] {
            edit_grid(tr("open grid"), grid);
            edits_.setClean();
        };
    });
}

void Workspace::save_grid(const QString& file) {
    jobs_.start(tr("Saving the grid"), [this, file, grid = grid_](const Job&) {
        write_npy(to_path(file), grid);
        return [this, file, grid] {
            if (grid == grid_) {
                edits_.setClean();
            }
            Q_EMIT noted(tr("Saved %1").arg(file));
        };
    });
}

void Workspace::generate_rock(std::uint64_t seed, JobRunner::Completion then) {
    if (!model_) {
        return;
    }
    jobs_.start(tr("Generating"), [this, seed, then = std::move(then), model = model_,
                                   grid = grid_](const Job& job) {
        const auto [rock, report] =
            generate(*model, grid, {.seed = seed, .device = choose_device()}, job.part(0, 0.98));
        const OpenRock made = prepare(tr("Generated rock, seed %1").arg(seed), rock,
                                      report.provenance, job.part(0.98, 1));
        return [this, made, model, grid, then] {
            generated_ = made;
            source_model_ = model;
            source_grid_ = grid;
            Q_EMIT rock_changed(RockRole::generated);
            then();
        };
    });
}

void Workspace::measure(Axis axis, const Fluids& fluids) {
    jobs_.start(tr("Measuring"), [this, axis, fluids,
                                  rocks = std::array{scan_, generated_}](const Job& job) mutable {
        const double split = !rocks[0] ? 0 : !rocks[1] ? 1 : 0.5;
        const std::array parts{job.part(0, split), job.part(split, 1)};
        for (std::size_t index = 0; index < rocks.size(); ++index) {
            if (auto& open = rocks[index]) {
                open->summary = summarise(open->rock, axis, fluids, parts[index]);
            }
        }
        return [this, rocks] {
            scan_ = rocks[0];
            generated_ = rocks[1];
            Q_EMIT measured();
        };
    });
}

void Workspace::export_volume(RockRole role, const QString& file) {
    const auto& open = rock(role);
    if (!open) {
        return;
    }
    jobs_.start(tr("Exporting the volume"), [this, file, source = *open](const Job& job) {
        const PoreMask& pores = *source.rock.pores;
        write_volume(pores, {pores.shape(), source.rock.voxel_m, source.provenance},
                     *volume_sink(to_path(file)), job);
        return [this, file] { Q_EMIT noted(tr("Exported %1").arg(file)); };
    });
}

void Workspace::export_flow_table(RockRole role, const QString& file) {
    const auto& open = rock(role);
    if (!open || !open->summary) {
        return;
    }
    jobs_.start(tr("Exporting the table"), [this, file, summary = *open->summary](const Job&) {
        write_flow_csv(to_path(file), summary.drainage, summary.imbibition);
        return [this, file] { Q_EMIT noted(tr("Exported %1").arg(file)); };
    });
}

void Workspace::set_model(Model model, const QString& name) {
    model_ = std::make_shared<const Model>(std::move(model));
    model_name_ = name;
    Q_EMIT model_changed();
}

void Workspace::set_grid(PorosityGrid grid) {
    grid_ = std::move(grid);
    Q_EMIT grid_changed();
}

} // namespace arenite::ui
