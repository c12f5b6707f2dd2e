#pragma once

#include "ui/figures/drawable.h"
#include "ui/figures/sheet.h"
#include "ui/jobs/job_queue.h"
#include "ui/parameter_form.h"

#include <QDialog>
#include <QPointer>
#include <QTimer>

class QProgressBar;

namespace arenite::ui {

class MovieWriter;

/// Saves or copies a view, or a group around it, as a figure or as a movie. It stays open while it
/// draws, so that the view does not change meanwhile.
class FigureDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { figure, movie };

    FigureDialog(QWidget* view, Kind kind);

    void done(int result) override;

private:
    using Finished = std::function<void(const std::shared_ptr<Sheet>&)>;

    [[nodiscard]] QWidget* group() const;
    void fit_to_group();
    void copy();
    void save(const Path& path);
    void record(const Path& path);
    void record_frame(const std::shared_ptr<MovieWriter>& movie, int frame);
    /// `share` is the part of the progress bar that it fills.
    void draw(const std::string& format, const SheetSize& size, std::pair<double, double> share,
              const Finished& finished);
    void take_stroke();
    void write(const std::function<void()>& work, const Completion& then);
    void set_busy(bool busy);

    Kind kind_;
    std::vector<QPointer<QWidget>> groups_;
    std::vector<Motion> motions_;
    SheetSize size_;
    Index movie_width_ = 1280;
    Index movie_height_ = 720;
    double seconds_ = 6;
    bool white_ = true;

    Form* controls_ = new Form;
    QComboBox* group_ = nullptr;
    QComboBox* motion_ = nullptr;
    ParameterForm* form_ = nullptr;
    QLabel* pixels_ = nullptr;
    QProgressBar* progress_;

    std::shared_ptr<Sheet> sheet_;
    Strokes strokes_;
    std::size_t next_stroke_ = 0;
    std::pair<double, double> share_;
    Finished finished_;
    QTimer pulse_;
    JobQueue writing_;
};

/// Puts a button in the view's corner, with a menu for figures and movies, to which it may add.
QMenu* add_figure_menu(QWidget* view);

} // namespace arenite::ui
