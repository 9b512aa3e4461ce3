#include "core/placement/where_rule.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.h"

namespace terrain {
namespace {

bool came_before(Id id, const Piece& piece) { return id < piece.id; }

/// The gaps from the outline to the nearest long edge, and to the nearest short one.
std::pair<Inches, Inches> gaps_to_edges(const Polygon& outline, TableSize land) {
  const Box box = bounds(outline);
  const Inches down = std::min(box.top, land.height - box.bottom);
  const Inches across = std::min(box.left, land.width - box.right);
  return land.width >= land.height ? std::pair{down, across} : std::pair{across, down};
}

/// From each corner of the piece. There are none where there is no coast.
std::vector<Inches> gaps_to_coast(const Board& board, const Piece& piece) {
  if (!board.coast) return {};
  const Coast& coast = *board.coast;
  const Edge edge = coast.is_at_sea() ? opposite(coast.sea_edge) : coast.sea_edge;
  const Inches land = coast.is_at_sea() ? Shore(coast, board.table()).offshore(piece.centre) : 0;
  const Inches beach = land > 0 ? distance_from(edge, piece.centre, board.land.box()) - land : 0;
  std::vector<Inches> gaps;
  gaps.reserve(piece.outline->size());
  for (const Point corner : *piece.outline) gaps.push_back(distance_from(edge, corner, board.land.box()) - beach);
  return gaps;
}

/// The gap to each thing of this name that is there.
std::vector<Inches> gaps_to(std::string_view name, const Board& board, const Piece& piece) {
  const Polygon& outline = *piece.outline;
  const auto [to_long, to_short] = gaps_to_edges(outline, board.land);
  if (name == "centre") return {distance(piece.centre, board.land.box().centre())};
  if (name == "edge") return {to_long, to_short};
  if (name == "long-edge") return {to_long};
  if (name == "short-edge") return {to_short};
  if (name == "corner") return {std::max(to_long, to_short)};
  std::vector<Inches> gaps = name == "coast" ? gaps_to_coast(board, piece) : std::vector<Inches>();
  for (const Route& route : board.routes) {
    if (came_before(route.id, piece) && name == (route.is_water() ? kRiver : kRoad))
      gaps.push_back(gap_to_open_line(outline, *route.points) - (route.width / 2));
  }
  for (const Piece& other : board.pieces) {
    if (came_before(other.id, piece) && other.kind == name) gaps.push_back(gap(outline, *other.outline));
  }
  return gaps;
}

std::string landmark_words(const std::string& name, const RuleTables& rules) {
  if (name == "centre" || name == "coast") return "the " + name;
  const TerrainKind* kind = rules.find_kind(name);
  std::string words = kind != nullptr ? kind->name : name;
  if (kind == nullptr) std::ranges::replace(words, '-', ' ');
  return with_article(words);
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
  Point margin{where.from_short_edges.value_or(0), where.from_long_edges.value_or(0)};
  if (board.land.width < board.land.height) std::swap(margin.x, margin.y);
  return {margin.x, margin.y, board.land.width - margin.x, board.land.height - margin.y};
}

bool keeps_to(const Where& where, const Board& board, const Piece& piece) {
  const Polygon& outline = *piece.outline;
  const auto holds_it = [&](const std::string& part) { return box_of_part(part, board).contains(piece.centre); };
  if (!where.in.empty() && std::ranges::none_of(where.in, holds_it)) return false;
  const auto [to_long, to_short] = gaps_to_edges(outline, board.land);
  if (to_long < where.from_long_edges || to_short < where.from_short_edges) return false;
  if (where.from_centre && within_reach(outline, board.land.box().centre(), *where.from_centre)) return false;
  const Inches apart = where.apart.value_or(0);
  const auto is_too_near = [&, reach = bounds(outline).grown(apart)](const Piece& other) {
    return came_before(other.id, piece) && other.kind != kScatter && other.kind != where.near_to &&
           reach.touches(bounds(*other.outline)) && within_reach(outline, *other.outline, apart);
  };
  if (apart > 0 && std::ranges::any_of(board.pieces, is_too_near)) return false;
  const std::vector<Inches> gaps = where.near_to ? gaps_to(*where.near_to, board, piece) : std::vector<Inches>();
  return gaps.empty() || std::ranges::min(gaps) <= where.within.value_or(Where::kUsualWithin);
}

std::string where_text(const Where& where, const RuleTables& rules, const Unit& unit) {
  constexpr std::size_t kMostParts = 3;
  std::vector<std::string> parts(where.in.size());
  std::ranges::transform(where.in, parts.begin(), part_words);
  std::vector<std::string> clauses;
  if (!parts.empty() && parts.size() <= kMostParts) clauses.push_back("in " + listed(parts, "or"));
  if (where.near_to)
    clauses.push_back(fmt::format("within {} of {}", unit.exact_text(where.within.value_or(Where::kUsualWithin)),
                                  landmark_words(*where.near_to, rules)));
  const auto add_gap = [&](std::optional<Inches> least, std::string_view from) {
    if (least && *least > 0) clauses.push_back(fmt::format("{} or more from {}", unit.exact_text(*least), from));
  };
  add_gap(where.apart, "other pieces");
  add_gap(where.from_centre, "the centre");
  const bool is_all_round = where.from_long_edges == where.from_short_edges;
  add_gap(where.from_long_edges, is_all_round ? "the edges" : "the long edges");
  if (!is_all_round) add_gap(where.from_short_edges, "the short edges");
  if (!clauses.empty()) return listed(clauses, "and");
  return parts.empty() ? "anywhere" : "in one of the parts that the rules name";
}

}  // namespace terrain
