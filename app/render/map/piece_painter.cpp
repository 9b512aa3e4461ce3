#include "app/render/map/piece_painter.h"

#include <algorithm>

#include "app/render/art/illustrations.h"
#include "app/render/paint/fast_paint.h"
#include "core/placement/placer/obstacles.h"
#include "core/placement/placer/outline.h"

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
  const auto height_of = [](const Piece& piece) {
    if (piece.entrance || piece.hill()) return 2;
    return piece.blocks_sight || piece.kind == kScatter ? 1 : 0;
  };
  for (const int height : {0, 1, 2})
    std::ranges::copy_if(board.pieces, std::back_inserter(pieces),
                         [&](const Piece& piece) { return height_of(piece) == height; });
  return pieces;
}

Polygon entrance_mark(const Piece& piece) {
  if (!piece.entrance) return {};
  const Degrees faces = piece.entrance->faces;
  const Point out = heading(faces);
  const Point door = door_of(piece);
  const Point side = heading(faces + 90) * 0.34;
  return {door + out * 0.08 - side, door + out * 0.6, door + out * 0.08 + side};
}

void paint_entrance(QPainter& painter, const Piece& piece, Style style) {
  if (!piece.entrance) return;
  const QPainterPath mark = polygon_path(entrance_mark(piece));
  stroke_shape(painter, mark, style == Style::Line ? round_pen(palette::kPaper, 0.2) : round_pen(palette::kLine, 0.1));
  fill_shape(painter, mark, style == Style::Line ? Qt::black : palette::kPaper);
}

void paint_piece(QPainter& painter, const Piece& piece, const Box& table) {
  if (!could_show(painter, to_qt(bounds(*piece.outline).grown(kArtOverhang)))) return;
  for (const Piece& part : parts_of(piece)) {
    art::illustrate(painter, part.art.empty() ? part.type : part.art,
                    {part.centre, part.turn, part.look_seed, unturned_outline(part)}, table);
  }
  paint_entrance(painter, piece, Style::Colour);
  if (piece.wants_room()) stroke_dashed(painter, polygon_path(*piece.outline), {palette::kBad, 0.14, 0.4, 0.3});
}

void paint_crossing(QPainter& painter, const Crossing& crossing) {
  const auto look = static_cast<LookSeed>(std::abs(crossing.centre.x * 100));
  art::illustrate(painter, crossing.kind, {crossing.centre, crossing.direction, look, footprint_of(crossing, {}, 0)},
                  kBoundless);
}

Polygon outline_of(const Crossing& crossing) { return footprint_of(crossing, crossing.centre, crossing.direction); }

}  // namespace terrain
