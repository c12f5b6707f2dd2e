#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace arenite::ui {

enum class FileKind : std::uint8_t { volume, model, grid, table };

using FileAction = std::function<void(const QString&)>;

/// These return at once, and call `act` when the user has chosen.
void choose_input(QWidget* parent, const QString& title, FileKind kind, const FileAction& act);
void choose_output(QWidget* parent, const QString& title, FileKind kind, const QString& suggestion,
                   const FileAction& act);

} // namespace arenite::ui
