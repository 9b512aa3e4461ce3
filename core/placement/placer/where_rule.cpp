#include "core/placement/placer/where_rule.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/base/text.h"

namespace terrain {
namespace {

using To = Nearness::To;

bool came_before(Id id, const Piece& piece) { return id < piece.id; }

/// The gaps from the outline to the nearest long edge, and to the nearest short one.
std::pair<Inches, Inches> gaps_to_edges(const Polygon& outline, TableSize land) {
  const Box box = bounds(outline);
  const Inches down = std::min(box.top, land.height - box.bottom);
  const Inches across = std::min(box.left, land.width - box.right);
  return land.width >= land.height ? std::pair{down, across} : std::pair{across, down};
}

Inches gap_to_coast(const Board& board, const Coast& coast, const Piece& piece) {
  const Edge edge = coast.is_at_sea() ? opposite(coast.sea_edge) : coast.sea_edge;
  const auto from_edge = [&](Point place) { return distance_from(edge, place, board.land.box()); };
  const Inches land = coast.is_at_sea() ? Shore(coast, board.table()).offshore(piece.centre) : 0;
  return from_edge(std::ranges::min(*piece.outline, {}, from_edge)) - (land > 0 ? from_edge(piece.centre) - land : 0);
}

/// A route or an outline that a piece is to be near.
struct NearTarget {
  std::span<const Point> line;
  /// It is 0 for an outline.
  Inches half_width = 0;
};

std::vector<NearTarget> targets_of(const Nearness& nearness, const Board& board, const Piece& piece) {
  const auto counts = [&](const auto& thing, bool is_named) {
    return nearness.to == To::Centrepiece ? thing.placed_by == nearness.placed_by
                                          : is_named && came_before(thing.id, piece);
  };
  std::vector<NearTarget> targets;
  for (const Piece& other : board.pieces) {
    if (counts(other, nearness.to == To::Kind && other.kind == nearness.kind)) targets.push_back({*other.outline});
  }
  for (const Route& route : board.routes) {
    if (counts(route, nearness.to == (route.is_water() ? To::River : To::Road)))
      targets.push_back({*route.points, route.width / 2});
  }
  if (nearness.to == To::Centrepiece && !targets.empty()) targets.resize(1);
  return targets;
}

bool is_as_near_as(const Nearness& nearness, const Board& board, const Piece& piece) {
  const Polygon& outline = *piece.outline;
  const auto is_in_range = [&nearness](Inches gap) {
    return rounded(gap) <= nearness.within && (nearness.beyond == 0 || rounded(gap) > nearness.beyond);
  };
  const auto [to_long, to_short] = gaps_to_edges(outline, board.land);
  switch (nearness.to) {
    case To::Centre:
      return distance(piece.centre, board.land.box().centre()) <= nearness.within;
    case To::Edge:
      return is_in_range(std::min(to_long, to_short));
    case To::LongEdge:
      return is_in_range(to_long);
    case To::ShortEdge:
      return is_in_range(to_short);
    case To::Corner:
      return is_in_range(std::max(to_long, to_short));
    case To::Coast:
      return !board.coast || is_in_range(gap_to_coast(board, *board.coast, piece));
    default:
      break;
  }
  const std::vector<NearTarget> targets = targets_of(nearness, board, piece);
  if (targets.empty()) {
    const Inches to_middle = gap(outline, board.land.box().centre());
    return nearness.to < To::Middle || (to_middle <= nearness.within && is_in_range(to_middle));
  }
  const auto reaches_any = [&](Inches reach) {
    return std::ranges::any_of(targets, [&](const NearTarget& target) {
      return target.half_width > 0 ? line_within_reach(outline, target.line, reach + target.half_width)
                                   : within_reach(outline, target.line, reach);
    });
  };
  constexpr Inches kInclusive = 1e-6;
  return reaches_any(nearness.within + kInclusive) &&
         (nearness.beyond == 0 || !reaches_any(nearness.beyond + kInclusive));
}

std::string nearness_words(const Nearness& nearness, const RuleTables& rules, const Unit& unit) {
  constexpr std::array<std::string_view, 11> kThings{"the middle of the table",
                                                     "an edge",
                                                     "a long edge",
                                                     "a short edge",
                                                     "a corner",
                                                     "a road",
                                                     "a river",
                                                     "the coast",
                                                     "",
                                                     "the middle of the table",
                                                     "the centre piece"};
  const std::string thing = nearness.to == To::Kind ? with_article(rules.kind(nearness.kind).name)
                                                    : std::string(kThings.at(static_cast<std::size_t>(nearness.to)));
  if (nearness.beyond == 0) return fmt::format("within {} of {}", unit.exact_text(nearness.within), thing);
  return fmt::format("over {} and at most {} from {}", unit.exact_text(nearness.beyond),
                     unit.exact_text(nearness.within), thing);
}

}  // namespace

std::vector<std::string> parts_called(std::string_view name, Grid grid) {
  if (name == "half") return {"top", "bottom"};
  if (name == "quarter") return {"top-left", "top-right", "bottom-left", "bottom-right"};
  if (name != "square" && !parse_square(name)) return {std::string(name)};
  std::vector<std::string> names;
  for (const Square square : grid.squares()) {
    if (name == "square" || name == square.name()) names.push_back(square.name());
  }
  return names;
}

Box box_of_part(std::string_view name, const Board& board) {
  if (const std::optional<Square> square = parse_square(name)) return board.box_of(*square);
  Box box = board.land.box();
  const Point middle = box.centre();
  for (const std::string_view side : split(name, '-')) {
    if (side == "top") box.bottom = middle.y;
    if (side == "bottom") box.top = middle.y;
    if (side == "left") box.right = middle.x;
    if (side == "right") box.left = middle.x;
  }
  return box;
}

std::string reflected_part(std::string_view name, Grid grid, Mirror mirror) {
  if (const std::optional<Square> square = parse_square(name)) return reflected(*square, grid, mirror).name();
  std::string whole;
  for (const std::string_view side : split(name, '-'))
    whole.append(whole.empty() ? "" : "-").append(reflected(side, mirror));
  return whole;
}

std::string part_words(std::string_view name) {
  std::string words(name);
  if (parse_square(name)) return words;
  std::ranges::replace(words, '-', ' ');
  return fmt::format("the {} {}", words, words == name ? "half" : "quarter");
}

Box ground_within(const Where& where, const Board& board) {
  if (!where.from_short_edges && !where.from_long_edges) return board.table();
  Point margin{where.from_short_edges.value_or(0), where.from_long_edges.value_or(0)};
  if (board.land.width < board.land.height) std::swap(margin.x, margin.y);
  return Box{margin.x, margin.y, board.land.width - margin.x, board.land.height - margin.y}.grown(-0.02);
}

Box centres_within(const Where& where, const Board& board, const Piece& piece, Inches radius) {
  Box centres = board.table();
  for (const Nearness& nearness : where.near_to) {
    Polyline corners;
    for (const NearTarget& target : targets_of(nearness, board, piece))
      std::ranges::copy(bounds(target.line).grown(target.half_width).corners(), std::back_inserter(corners));
    if (corners.empty() && (nearness.to == To::Centre || nearness.to >= To::Middle))
      corners.push_back(board.land.box().centre());
    if (!corners.empty())
      centres = centres.within(bounds(corners).grown(nearness.within + (nearness.to == To::Centre ? 0 : radius)));
  }
  return centres;
}

bool keeps_to(const Where& where, const Board& board, const Piece& piece) {
  const Polygon& outline = *piece.outline;
  const auto holds_it = [&](const std::string& part) { return box_of_part(part, board).contains(piece.centre); };
  if (!where.in.empty() && std::ranges::none_of(where.in, holds_it)) return false;
  const auto [to_long, to_short] = gaps_to_edges(outline, board.land);
  if (to_long < where.from_long_edges || to_short < where.from_short_edges) return false;
  if (where.from_centre && within_reach(outline, board.land.box().centre(), *where.from_centre)) return false;
  if (where.from_coast && board.coast) {
    const Shore shore(*board.coast, board.table());
    if (std::ranges::any_of(outline, [&](Point corner) { return shore.offshore(corner) < where.from_coast; }))
      return false;
  }
  const Inches apart = where.apart.value_or(0);
  const auto is_too_near = [&, reach = bounds(outline).grown(apart)](const Piece& other) {
    return came_before(other.id, piece) && reach.grown(other.width + other.depth).contains(other.centre) &&
           other.kind != kScatter && std::ranges::count(where.near_to, other.kind, &Nearness::kind) == 0 &&
           within_reach(outline, *other.outline, apart);
  };
  return std::ranges::all_of(where.near_to, [&](const Nearness& each) { return is_as_near_as(each, board, piece); }) &&
         (apart == 0 || std::ranges::none_of(board.pieces, is_too_near)) &&
         std::ranges::all_of(where.conditions, [&piece](const Condition& each) { return each.holds(piece); });
}

std::string where_text(const Where& where, const RuleTables& rules, const Unit& unit) {
  constexpr std::size_t kMostParts = 3;
  std::vector<std::string> parts(where.in.size());
  std::ranges::transform(where.in, parts.begin(), part_words);
  std::vector<std::string> clauses;
  if (!parts.empty() && parts.size() <= kMostParts) clauses.push_back("in " + listed(parts, "or"));
  for (const Nearness& nearness : where.near_to) clauses.push_back(nearness_words(nearness, rules, unit));
  const auto add_gap = [&](std::optional<Inches> least, std::string_view from) {
    if (least && *least > 0) clauses.push_back(fmt::format("{} or more from {}", unit.exact_text(*least), from));
  };
  add_gap(where.apart, "other pieces");
  add_gap(where.from_centre, "the centre");
  const bool is_all_round = where.from_long_edges == where.from_short_edges;
  add_gap(where.from_long_edges, is_all_round ? "the edges" : "the long edges");
  if (!is_all_round) add_gap(where.from_short_edges, "the short edges");
  add_gap(where.from_coast, "the coast");
  for (const Condition& condition : where.conditions) {
    if (!condition.words.empty()) clauses.push_back(condition.words);
  }
  if (!clauses.empty()) return listed(clauses, "and");
  return parts.empty() ? "anywhere" : "in one of the parts that the rules name";
}

}  // namespace terrain
