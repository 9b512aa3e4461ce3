#pragma once

#include <QPainter>
#include <QString>
#include <QStringList>
#include "app/render/map/sight_painter.h"
#include "app/render/paint/style.h"
#include "core/analysis/balance/scores.h"
#include "core/plan/plan.h"

namespace terrain {

/// The map that is exported as a picture: the board with its title, seed, square names, scores, north and scale.
class MapSheet {
 public:
  /// A bare sheet is the table alone, edge to edge.
  MapSheet(Plan plan, bool bare, Style style = Style::Colour, Overlay overlay = {});

  /// In inches of table, from the table's top left corner.
  [[nodiscard]] Box extent() const;

  /// Paints the sheet as large as fits, in the middle of `page`.
  void paint(QPainter& painter, const QRectF& page) const;

 private:
  void paint_heading(QPainter& painter) const;
  void paint_scores(QPainter& painter) const;

  void paint_notes(QPainter& painter) const;

  Plan plan_;
  bool bare_;
  Style style_;
  Overlay overlay_;
  QColor ink_;
  Inches unit_;
  /// The lines under the map: the player's notes, the rule set's effects, and how to read it.
  QStringList notes_;
};

}  // namespace terrain
