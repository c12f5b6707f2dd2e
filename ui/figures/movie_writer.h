#pragma once

#include "base/files.h"

#include <QImage>

namespace arenite::ui {

/// H.264 in MP4, which slides and browsers play. The file appears when it is finished.
class MovieWriter {
public:
    static constexpr int frames_a_second = 25;

    /// The sides must be even. Throws InputError if the file cannot be written.
    MovieWriter(const Path& path, QSize size);
    ~MovieWriter();

    /// Of that size, as QImage::Format_RGB32.
    void add(const QImage& frame);
    void finish();

private:
    struct Stream;

    AtomicFile file_;
    std::unique_ptr<Stream> stream_;
};

} // namespace arenite::ui
