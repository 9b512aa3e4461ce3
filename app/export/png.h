#pragma once

#include <QByteArray>
#include <QImage>
#include <functional>
#include <string_view>

namespace terrain {

/// An RGB PNG of an RGB32 image, with its scale and its texts. Qt's own writer tries five filters on every row, and
/// takes about three times as long. `await_row` is called before each row is read, for an image that is still being
/// painted. Throws FileError.
QByteArray png_bytes(const QImage& image, const std::function<void(int)>& await_row = {});

/// The text with this key, or nothing. Throws FileError, which starts with `source`, for
/// texts that would unpack to far more than a plan may hold.
QByteArray text_in_png(const QByteArray& png, std::string_view key, std::string_view source);

}  // namespace terrain
