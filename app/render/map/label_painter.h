#pragma once

#include <QPainter>
#include <QString>
#include <optional>
#include "app/render/paint/style.h"
#include "core/board/board.h"

namespace terrain {

/// A name, and under it the kind, which is what counts in play.
struct Label {
  QString name;
  QString kind;
  Box box;
  /// The sizes of their letters.
  Inches size = 1;
  Inches kind_size = 1;
  /// A square's label has the first and a loose piece's the second. A crossing's has neither.
  std::optional<Square> square;
  std::optional<Id> piece = std::nullopt;
};

/// A label around the origin, with smaller letters if it would be wider than `widest`.
Label measured(const QString& name, const QString& kind, Inches unit, Inches widest, Inches least_size);
/// One label on its own, around the origin.
Label label_of(const QString& name, const QString& kind, Inches size);
/// The label, which must still be around the origin, without its second line.
Label name_alone(Label label);
void paint_label(QPainter& painter, const Label& label, Style style = Style::Colour);

/// A square's value.
void paint_badge(QPainter& painter, const Box& box, int value, Style style = Style::Colour);

}  // namespace terrain
