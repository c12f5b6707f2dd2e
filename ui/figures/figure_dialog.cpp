#include "ui/figures/figure_dialog.h"
#include "ui/dialogs/file_choice.h"
#include "ui/figures/movie_writer.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>
#include <QVBoxLayout>

namespace arenite::ui {
namespace {

/// Those of a view and of the widgets around it, the outermost first.
std::vector<Motion> motions_around(QWidget* view) {
    std::vector<Motion> motions;
    for (QWidget* widget = view; widget != nullptr; widget = widget->parentWidget()) {
        if (auto* animated = dynamic_cast<Animated*>(widget)) {
            motions.insert(motions.begin(), animated->motion());
        }
    }
    return motions;
}

class CornerButton : public QToolButton {
public:
    explicit CornerButton(QWidget* view) : QToolButton(view) {
        setText("⋯");
        setFixedSize(fontMetrics().height() + 6, fontMetrics().height());
        view->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*view*/, QEvent* event) override {
        if (event->type() == QEvent::Resize) {
            move(parentWidget()->width() - width(), parentWidget()->height() - height());
            raise();
        }
        return false;
    }
};

} // namespace

FigureDialog::FigureDialog(QWidget* view, Kind kind)
    : QDialog(view->window()), kind_(kind),
      progress_(named(new QProgressBar, "figure_progress", tr("How much is drawn"))) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(kind == Kind::figure ? tr("Figure") : tr("Movie"));
    setMinimumWidth(24 * fontMetrics().height());
    group_ = controls_->choice(
        {"figure_of", tr("Shows"), tr("This view alone, or those around it too")});
    for (QWidget* widget = view; widget != nullptr; widget = widget->parentWidget()) {
        if (widget == view || (!figure_name(widget).isEmpty() &&
                               drawables_in(widget).size() > drawables_in(groups_.back()).size())) {
            groups_.emplace_back(widget);
            group_->addItem(figure_name(widget).isEmpty() ? tr("This view") : figure_name(widget));
        }
    }
    const QSettings kept;
    size_.dpi = std::clamp(kept.value("figure_dpi", size_.dpi).toDouble(), 50.0, 2400.0);
    white_ = kept.value("figure_white", white_).toBool();
    const Parameter white(&white_, "white", "On white",
                          "Draw on white, whatever the window's theme.");
    std::vector<Button> buttons;
    if (kind == Kind::figure) {
        form_ = controls_->add(new ParameterForm(joined({parameters(size_), {white}}), "figure_"));
        pixels_ = controls_->note("figure_pixels");
        const auto choose = [this] {
            const auto* alone = dynamic_cast<Drawable*>(group());
            choose_output(this, tr("Save the figure"),
                          tr("PNG picture (*.png);;SVG drawing (*.svg);;PDF document (*.pdf)") +
                              (alone != nullptr && !alone->csv().empty() ? tr(";;CSV table (*.csv)")
                                                                         : QString()),
                          alone != nullptr ? group()->objectName().toStdString() : "figure",
                          [this](const Path& path) { save(path); });
        };
        buttons = {{{"save_figure", tr("Save…"),
                     tr("Write it as PNG, SVG or PDF, or a plot's numbers as CSV")},
                    choose,
                    true},
                   {{"copy_figure", tr("Copy"), tr("Put it on the clipboard, as a picture")},
                    [this] { copy(); }}};
    } else {
        motions_ = motions_around(view);
        motion_ = controls_->choice({"movie_of", tr("Motion"), tr("What moves")});
        for (const Motion& motion : motions_) {
            motion_->addItem(motion.name);
        }
        form_ = controls_->add(new ParameterForm(
            {Parameter(&movie_width_, "width", "Width", "The width of the movie.")
                 .in("pixels")
                 .from(160, 3840, 80),
             Parameter(&movie_height_, "height", "Height", "The height of the movie.")
                 .in("pixels")
                 .from(160, 2160, 80),
             Parameter(&seconds_, "seconds", "Length", "How long the movie plays.")
                 .in("s")
                 .from(0.2, 120),
             white},
            "movie_"));
        buttons = {{{"save_movie", tr("Save…"), tr("Write it as MP4")},
                    [this] {
                        choose_output(this, tr("Save the movie"), tr("MP4 movie (*.mp4)"), "movie",
                                      [this](const Path& path) { record(path); });
                    },
                    true}};
    }
    controls_->buttons(buttons);

    auto* column = new QVBoxLayout(this);
    column->addWidget(controls_);
    column->addWidget(progress_);
    column->addWidget(make_button({{"cancel_figure", tr("Cancel"), tr("Close, and write nothing")},
                                   [this] { reject(); }}),
                      0, Qt::AlignRight);
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
    const auto show_pixels = [this] {
        if (const QSize pixels = size_.pixels(size_.dpi); pixels_ != nullptr) {
            set_note(pixels_, tr("%1 × %2 pixels").arg(pixels.width()).arg(pixels.height()));
        }
    };
    connect(group_, &QComboBox::currentIndexChanged, this, &FigureDialog::fit_to_group);
    connect(group_, &QComboBox::currentIndexChanged, this, show_pixels);
    connect(form_, &Form::changed, this, show_pixels);
    connect(&pulse_, &QTimer::timeout, this, &FigureDialog::take_stroke);
    connect(&writing_, &JobQueue::failed, this, [this](const QString&, const QString& reason) {
        set_busy(false);
        tell(this, tr("The file was not written."), reason);
    });
    fit_to_group();
    show_pixels();
    set_busy(false);
}

