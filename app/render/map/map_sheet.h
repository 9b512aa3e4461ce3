#pragma once

#include <QPainter>
#include <QString>
#include <QStringList>
#include "app/render/map/sight_painter.h"
#include "app/render/paint/style.h"
#include "app/render/paint/text_painter.h"
#include "core/analysis/balance/scores.h"
#include "core/plan/plan.h"

namespace terrain {

/// What stands round the table in a picture.
enum class Margins : std::uint8_t {
  /// A slim caption, for a picture to post.
  Caption,
  /// The caption, under a table that has no lettering.
  BareCaption,
  /// The title, seed, square names, scores, north, scale and notes.
  Full,
  /// Nothing, and the table has no lettering either.
  None,
};

/// The map that is exported as a picture.
class MapSheet {
 public:
  MapSheet(Plan plan, Margins margins, Style style = Style::Colour, Overlay overlay = {});

  /// In inches of table, from the table's top left corner.
  [[nodiscard]] Box extent() const;

  /// Paints the sheet as large as fits, in the middle of `page`.
  void paint(QPainter& painter, const QRectF& page) const;

 private:
  /// The extent with so many lines under the map.
  [[nodiscard]] Box extent_with(qsizetype lines) const;
  /// The caption's lettering unit.
  [[nodiscard]] Inches caption_unit() const;
  /// The heading as it is lettered in the caption, and the room that it has there.
  [[nodiscard]] std::pair<Lettering, Inches> caption_heading() const;

  void paint_table(QPainter& painter) const;
  void paint_caption(QPainter& painter) const;
  void paint_heading(QPainter& painter) const;
  void paint_scores(QPainter& painter) const;

  void paint_notes(QPainter& painter) const;

  Plan plan_;
  Margins margins_;
  Style style_;
  Overlay overlay_;
  QColor ink_;
  Inches unit_;
  /// The player's title in lines, or in a caption whatever heading it has.
  QStringList title_;
  /// The lines under the map. A caption has only the options, and what its scenario lacks.
  QStringList notes_;
  /// The first so many of them warn of something.
  qsizetype warnings_ = 0;
};

}  // namespace terrain
