#include "core/placement/placer/outline.h"

#include <algorithm>
#include <array>

#include "core/base/find.h"
#include "core/plan/chance.h"

namespace terrain {
namespace {

/// A rounded patch with two or three soft lobes, stretched to fill its size exactly.
Polygon blob(Inches width, Inches depth, LookSeed look) {
  constexpr int kCorners = 20;
  static const Polygon circle = [] {
    Polygon corners;
    for (int corner = 0; corner < kCorners; ++corner) corners.push_back(heading(360.0 * corner / kCorners));
    return corners;
  }();
  Chance chance(look, "outline");
  const double three_lobes = chance.between(0.04, 0.09);
  const double five_lobes = chance.between(0.015, 0.04);
  const Degrees three_start = chance.between(0, 360);
  const Degrees five_start = chance.between(0, 360);
  Polygon outline = circle;
  for (std::size_t corner = 0; corner < kCorners; ++corner) {
    const Degrees angle = 360.0 * static_cast<double>(corner) / kCorners;
    const double reach = 1 + (three_lobes * std::sin(radians((3 * angle) + three_start))) +
                         (five_lobes * std::sin(radians((5 * angle) + five_start)));
    outline[corner] = outline[corner] * reach;
  }
  const Box box = bounds(outline);
  for (Point& point : outline) {
    point = {(point.x - box.centre().x) * width / box.width(), (point.y - box.centre().y) * depth / box.height()};
  }
  return outline;
}

}  // namespace

Polygon outline_of(Shape shape, Inches width, Inches depth, LookSeed look) {
  if (shape == Shape::Blob) return blob(width, depth, look);
  const Inches x = width / 2;
  const Inches y = depth / 2;
  if (shape == Shape::Box) return {{-x, -y}, {x, -y}, {x, y}, {-x, y}};
  if (shape == Shape::Hull)
    return {{0, -y},
            {0.62 * x, -0.72 * y},
            {0.94 * x, -0.35 * y},
            {x, 0.1 * y},
            {0.9 * x, 0.6 * y},
            {0.62 * x, y},
            {-0.62 * x, y},
            {-0.9 * x, 0.6 * y},
            {-x, 0.1 * y},
            {-0.94 * x, -0.35 * y},
            {-0.62 * x, -0.72 * y}};
  const Inches arm = std::min(kCornerThickness, y);
  return {{-x, -y}, {x, -y}, {x, y}, {x - arm, y}, {x - arm, arm - y}, {-x, arm - y}};
}

void set_type(Piece& piece, const TerrainKind& kind, const PieceType& type) {
  piece.kind = kind.id;
  piece.kind_name = kind.name;
  piece.value = kind.value;
  piece.type = type.id;
  piece.name = piece.by_hand ? (*piece.by_hand)->name.value_or(type.name) : type.name;
  piece.art = type.art;
  piece.cover = kind.cover == type.cover || is_among(type.id, kind.types) ? type.cover : kind.cover;
  piece.blocks_sight = type.blocks_sight;
  piece.traits = type.traits;
  if (piece.by_hand) set_sight(piece, **piece.by_hand);
  piece.takes_road = type.takes_road;
  piece.needs = type.needs;
  piece.marking = kind.marking;
  piece.parts = type.parts ? std::optional(Shared(*type.parts)) : std::nullopt;
}

void set_sight(Piece& piece, const ByHand& edits) {
  piece.traits.height = edits.height.value_or(piece.traits.height);
  piece.blocks_sight = edits.blocks_sight.value_or(edits.height ? *edits.height > kEyeHeight : piece.blocks_sight);
  if (piece.blocks_sight && piece.traits.height <= kEyeHeight) piece.traits.height = kScreenHeight;
}

void take_over(Piece& piece, const Piece& old) {
  piece.id = old.id;
  piece.anchor = old.anchor;
  piece.stands_on = old.stands_on;
  piece.placed_by = old.placed_by;
  piece.twin = old.twin;
  piece.by_hand = old.by_hand;
  piece.name = old.edits().name.value_or(piece.name);
  set_sight(piece, old.edits());
}

Piece loose_piece(const Board& board, const TerrainKind& kind, const PieceType& type, LookSeed look, Point size) {
  Piece piece;
  piece.id = board.unused_id();
  set_type(piece, kind, type);
  piece.look_seed = look;
  set_size(piece, type.shape, {size.x > 0 ? size.x : type.width, size.y > 0 ? size.y : type.depth});
  if (type.building) piece.entrance = Entrance{0, Entrance::Cause::Roll};
  return piece;
}

void set_pose(Pose& pose, Point centre, Degrees turn, double scale) {
  centre = rounded(centre);
  turn = whole_degrees(turn);
  const Point across = turned(Point{scale, 0}, turn - pose.turn);
  Polygon outline = *pose.outline;
  for (Point& point : outline) {
    const Point own = point - pose.centre;
    point = rounded(centre + across * own.x + Point{-across.y, across.x} * own.y);
  }
  if (pose.entrance) pose.entrance->faces = whole_degrees(pose.entrance->faces + turn - pose.turn);
  pose = {centre,       turn, rounded(pose.width * scale), rounded(pose.depth * scale), Shared(std::move(outline)),
          pose.entrance};
}

Piece with_pose(Piece piece, Point centre, Degrees turn, double scale) {
  set_pose(piece, centre, turn, scale);
  return piece;
}

void set_size(Piece& piece, Shape shape, Point size) {
  piece.centre = rounded(piece.centre);
  piece.turn = whole_degrees(piece.turn);
  piece.width = rounded(size.x);
  piece.depth = rounded(size.y);
  const Polygon outline = outline_of(shape, piece.width, piece.depth, piece.look_seed);
  piece.outline = Shared(rounded(moved(turned(outline, piece.turn), piece.centre)));
}

bool outline_fits(const Pose& pose) {
  constexpr Inches kSlack = 0.5;
  const Box box = bounds(*pose.outline);
  const Inches longest = std::max(box.width(), box.height());
  return box.grown(kSlack).contains(pose.centre) && longest <= (1.2 * length({pose.width, pose.depth})) + kSlack &&
         longest >= (0.5 * std::max(pose.width, pose.depth)) - kSlack;
}

void set_outline(Piece& piece, Polygon outline) {
  const Box own = bounds(turned(outline, -piece.turn));
  piece.centre = rounded(turned(own.centre(), piece.turn));
  piece.width = rounded(own.width());
  piece.depth = rounded(own.height());
  piece.outline = Shared(rounded(std::move(outline)));
}

std::vector<Piece> parts_of(const Piece& piece) {
  if (!piece.parts) return {piece};
  constexpr std::array<Point, 4> kCorners{{{-1, -1}, {1, 1}, {1, -1}, {-1, 1}}};
  const Parts& parts = **piece.parts;
  const Point size = parts.size * (piece.width / parts.whole_size().x);
  std::vector<Piece> all(static_cast<std::size_t>(parts.count), piece);
  for (std::size_t index = 0; index < all.size(); ++index) {
    Piece& part = all[index];
    Point place{(size.x * (static_cast<double>(index) + 0.5)) - (piece.width / 2), 0};
    if (parts.layout == Parts::Layout::RoundStreets) {
      const Point corner = kCorners.at(index);
      place = {corner.x * (piece.width - size.x) / 2, corner.y * (piece.depth - size.y) / 2};
      // Each house has its front to the street.
      if (corner.y < 0) part.turn = normalised(part.turn + 180);
    }
    part.parts.reset();
    part.type = parts.type;
    part.name = parts.name;
    part.value = index == 0 ? piece.value : 0;
    part.look_seed += static_cast<LookSeed>(index);
    part.centre = piece.centre + turned(place, piece.turn);
    set_size(part, Shape::Box, size);
  }
  return all;
}

}  // namespace terrain
