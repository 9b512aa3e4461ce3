#include "core/placement/by_hand/drawing.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/geometry/curve.h"
#include "core/placement/placer/outline.h"
#include "core/rules/pictures.h"

namespace terrain {
namespace {

/// Corners that are closer than this are one.
constexpr Inches kShortestStretch = 0.4;
constexpr double kLeastDrawnArea = 1;
constexpr std::size_t kRoundGrips = 8;

Polyline without_repeats(const Polyline& corners, bool is_closed) {
  Polyline kept;
  for (const Point corner : corners) {
    if (kept.empty() || distance(kept.back(), corner) >= kShortestStretch) kept.push_back(corner);
  }
  if (is_closed && kept.size() > 1 && distance(kept.back(), kept.front()) < kShortestStretch) kept.pop_back();
  return kept;
}

/// The place in the line of the point that starts its longest stretch.
std::size_t longest_stretch(const Polyline& line) {
  return std::ranges::max(std::views::iota(std::size_t{0}, line.size() - 1), {},
                          [&line](std::size_t start) { return rounded(distance(line[start], line[start + 1])); });
}

/// The angle of a piece whose width runs along the line's longest stretch.
Degrees angle_along(const Polyline& line) {
  const std::size_t start = longest_stretch(line);
  return whole_degrees(std::remainder(bearing(line[start + 1] - line[start]) - 90, 180));
}

/// The outline with its corners evenly spread, and as many as the art of an area needs.
Polygon evened(const Polygon& outline) {
  const Polyline ring = closed(outline);
  const Inches round = line_length(ring);
  Polygon even = resampled(ring, round / std::clamp(round, 24.0, 96.0));
  even.pop_back();
  return even;
}

std::optional<Piece> with_area(Piece piece, Polygon outline) {
  outline = rounded(std::move(outline));
  if (outline.size() > limits::kPoints / 2 || area_of(outline) < kLeastDrawnArea || crosses_itself(outline))
    return std::nullopt;
  set_outline(piece, std::move(outline));
  return piece;
}

/// A field that has taken the outline of a wood has no corners to take hold of.
bool has_corners(const Piece& piece, const PieceType& type) {
  constexpr std::size_t kLeastRounded = 20;
  return type.shape != Shape::Blob && piece.outline->size() < kLeastRounded;
}

/// The further a place of the edge is from `from`, round the outline, the less it moves.
Polygon pulled_softly(const Polygon& outline, Point from, Point to) {
  Polygon pulled = evened(outline);
  const auto count = static_cast<double>(pulled.size());
  const Inches spacing = line_length(closed(pulled)) / count;
  const Inches reach = std::min(0.4 * count * spacing, std::max(count * spacing / 7, 1.3 * distance(from, to)));
  const auto held = static_cast<double>(nearest_index(pulled, from));
  for (const std::size_t index : indices_of(pulled)) {
    const Inches away = std::abs(std::remainder(static_cast<double>(index) - held, count)) * spacing;
    if (away < reach) pulled[index] = pulled[index] + ((to - from) * ((1 + std::cos(radians(180 * away / reach))) / 2));
  }
  return pulled;
}

}  // namespace

Polyline round_from_gate(Polygon yard) {
  if (distance(yard.back(), yard.front()) < 2 * kGate) {
    const std::size_t next = (longest_stretch(closed(yard)) + 1) % yard.size();
    std::ranges::rotate(yard, yard.begin() + static_cast<std::ptrdiff_t>(next));
  }
  const double half = std::min(0.3, kGate / 2 / distance(yard.back(), yard.front()));
  const Point start = between(yard.back(), yard.front(), 0.5 + half);
  yard.push_back(between(yard.back(), yard.front(), 0.5 - half));
  yard.insert(yard.begin(), start);
  return yard;
}

std::optional<Piece> drawn_along(Piece piece, const Polyline& corners, bool is_closed, Inches thickness) {
  const Polyline line = without_repeats(corners, is_closed);
  if (line.size() < (is_closed ? 3U : 2U) || (is_closed && (area_of(line) < kLeastDrawnArea || crosses_itself(line))))
    return std::nullopt;
  piece.turn = angle_along(is_closed ? closed(line) : line);
  set_outline(piece, strip_along(is_closed ? round_from_gate(line) : line, thickness));
  return piece;
}

std::optional<Piece> drawn_round(Piece piece, const Polyline& corners, const PieceType& type) {
  const Polygon outline = without_repeats(corners, true);
  if (outline.size() < 3 || area_of(outline) < kLeastDrawnArea) return std::nullopt;
  piece.turn = type.shape == Shape::Blob ? 0 : angle_along(closed(outline));
  return with_area(std::move(piece), type.shape == Shape::Blob ? evened(curve_through(outline, true)) : outline);
}

Polyline edge_grips(const Piece& piece, const PieceType& type) {
  const Polygon& outline = *piece.outline;
  const Drawn drawn = how_drawn(type);
  if (drawn == Drawn::Never) return {};
  if (drawn == Drawn::AsLine) return simplified(middle_of_strip(outline), 0.1);
  const Polyline ring = closed(outline);
  Polyline grips;
  if (has_corners(piece, type)) {
    for (const std::size_t corner : indices_of(outline))
      grips.insert(grips.end(), {ring[corner], between(ring[corner], ring[corner + 1], 0.5)});
  } else {
    for (std::size_t grip = 0; grip < kRoundGrips; ++grip)
      grips.push_back(place_along(ring, line_length(ring) * static_cast<double>(grip) / kRoundGrips).at);
  }
  return grips;
}

Piece with_edge_pulled(const Piece& piece, const PieceType& type, Point from, Point to) {
  Polyline grips = edge_grips(piece, type);
  if (grips.empty() || from == to) return piece;
  const std::size_t held = nearest_index(grips, from);
  if (how_drawn(type) == Drawn::AsLine) {
    grips[held] = to;
    return drawn_along(piece, grips, false, thickness_of_strip(*piece.outline)).value_or(piece);
  }
  if (!has_corners(piece, type)) return with_area(piece, pulled_softly(*piece.outline, from, to)).value_or(piece);
  // Every other grip is the middle of a side, and becomes a corner.
  Polygon outline = *piece.outline;
  const auto corner = outline.begin() + static_cast<std::ptrdiff_t>(held / 2);
  *(held % 2 == 0 ? corner : outline.insert(corner + 1, to)) = to;
  outline = without_repeats(outline, true);
  return outline.size() < 3 ? piece : with_area(piece, outline).value_or(piece);
}

Piece in_place_of(const Piece& old, Piece piece, const RuleTables& rules) {
  const PieceType& was = rules.type(old.type);
  const PieceType& type = rules.type(piece.type);
  set_pose(piece, old.centre, piece.entrance ? old.faces() : old.turn);
  const bool is_drawn_alike = how_drawn(type) != Drawn::Never && how_drawn(type) == how_drawn(was);
  const bool is_built_alike = how_drawn(was) == Drawn::Never && !type.in_collection && was.shape == type.shape &&
                              !was.building && !type.building &&
                              (was.width / was.depth > 3) == (type.width / type.depth > 3) &&
                              std::max(was.width / type.width, type.width / was.width) < 1.6;
  if (is_drawn_alike || is_built_alike) piece.pose() = old.pose();
  if (is_drawn_alike && type.shape == Shape::Blob && has_corners(old, was))
    piece.outline = Shared(rounded(evened(*old.outline)));
  // The name and the height were the old piece's own.
  Piece plain = old;
  plain.by_hand = Shared(ByHand{old.origin(), {}, {}});
  take_over(piece, plain);
  return piece;
}

}  // namespace terrain
