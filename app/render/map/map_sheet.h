#pragma once

#include "app/render/map/sight_painter.h"
#include "app/render/paint/text_painter.h"
#include "core/play/advice/status.h"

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
  /// The heading as it is lettered in the caption, and the room that it has there.
  [[nodiscard]] std::pair<Lettering, Inches> caption_heading() const;
  /// Its size is in lettering units.
  [[nodiscard]] Lettering lettering(Face face, double size, const QColor& colour = palette::kLettering) const {
    return set_in(face, size * unit_, style_, colour);
  }

  void paint_table(QPainter& painter) const;
  void paint_caption(QPainter& painter) const;
  void paint_heading(QPainter& painter) const;
  void paint_scores(QPainter& painter) const;
  void paint_verdicts(QPainter& painter) const;
  void paint_notes(QPainter& painter) const;

  Plan plan_;
  /// Only full margins have one.
  PlanStatus status_;
  Margins margins_;
  Style style_;
  Overlay overlay_;
  /// The lettering unit, which is smaller in the caption of a narrow table.
  Inches unit_;
  /// The player's title in lines, or in a caption whatever heading it has.
  QStringList title_;
  /// The lines under the map. A caption has only the options, and what its scenario lacks.
  QStringList notes_;
  /// The first so many of them warn of something.
  qsizetype warnings_ = 0;
};

}  // namespace terrain
