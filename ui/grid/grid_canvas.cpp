#include "ui/grid/grid_canvas.h"

#include "base/errors.h"
#include "ui/figures/figure_dialog.h"
#include "ui/views/captions.h"
#include "ui/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QMouseEvent>

namespace arenite::ui {

GridCanvas::GridCanvas()
    : typed_(named(new QLineEdit(this), "typed_value",
                   tr("The value of the selected cells. Enter sets it."))) {
    named(this, "grid_canvas",
          tr("Drag to paint or select; Shift selects with any tool. Type a value for the "
             "selection, or paste cells from a spreadsheet. Hatched cells are locked. A cell with "
             "an orange corner is outside the model's range."));
    setMinimumSize(180, 180);
    setMouseTracking(true);
    add_figure_menu(this);
    setFocusPolicy(Qt::StrongFocus);
    typed_->hide();
    connect(typed_, &QLineEdit::returnPressed, this, [this] {
        attempt(this, [this] {
            Q_EMIT edited(tr("type a value"),
                          filled(grid_, selection(),
                                 parse_cells(typed_->text().toStdString(), property_)[0],
                                 property_));
        });
        setFocus();
    });
    connect(typed_, &QLineEdit::editingFinished, typed_, &QWidget::hide);
}

void GridCanvas::show_grid(const Grid& grid, const CellProperty& property, const ColourScale& scale,
                           const CellStatistics& seen) {
    if (before_stroke_ != grid) { // or else a stroke goes on
        before_stroke_.reset();
        if (std::exchange(grid_, grid).porosity.shape() != shape()) {
            anchor_ = {};
            select({});
        }
    }
    scale_ = scale;
    property_ = property;
    seen_ = seen;
    show_slice(plane_.normal, slice_);
}

void GridCanvas::show_slice(Axis normal, Index slice) {
    plane_ = {normal};
    slice_ = std::min(slice, shape()[normal] - 1);
    update();
}

void GridCanvas::set_tool(const std::optional<Dab>& brush, bool deep) {
    brush_ = brush;
    deep_ = deep;
    setCursor(brush ? Qt::CrossCursor : Qt::ArrowCursor);
}

Box GridCanvas::selection() const {
    return selection_.value_or(Box{{}, shape()});
}

void GridCanvas::select(const std::optional<Box>& box) {
    selection_ = box;
    update();
    Q_EMIT selection_changed();
}

void GridCanvas::select_to(Point cell) {
    anchor_[plane_.normal] = slice_;
    Box box = box_between(anchor_, cell);
    if (deep_) {
        box.begin[plane_.normal] = 0;
        box.end[plane_.normal] = shape()[plane_.normal];
    }
    select(box);
}

QRectF GridCanvas::frame() const {
    const int caption = fontMetrics().height() + 2 * caption_margin;
    return plane_.fit(shape(), rect().adjusted(caption_margin, caption, -caption_margin, -caption));
}

void GridCanvas::paint_cell(QPainter& painter, Point cell) const {
    const QRectF square = square_of(cell);
    const double value = value_of(cell);
    const QColor colour = scale_.colour(value);
    const QColor ink = qGray(colour.rgb()) > 140 ? Qt::black : Qt::white;
    painter.fillRect(square.width() > 8 ? square.adjusted(0, 0, -1, -1) : square, colour);
    if (grid_.locked[cell] != 0) {
        painter.fillRect(square, QBrush(ink, Qt::BDiagPattern));
    }
    if (!seen_.covers(grid_.porosity, cell)) {
        const double side = square.width() * 0.35;
        painter.setPen(Qt::white);
        painter.setBrush(colours::gas);
        painter.drawPolygon(QPolygonF{square.topLeft(), square.topLeft() + QPointF(side, 0),
                                      square.topLeft() + QPointF(0, side)});
    }
    if (square.width() > fontMetrics().horizontalAdvance("0.000")) {
        const QString digits = QString::number(value, 'f',
                                               property_.whole         ? 0
                                               : property_.highest > 1 ? 2
                                                                       : 3);
        painter.fillRect(painter.boundingRect(square, Qt::AlignCenter, digits), colour);
        painter.setPen(ink);
        painter.drawText(square, Qt::AlignCenter, digits);
    }
}

void GridCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setBackground(ground_of(this));
    painter.fillRect(rect(), painter.background());
    for_each_point(Box{plane_.point(slice_, 0, 0),
                       plane_.point(slice_ + 1, shape()[plane_.right()], shape()[plane_.down()])},
                   [&](Point cell) { paint_cell(painter, cell); });
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    if (selection_) {
        const bool here =
            slice_ >= selection_->begin[plane_.normal] && slice_ < selection_->end[plane_.normal];
        for (const QPen& pen :
             {QPen(Qt::black, 4), QPen(Qt::white, 2, here ? Qt::SolidLine : Qt::DotLine)}) {
            painter.setPen(pen);
            painter.drawRect(plane_.rectangle_of(*selection_, frame(), shape()));
        }
    }
    if (pointer_) {
        const Point cell = cell_under(*pointer_);
        if (brush_) {
            painter.setPen(QPen(Qt::white, 1.5));
            painter.drawEllipse(*pointer_, brush_->radius * square_of(cell).width(),
                                brush_->radius * square_of(cell).width());
        }
        paint_caption(painter, rect(), Qt::AlignBottom | Qt::AlignLeft,
                      tr("z %1, y %2, x %3: %4")
                          .arg(cell.z)
                          .arg(cell.y)
                          .arg(cell.x)
                          .arg(figure(value_of(cell), 4)));
    }
    paint_caption(painter, rect(), Qt::AlignTop | Qt::AlignLeft,
                  QString("%1 = %2").arg(name(plane_.normal)).arg(slice_));
    paint_caption(painter, rect(), Qt::AlignTop | Qt::AlignRight,
                  QString("%1 →  %2 ↓").arg(name(plane_.right()), name(plane_.down())));
}

