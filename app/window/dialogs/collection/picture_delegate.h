#pragma once

#include <QStyledItemDelegate>

namespace terrain {

/// The role in which a picture's cell holds the id of the picture that its row is drawn as.
inline constexpr int kDrawnAsRole = Qt::UserRole + 1;

/// For the cell that shows what a row of a collection is drawn as, and offers every other picture. Its text is the
/// player's pick, and is empty while the program picks.
QStyledItemDelegate* new_picture_delegate(QObject* parent);

}  // namespace terrain