QWidget* FigureDialog::group() const {
    QWidget* chosen = groups_.at(group_->currentIndex());
    if (chosen == nullptr || drawables_in(chosen).empty()) {
        throw InputError("The view is no longer shown.");
    }
    return chosen;
}

void FigureDialog::fit_to_group() {
    if (QWidget* chosen = groups_.at(group_->currentIndex());
        chosen != nullptr && !drawables_in(chosen).empty()) {
        const QSizeF shape =
            QSizeF(size_on_screen(chosen))
                .scaled(drawables_in(chosen).size() > 1 ? QSizeF(240, 240) : QSizeF(140, 200),
                        Qt::KeepAspectRatio);
        size_.width_mm = std::max(std::round(shape.width()), 60.0);
        size_.height_mm = std::max(std::round(shape.height()), 60.0);
        form_->show_values();
    }
}

void FigureDialog::set_busy(bool busy) {
    controls_->setEnabled(!busy);
    progress_->setVisible(busy);
}

void FigureDialog::done(int result) {
    pulse_.stop();
    writing_.stop_all();
    strokes_.clear();
    finished_ = {};
    for (const Motion& motion : motions_) {
        motion.restore();
    }
    if (result == Accepted) {
        QSettings().setValue("figure_dpi", size_.dpi);
        QSettings().setValue("figure_white", white_);
    }
    QDialog::done(result);
}

void FigureDialog::draw(const std::string& format, const SheetSize& size,
                        std::pair<double, double> share, const Finished& finished) {
    sheet_ = std::make_shared<Sheet>(format, size, logicalDpiX());
    strokes_ = strokes_of(group(), size.pixels(logicalDpiX()), {white_, size.dpi / logicalDpiX()});
    next_stroke_ = 0;
    share_ = share;
    finished_ = finished;
    set_busy(true);
    pulse_.start();
}

void FigureDialog::take_stroke() {
    progress_->setValue(qRound(
        100 * std::lerp(share_.first, share_.second,
                        static_cast<double>(next_stroke_) / static_cast<double>(strokes_.size()))));
    if (next_stroke_ < strokes_.size()) {
        strokes_[next_stroke_++](sheet_->painter());
        return;
    }
    pulse_.stop();
    strokes_.clear();
    std::exchange(finished_, {})(std::exchange(sheet_, {}));
}

void FigureDialog::write(const std::function<void()>& work, const Completion& then) {
    set_busy(true);
    writing_.add({tr("Writing"), Lane::files, [work, then](const Job&) {
                      work();
                      return then;
                  }});
}

void FigureDialog::copy() {
    draw(".png", size_, {0, 1}, [this](const std::shared_ptr<Sheet>& sheet) {
        QApplication::clipboard()->setImage(sheet->finish());
        accept();
    });
}

void FigureDialog::save(const Path& path) {
    require_writable(path);
    const auto* alone = dynamic_cast<Drawable*>(group());
    if (const std::string numbers = alone != nullptr ? alone->csv() : "";
        extension_of(path) == ".csv" && !numbers.empty()) {
        write([path, numbers] { write_file(path, numbers); }, [this] { accept(); });
        return;
    }
    draw(extension_of(path), size_, {0, 0.9}, [this, path](const std::shared_ptr<Sheet>& sheet) {
        sheet->finish();
        write([path, sheet] { write_file(path, sheet->bytes()); }, [this] { accept(); });
    });
}

void FigureDialog::record(const Path& path) {
    movie_width_ -= movie_width_ % 2;
    movie_height_ -= movie_height_ % 2;
    record_frame(std::make_shared<MovieWriter>(
                     path, QSize(static_cast<int>(movie_width_), static_cast<int>(movie_height_))),
                 0);
}

void FigureDialog::record_frame(const std::shared_ptr<MovieWriter>& movie, int frame) {
    const double frames = std::round(seconds_ * MovieWriter::frames_a_second);
    if (frame >= frames) {
        write([movie] { movie->finish(); }, [this] { accept(); });
        return;
    }
    // Words are as large in the frame as they would be in a window that is 640 pixels high.
    const double dpi = logicalDpiX() * std::max(static_cast<double>(movie_height_) / 640, 1.0);
    const SheetSize size{static_cast<double>(movie_width_) / dpi * 25.4,
                         static_cast<double>(movie_height_) / dpi * 25.4, dpi};
    motions_.at(motion_->currentIndex()).go_to(frame / (frames - 1));
    draw(".png", size, {frame / frames, (frame + 1) / frames},
         [this, movie, frame](const std::shared_ptr<Sheet>& sheet) {
             write([movie, picture = sheet->finish()] { movie->add(picture); },
                   [this, movie, frame] {
                       set_busy(false);
                       attempt(this, [&] { record_frame(movie, frame + 1); });
                   });
         });
}

QMenu* add_figure_menu(QWidget* view) {
    auto* menu = new QMenu(view);
    menu->addAction(QObject::tr("Save or copy as a figure…"), view,
                    [view] { (new FigureDialog(view, FigureDialog::Kind::figure))->open(); })
        ->setObjectName("export_figure");
    QAction* movie = menu->addAction(QObject::tr("Save a movie…"), view, [view] {
        if (!motions_around(view).empty()) {
            (new FigureDialog(view, FigureDialog::Kind::movie))->open();
        }
    });
    movie->setObjectName("export_movie");
    QObject::connect(menu, &QMenu::aboutToShow, view,
                     [view, movie] { movie->setVisible(!motions_around(view).empty()); });
    auto* button = named(new CornerButton(view), "figure_menu",
                         QObject::tr("Save or copy this view, or set it"));
    QObject::connect(button, &QToolButton::clicked, menu,
                     [=] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return menu;
}

} // namespace arenite::ui
