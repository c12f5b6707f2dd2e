#pragma once

#include "ui/widgets.h"

#include <QStackedLayout>

namespace arenite::ui {

/// Shows its content, or while there is nothing to show, what to do next.
class Placeholder : public QWidget {
public:
    explicit Placeholder(QWidget* content)
        : hint_(plain_label()), stack_(new QStackedLayout(this)) {
        hint_->setObjectName("hint");
        hint_->setAlignment(Qt::AlignCenter);
        hint_->setMargin(40);
        hint_->setAutoFillBackground(true);
        hint_->setBackgroundRole(QPalette::Base);
        hint_->setForegroundRole(QPalette::PlaceholderText);
        stack_->addWidget(hint_);
        stack_->addWidget(content);
    }

    /// No words show the content.
    void hint(const QString& words) {
        hint_->setText(words);
        stack_->setCurrentIndex(words.isEmpty() ? 1 : 0);
    }

    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

private:
    QLabel* hint_;
    QStackedLayout* stack_;
};

} // namespace arenite::ui