void GridCanvas::paint_along(QPointF from, QPointF to) {
    if (!brush_ || !before_stroke_) {
        return;
    }
    const double side = square_of({}).width();
    const int dabs = static_cast<int>(QLineF(from, to).length() / side * 4) + 1;
    for (int step = 1; step <= dabs; ++step) {
        const QPointF at = (QLineF(from, to).pointAt(1.0 * step / dabs) - frame().topLeft()) / side;
        Dab dab = *brush_;
        dab.normal = plane_.normal;
        dab.centre[plane_.normal] = static_cast<double>(slice_) + 0.5;
        dab.centre[plane_.right()] = at.x();
        dab.centre[plane_.down()] = at.y();
        paint(grid_.*property_.values, *before_stroke_, dab, property_);
    }
    Q_EMIT painting(grid_);
}

void GridCanvas::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    pointer_ = event->position();
    anchor_ = cell_under(event->position());
    if (brush_ && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        before_stroke_ = grid_;
    }
    mouseMoveEvent(event);
}

void GridCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF last = std::exchange(pointer_, event->position()).value_or(event->position());
    if (before_stroke_) {
        paint_along(last, event->position());
    } else if (event->buttons().testFlag(Qt::LeftButton)) {
        select_to(cell_under(event->position()));
    }
    update();
}

void GridCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(before_stroke_, {})) {
        Q_EMIT edited(tr("paint"), Grid(grid_));
    }
}

void GridCanvas::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void GridCanvas::copy() const {
    const Box box = selection();
    QString table;
    for (Index row = box.begin[plane_.down()]; row < box.end[plane_.down()]; ++row) {
        for (Index column = box.begin[plane_.right()]; column < box.end[plane_.right()]; ++column) {
            table += QString::number(value_of(plane_.point(slice_, column, row)), 'g',
                                     QLocale::FloatingPointShortest) +
                     '\t';
        }
        table.back() = '\n';
    }
    QApplication::clipboard()->setText(table);
}

void GridCanvas::paste() {
    const PorosityGrid table =
        parse_cells(QApplication::clipboard()->text().toStdString(), property_);
    PorosityGrid part(plane_.point(1, table.shape().x, table.shape().y));
    for_each_point(table.shape(), [&](Point at) { part[plane_.point(0, at.x, at.y)] = table[at]; });
    Point corner = selection().begin;
    corner[plane_.normal] = slice_;
    const Box box{corner, corner + part.shape()};
    if (grown(box, 0, shape()) != box) {
        throw InputError(
            "The {} rows and {} columns do not fit the slice from the selected cell on.",
            table.shape().y, table.shape().x);
    }
    Q_EMIT edited(tr("paste"), overlaid(grid_, corner, part, property_));
    select(box);
}

void GridCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->matches(QKeySequence::Copy)) {
        copy();
    } else if (event->matches(QKeySequence::Paste)) {
        attempt(this, [this] { paste(); });
    } else if (event->matches(QKeySequence::SelectAll) || key == Qt::Key_Escape) {
        typed_->hide();
        setFocus();
        select(key == Qt::Key_Escape ? std::nullopt : std::optional(Box{{}, shape()}));
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        anchor_[key == Qt::Key_Left || key == Qt::Key_Right ? plane_.right() : plane_.down()] +=
            key <= Qt::Key_Up ? -1 : 1;
        anchor_[plane_.normal] = slice_;
        anchor_ = nearest_within(anchor_, shape());
        select_to(anchor_);
    } else if (selection_ && event->text().size() == 1 &&
               QString("0123456789.,").contains(event->text())) {
        QRect box(0, 0, 5 * fontMetrics().height(), typed_->sizeHint().height());
        box.moveCenter(plane_.rectangle_of(*selection_, frame(), shape()).center().toPoint());
        typed_->setGeometry(box);
        typed_->setText(event->text());
        typed_->show();
        typed_->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace arenite::ui
