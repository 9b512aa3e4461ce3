#pragma once

#include <QImage>
#include <QWidget>
#include <optional>

namespace terrain {

/// Has players turn the picture and mark the table in it, and returns that part. There is none if they cancel.
std::optional<QImage> ask_for_table_in(const QImage& picture, QWidget& window);

}  // namespace terrain
