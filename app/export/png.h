#pragma once

#include <QByteArray>
#include <QImage>

namespace terrain {

/// An RGB PNG of an RGB32 image, with its scale and its texts. Qt's own writer tries five filters on every row, and
/// takes three times as long. Throws FileError.
QByteArray png_bytes(const QImage& image);

}  // namespace terrain
