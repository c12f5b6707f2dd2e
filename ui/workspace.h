#pragma once

#include "base/scan.h"
#include "flow/fluids.h"
#include "generator/generate.h"
#include "generator/train.h"
#include "ui/jobs/job_runner.h"
#include "ui/views/preview.h"

#include <QUndoStack>

namespace arenite::ui {

enum class RockRole : std::uint8_t { scan, generated };

struct OpenRock {
    QString name;
    Rock rock;
    std::shared_ptr<const Preview> preview;
    std::string provenance;
    std::optional<RockSummary> summary = std::nullopt;
};

/// A scan whose pore label and voxel size the user has yet to confirm.
struct PendingScan {
    QString name;
    std::shared_ptr<const Scan> scan;
    std::vector<Label> labels;
};

/// What the window holds, and the jobs that change it. A job that fails changes nothing.
class Workspace : public QObject {
    Q_OBJECT
public:
    Workspace();

    JobRunner& jobs() { return jobs_; }
    QUndoStack& edits() { return edits_; }

    [[nodiscard]] const std::optional<OpenRock>& rock(RockRole role) const {
        return role == RockRole::scan ? scan_ : generated_;
    }
    /// Null until one has loaded.
    [[nodiscard]] const std::shared_ptr<const Model>& model() const { return model_; }
    [[nodiscard]] const QString& model_name() const { return model_name_; }
    [[nodiscard]] const PorosityGrid& grid() const { return grid_; }
    /// Whether the grid or the model has changed since the rock was generated.
    [[nodiscard]] bool generated_is_stale() const;

    /// Loads the starter model. The demo goes on to generate and measure a layered rock.
    void start(bool demo);

    void read_scan(const QString& file);
    void accept_scan(const PendingScan& pending, const std::vector<double>& pore_labels,
                     double voxel_m);
    void open_model(const QString& file);
    void train_model(const QString& file, TrainingOptions options);

    /// One step of the undo history.
    void edit_grid(const QString& description, PorosityGrid grid);
    void take_grid_from_scan();
    void open_grid(const QString& file);
    void save_grid(const QString& file);

    void generate_rock(std::uint64_t seed, JobRunner::Completion then = [] {});
    /// Measures the scan and the generated rock, whichever are there.
    void measure(Axis axis, const Fluids& fluids);
    void export_volume(RockRole role, const QString& file);
    void export_flow_table(RockRole role, const QString& file);

Q_SIGNALS:
    void scan_read(const arenite::ui::PendingScan& pending);
    void rock_changed(arenite::ui::RockRole role);
    void model_changed();
    void grid_changed();
    void measured();
    void noted(const QString& message);

private:
    class GridEdit;

    void set_model(Model model, const QString& name);
    void set_grid(PorosityGrid grid);

    std::optional<OpenRock> scan_;
    std::optional<OpenRock> generated_;
    std::shared_ptr<const Model> model_;
    QString model_name_;
    PorosityGrid grid_;
    /// What the generated rock was made from.
    std::shared_ptr<const Model> source_model_;
    PorosityGrid source_grid_;
    QUndoStack edits_;
    /// Last, so that a running job is stopped before the rest goes.
    JobRunner jobs_;
};

} // namespace arenite::ui
