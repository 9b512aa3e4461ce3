#include "app/render/map/piece_painter.h"

#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/paint/fast_paint.h"

namespace terrain {
namespace {

/// The outline around the origin, before the piece is turned.
Polygon unturned_outline(const Piece& piece) {
  constexpr Inches kRounding = 0.05;
  Polygon unturned = turned(moved(*piece.outline, piece.centre * -1), -piece.turn);
  const Box rough = bounds(unturned);
  // A strip that curves with a road need not fill the box of its size, and is drawn where it lies.
  const Inches misfit =
      std::max({std::abs(rough.width() - piece.width), std::abs(rough.height() - piece.depth), length(rough.centre())});
  if (misfit > kRounding) return unturned;
  // Rounding leaves a straight side a hair out of true, so the size is taken from the piece and not from its outline.
  for (Point& point : unturned) {
    point = {(point.x - rough.centre().x) * piece.width / std::max(rough.width(), 0.01),
             (point.y - rough.centre().y) * piece.depth / std::max(rough.height(), 0.01)};
  }
  return unturned;
}

Polygon footprint_of(const Crossing& crossing, Point centre, Degrees turn) {
  return art::plank(centre, crossing.width + art::kCrossingVerges, crossing.span + art::kCrossingLandings, turn);
}

}  // namespace

std::vector<std::reference_wrapper<const Piece>> in_painting_order(const Board& board) {
  std::vector<std::reference_wrapper<const Piece>> pieces;
  for (const bool gardens : {true, false}) {
    for (const Piece& piece : board.pieces) {
      if (piece.house().has_value() == gardens) pieces.emplace_back(piece);
    }
  }
  return pieces;
}

Polygon entrance_mark(const Piece& piece) {
  if (!piece.entrance) return {};
  const Degrees faces = piece.entrance->faces;
  const Point out = heading(faces);
  const Polygon& walls = *piece.outline;
  Point door = piece.centre;
  for (std::size_t i = 0; i < walls.size(); ++i) {
    const Point far = piece.centre + out * (piece.width + piece.depth);
    door = intersection(piece.centre, far, walls[i], walls[(i + 1) % walls.size()]).value_or(door);
  }
  const Point side = heading(faces + 90) * 0.48;
  return {door - out * 0.1 - side, door + out * 0.58, door - out * 0.1 + side};
}

void paint_entrance(QPainter& painter, const Piece& piece, Style style) {
  if (!piece.entrance) return;
  const QPainterPath mark = polygon_path(entrance_mark(piece));
  stroke_shape(painter, mark, round_pen(style == Style::Line ? palette::kPaper : palette::kHalo, 0.2));
  fill_shape(painter, mark, in_style(palette::kLettering, style));
}

void paint_piece(QPainter& painter, const Piece& piece) {
  if (!could_show(painter, to_qt(bounds(*piece.outline).grown(kArtOverhang)))) return;
  art::illustrate(piece.art.empty() ? piece.type : piece.art,
                  {painter, piece.centre, piece.turn, piece.look_seed, unturned_outline(piece)});
  paint_entrance(painter, piece, Style::Colour);
  if (piece.crowded) stroke_dashed(painter, polygon_path(*piece.outline), {palette::kBad, 0.14, 0.4, 0.3});
}

void paint_crossing(QPainter& painter, const Crossing& crossing) {
  const auto look = static_cast<LookSeed>(std::abs(crossing.centre.x * 100));
  art::illustrate(crossing.kind, {painter, crossing.centre, crossing.direction, look, footprint_of(crossing, {}, 0)});
}

Polygon outline_of(const Crossing& crossing) { return footprint_of(crossing, crossing.centre, crossing.direction); }

}  // namespace terrain
