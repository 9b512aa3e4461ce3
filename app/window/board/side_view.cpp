#include "app/window/board/side_view.h"

#include <algorithm>
#include <array>

#include "app/render/paint/text_painter.h"
#include "app/window/kit/tr.h"

namespace terrain {
namespace {

Box corner_card(const QLineF& tape, const Box& view, Point reach) {
  const Box room = view.room_for(box_round({}, reach));
  const auto clearance = [&](Point centre) {
    const Point nearest = nearest_on_segment(from_qt(tape.p1()), from_qt(tape.p2()), centre);
    // Past this it is out of the way, and need not jump about.
    return std::min(distance(box_round(centre, reach).nearest(nearest), nearest), reach.y / 2);
  };
  const std::array<Point, 3> corners{{{room.right, room.bottom}, {room.right, room.top}, room.corner()}};
  return box_round(*std::ranges::max_element(corners, {}, clearance), reach);
}

QColor side_view_ink(const Piece& piece) {
  if (piece.traits.is_hill) return palette::kEarth;
  if (piece.traits.protection == Protection::Hard) return palette::kStone;
  return piece.traits.protection == Protection::Soft ? palette::kLeaf : palette::kSoil;
}

/// A piece that is seen through is faint, with a broken edge.
void paint_stretch(QPainter& painter, const Piece& piece, const Box& box) {
  const QPainterPath shape = box_path(box);
  fill_shape(painter, shape, palette::faded(side_view_ink(piece), piece.is_solid() ? 1 : 0.25));
  stroke_shape(painter, shape, QPen(palette::kQuietLettering, 1, piece.is_solid() ? Qt::SolidLine : Qt::DotLine));
}

void paint_model(QPainter& painter, Point eyes, double feet, double size) {
  const double head = std::clamp((feet - eyes.y) / 4, 0.14 * size, 0.24 * size);
  fill_shape(painter, polygon_path(Polygon{eyes, {eyes.x + (1.2 * head), feet}, {eyes.x - (1.2 * head), feet}}),
             palette::kNavy);
  paint_shape(painter, circle_path(eyes, head), palette::kNavy, round_pen(palette::kPaper, 1));
}

}  // namespace

QRectF paint_side_view(QPainter& painter, const LineOfSight& line, const Unit& unit, const QLineF& tape,
                       const QRectF& view, double size) {
  const PainterScope scope(painter);
  const Box card = corner_card(tape, from_qt(view).grown(-0.8 * size), Point{11.5, 3.9} * size);
  paint_shape(painter, box_path(card, 0.4 * size), palette::kPaper, round_pen(palette::kStone, 1));
  const Box plot{card.left + (1.4 * size), card.top + (2.3 * size), card.right - (1.4 * size), card.bottom - size};
  Inches highest = std::max({4.0, line.from_height + 0.5, line.to_height + 0.5});
  for (const LineOfSight::Stretch& stretch : line.stretches) highest = std::max(highest, stretch.top);
  // The end that is on the left of the board is on the left here.
  const auto place = [&](Inches along, Inches height) {
    const double share = tape.dx() < 0 ? 1 - (along / line.distance) : along / line.distance;
    return Point{plot.left + (share * plot.width()), plot.bottom - (plot.height() * height / highest)};
  };
  fill_shape(painter,
             box_path({plot.left - (0.7 * size), plot.bottom, plot.right + (0.7 * size), plot.bottom + (0.35 * size)}),
             palette::kGround);
  // The tallest go first, so that they hide no others.
  std::vector<LineOfSight::Stretch> stretches = line.stretches;
  std::ranges::sort(stretches, {}, [](const LineOfSight::Stretch& each) { return std::pair{-each.top, each.piece}; });
  for (const LineOfSight::Stretch& stretch : stretches) {
    if (stretch.top > stretch.bottom)
      paint_stretch(painter, *stretch.piece,
                    bounds(place(stretch.start, stretch.top), place(stretch.end, stretch.bottom)));
  }
  const Point start = place(0, line.from_height);
  const Point end = place(line.distance, line.to_height);
  const Point stop = between(start, end, line.blocked_at.value_or(line.distance) / line.distance);
  if (line.blocked_at) stroke_shape(painter, line_path(stop, end), QPen(palette::kBad, 1.5, Qt::DashLine));
  stroke_shape(painter, line_path(start, stop), round_pen(palette::kGood, 2));
  paint_model(painter, start, place(0, line.from_height - kEyeHeight).y, size);
  paint_model(painter, end, place(0, line.to_height - kEyeHeight).y, size);
  if (line.blocked_at) paint_stop(painter, stop, size);

  const Lettering words{Face::Plain, 0.85 * size, palette::kQuietLettering};
  const QString title = tr("From the side");
  const Point heading_place = card.corner() + (Point{0.7, 1.1} * size);
  paint_text(painter, title, heading_place, words, Qt::AlignLeft);
  const double room = card.width() - text_width(title, words) - (2.4 * size);
  const Piece* blocker = line.blocked_by;
  const QString note = blocker != nullptr ? tr("%1, %2 high")
                                                .arg(elided(printable(to_qt(blocker->name)), words, room - (6 * size)),
                                                     to_qt(unit.exact_text(blocker->traits.height)))
                                          : tr("Eyes at %1").arg(to_qt(unit.exact_text(kEyeHeight)));
  paint_text(painter, printable_line(note), {card.right - (0.7 * size), heading_place.y},
             {Face::Plain, words.size, blocker != nullptr ? palette::kBad : words.colour}, Qt::AlignRight);
  return to_qt(card);
}

void paint_stop(QPainter& painter, Point at, double size) {
  const double arm = 0.17 * size;
  paint_shape(painter, circle_path(at, 0.45 * size), palette::kBad, round_pen(palette::kPaper, 1.5));
  for (const double slant : {arm, -arm})
    stroke_shape(painter, line_path(at - Point{arm, slant}, at + Point{arm, slant}), round_pen(palette::kPaper, 1.5));
}

}  // namespace terrain
