#include "ui/number_box.h"

#include <cmath>

namespace arenite::ui {

void NumberBox::set_whole(std::uint64_t whole) {
    whole_ = whole;
    setValue(static_cast<double>(whole));
}

std::uint64_t NumberBox::whole() const {
    return static_cast<double>(whole_) == value()
               ? whole_
               : static_cast<std::uint64_t>(std::min(value(), 1.8e19));
}

void NumberBox::stepBy(int steps) {
    interpretText();
    if (is_unset() && steps > 0) {
        setValue(std::ceil(std::max(minimum(), 0.0) / singleStep()) * singleStep());
    } else {
        QDoubleSpinBox::stepBy(steps);
    }
}

QString NumberBox::textFromValue(double number) const {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return static_cast<double>(whole_) == number
               ? QString::number(whole_)
               : plain.toString(number, 'f', QLocale::FloatingPointShortest);
}

bool NumberBox::is_cleared(QString typed) const {
    return !specialValueText().isEmpty() && typed.remove(suffix().trimmed()).trimmed().isEmpty();
}

double NumberBox::valueFromText(const QString& typed) const {
    bool is_whole = false;
    const std::uint64_t digits = typed.toULongLong(&is_whole);
    whole_ = is_whole ? digits : whole_;
    return is_cleared(typed) ? minimum() : QDoubleSpinBox::valueFromText(typed);
}

QValidator::State NumberBox::validate(QString& typed, int& place) const {
    return is_cleared(typed) ? QValidator::Acceptable : QDoubleSpinBox::validate(typed, place);
}

} // namespace arenite::ui
