#pragma once

#include <QPainter>
#include <QString>

#include <QStringList>
#include "core/balance/scores.h"
#include "core/plan/plan.h"

namespace terrain {

/// "✓", "!" or "✕", so that a verdict never rests on colour alone.
QString sign_of(Verdict verdict);

/// The map that is exported and printed: the board with its title, seed, square names, scores, north and scale.
class MapSheet {
 public:
  /// A bare sheet is the table alone, edge to edge.
  MapSheet(Plan plan, bool bare);

  /// In inches of table, from the table's top left corner.
  [[nodiscard]] Box extent() const;
  [[nodiscard]] QString title() const;
  /// Paints the sheet as large as fits, in the middle of `page`.
  void paint(QPainter& painter, const QRectF& page) const;

 private:
  void paint_heading(QPainter& painter) const;
  void paint_scores(QPainter& painter) const;
  void paint_north(QPainter& painter) const;
  void paint_scale(QPainter& painter) const;
  void paint_notes(QPainter& painter) const;

  Plan plan_;
  bool bare_;
  Inches unit_;
  /// The lines under the map: the rule set's effects, and how to read it.
  QStringList notes_;
};

}  // namespace terrain
