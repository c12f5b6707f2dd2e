#pragma once

#include <QDoubleSpinBox>
#include <QWheelEvent>

namespace arenite::ui {

/// Scrolling a form must not change the fields that pass under the pointer.
template <typename Widget>
class IgnoringWheel : public Widget {
public:
    IgnoringWheel() {
        this->setFocusPolicy(Qt::StrongFocus);
        this->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (this->hasFocus()) {
            Widget::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

/// Shows a number with the digits that it has. While it has a special text, its minimum stands for
/// no value, and so does an emptied field.
class NumberBox : public IgnoringWheel<QDoubleSpinBox> {
public:
    NumberBox() { setKeyboardTracking(false); }

    [[nodiscard]] bool is_unset() const {
        return !specialValueText().isEmpty() && value() == minimum();
    }
    /// A seed may have more digits than a double holds.
    void set_whole(std::uint64_t whole);
    [[nodiscard]] std::uint64_t whole() const;

    void stepBy(int steps) override;

protected:
    [[nodiscard]] QString textFromValue(double number) const override;
    [[nodiscard]] double valueFromText(const QString& typed) const override;
    QValidator::State validate(QString& typed, int& place) const override;

private:
    [[nodiscard]] bool is_cleared(QString typed) const;

    /// The last that was set or typed.
    mutable std::uint64_t whole_ = 0;
};

} // namespace arenite::ui
