#pragma once

#include <QImage>
#include <QPainter>
#include <variant>

#include "app/render/paint/text_painter.h"
#include "core/analysis/sides/sides.h"

namespace terrain {

/// What two sides are compared by: a measure of the ground, or a count in their halves.
using SideTopic = std::variant<SideMeasure, Counted>;

/// The halves that the armies start in, where they face each other squarely across the table.
std::optional<BySide<Half>> halves_of(const BySide<Start>& starts, const Board& board);

/// A line in a side's style, so that colour need not tell them apart: solid for the first, and dotted for the second.
void stroke_for_side(QPainter& painter, const QPainterPath& line, std::size_t side, const QColor& colour, double width);

/// One comparison of the sides as it lies on the table, in inches. It may be made on any thread.
class SidePicture {
 public:
  SidePicture(const Board& board, const SideWalks& walks, const Sides& sides, SideTopic topic);

  /// A side's name or a figure. The view paints these, so that they read upright.
  struct Tag {
    QString text;
    std::size_t side = 0;
    Lettering lettering;
    Box box;

    void paint(QPainter& painter) const;
  };

  void paint(QPainter& painter) const;

  std::vector<Tag> tags;
  /// Each side's walks, and the outlines of what it has.
  BySide<std::vector<Polyline>> ways;
  BySide<std::vector<Polygon>> outlines;
  /// The ground that each side has. The second's is striped.
  QImage wash;

 private:
  [[nodiscard]] Tag tag_of(std::string_view text, std::size_t side) const;
  /// Puts tags one under another, at the first of these places where they hide least.
  void add_tags(std::vector<Tag> stack, const Polyline& places);
  void add_names();
  void add_walks(const Board& board, const SideWalks& walks);

  Box land_;
  Inches unit_;
  BySide<Start> starts_;
  /// What tags should keep off.
  std::vector<Box> taken_;
};

}  // namespace terrain
