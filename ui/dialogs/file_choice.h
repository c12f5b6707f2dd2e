#pragma once

#include "base/files.h"

#include <QWidget>
#include <functional>

namespace arenite::ui {

using FileAction = std::function<void(const Path&)>;

// These ask without blocking, and start in the folder that was used last. Filters are as in
// "TIFF stack (*.tif *.tiff);;HDF5 (*.h5)".

void choose_input(QWidget* parent, const QString& title, const QString& filters,
                  const FileAction& act);
void choose_folder(QWidget* parent, const QString& title, const FileAction& act);
/// A name that is typed without an extension gets the first of its filter.
void choose_output(QWidget* parent, const QString& title, const QString& filters,
                   const std::string& suggestion, const FileAction& act);

inline constexpr const char* volume_output_filters =
    "TIFF stack (*.tif *.tiff);;MetaImage for pnextract (*.mhd);;VTK image (*.vti);;HDF5 "
    "(*.h5);;NumPy array (*.npy)";

} // namespace arenite::ui
