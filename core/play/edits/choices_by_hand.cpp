#include "core/play/edits/choices_by_hand.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/base/find.h"
#include "core/base/text.h"
#include "core/placement/by_hand/arranging.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/symmetry/mirror.h"
#include "core/rules/catalogue.h"
#include "core/rules/pictures.h"
#include "core/steps/decide_crossings.h"

namespace terrain {

Piece new_piece(const Plan& plan, const PieceChoice& choice, Point at) {
  Board board = plan.board;
  Piece piece = LoosePlacer(board, plan.rules()).proposed(choice, at);
  piece.id = Id{};
  return piece;
}

std::vector<Piece> copies_beside(std::vector<Piece> pieces, const Board& board) {
  for (Piece& piece : pieces) piece.id = Id{};
  // They look for room as one piece, which fills the box round them.
  const Box box = bounds_of(pieces);
  Piece whole = pieces.front();
  whole.stands_on.reset();
  if (pieces.size() > 1)
    whole.pose() = {box.centre(), 0, box.width(), box.height(), Shared(box.corners()), std::nullopt};
  const Piece free = moved_to_free_space(board, whole);
  return moved(std::move(pieces), free.crowded ? Point{kBase, kBase} : free.centre - whole.centre, board);
}

std::vector<Piece> copies_opposite(std::vector<Piece> pieces, const Plan& plan) {
  for (Piece& piece : pieces) {
    piece.id = Id{};
    reflect(piece, plan.board, plan.rules(), kHalfTurn);
  }
  return pieces;
}

std::optional<Piece> hill_for(const Piece& piece, const Plan& plan) {
  constexpr double kRoundIt = 1.35;
  const RuleTables& rules = plan.rules();
  const auto suits = [&](const PieceType& type) {
    return type.traits.is_hill &&
           (rules.has_collection ? left_of(type, plan.board) > 0 : type.suits(plan.board.ground));
  };
  const PieceType* own = find_where(rules.types, suits);
  if (own == nullptr && rules.has_collection) return std::nullopt;
  const PieceType& type = own != nullptr ? *own : rules.type("hill");
  Piece hill = with_pose(new_piece(plan, {rules.kind_of(type).id, type.id}, piece.centre), piece.centre, piece.turn);
  if (type.in_collection) return hill;
  return resized(
      hill, {std::max(hill.width, (kRoundIt * piece.width) + 2), std::max(hill.depth, (kRoundIt * piece.depth) + 2)},
      rules);
}

Inches usual_width_on(const Board& board, std::string_view route_kind) {
  const std::vector<Route> alike = board.routes_of(route_kind);
  return alike.empty() ? terrain::route_kind(route_kind)->usual_width : alike.front().width;
}

std::vector<Choice> route_shapes(const Plan& plan, std::string_view kind) {
  const RollTable* table = plan.rules().find_table(kind);
  if (table == nullptr) return {};
  std::vector<Choice> shapes = mapped(table->rows, [](const TableRow& row) { return Choice{row.result, row.label}; });
  shapes.push_back({std::string(kNone), "No " + std::string(kind)});
  return shapes;
}

std::vector<Choice> crossing_choices(const Plan& plan, const Crossing& crossing) {
  const auto* step = plan.rule_set->step<DecideCrossings>();
  return step != nullptr ? step->alternatives(plan, crossing.key) : std::vector<Choice>();
}

std::vector<std::pair<AddCrossing, std::string>> crossings_to_add(const Plan& plan, Point place) {
  std::vector<std::pair<AddCrossing, std::string>> offers;
  const auto* step = plan.rule_set->step<DecideCrossings>();
  for (const auto& [key, road, area] : step != nullptr ? step->spare_sites(plan) : std::vector<CrossingSite>()) {
    if (!area.contains(plan.board.box_of(plan.board.square_at(place)).centre())) continue;
    for (const Choice& choice : step->alternatives(plan, key)) {
      if (plan.rules().find_crossing(choice.id) != nullptr)
        offers.emplace_back(AddCrossing{key, choice.id}, choice.label);
    }
  }
  return offers;
}

bool lacks_sea(Needs needs, const Board& board, const RuleTables& rules) {
  return needs != Needs::Land && !board.coast && std::ranges::count(rules.types, Needs::Shore, &PieceType::needs) > 0;
}

std::vector<TerrainKind> kinds_on_offer(const Board& board, const RuleTables& rules, bool loose) {
  std::vector<TerrainKind> kinds = kinds_in_use(board, rules);
  for (TerrainKind& kind : kinds)
    std::erase_if(kind.types, [&](const std::string& type) {
      return rules.has_collection && left_of(rules.type(type), board) == 0;
    });
  std::erase_if(kinds, [loose](const TerrainKind& kind) { return kind.loose != loose || kind.types.empty(); });
  return kinds;
}

std::vector<TerrainKind> kinds_in_use(const Board& board, const RuleTables& rules) {
  std::vector<TerrainKind> kinds;
  for (TerrainKind kind : rules.kinds) {
    std::erase_if(kind.types, [&](const std::string& type) {
      return rules.has_collection ? rules.type(type).in_collection.value_or(0) == 0
                                  : !rules.type(type).suits(board.ground);
    });
    if (!kind.types.empty() && !lacks_sea(rules.type(kind.types.front()).needs, board, rules))
      kinds.push_back(std::move(kind));
  }
  return kinds;
}

std::vector<TerrainKind> kinds_from_elsewhere(const Board& board, const RuleTables& rules) {
  if (rules.has_collection) return {};
  const std::vector<TerrainKind> own = kinds_in_use(board, rules);
  std::vector<TerrainKind> kinds = rules.kinds;
  for (TerrainKind& kind : kinds) kind.types.clear();
  for (const PieceType& type : built_in_catalogue()) {
    if (std::ranges::none_of(own, [&type](const TerrainKind& kind) { return is_among(type.id, kind.types); }))
      std::ranges::find(kinds, rules.kind_of(type).id, &TerrainKind::id)->types.push_back(type.id);
  }
  std::erase_if(kinds, [](const TerrainKind& kind) { return kind.types.empty(); });
  return kinds;
}

bool matches_search(std::string_view words, const TerrainKind& kind, const PieceType& type) {
  const std::string known = lower_case(fmt::format(" {} {} {}", search_words_of(type), kind.name, kind.id));
  return std::ranges::all_of(split(words, ' '), [&known](std::string_view word) {
    if (word.size() > 3 && word.ends_with('s')) word.remove_suffix(1);
    // A word is found by its start, so that "tree" finds no street.
    return known.find(" " + lower_case(word)) != std::string::npos ||
           known.find("-" + lower_case(word)) != std::string::npos;
  });
}

std::vector<Square> free_squares(const Board& board, Point near) {
  const auto is_free = [&board](Square each) { return board.is_empty(each) && !board.locked_squares.contains(each); };
  std::vector<Square> squares = filtered(board.grid.squares(), is_free);
  std::ranges::sort(squares, {},
                    [&](Square each) { return std::pair{distance(board.box_of(each).centre(), near), each}; });
  return squares;
}

Point place_to_add(const Board& board, const TerrainKind& kind, Point near) {
  if (kind.loose) return near;
  const std::vector<Square> free = free_squares(board, near);
  return board.box_of(free.empty() ? board.square_at(near) : free.front()).centre();
}

}  // namespace terrain
