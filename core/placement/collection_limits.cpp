#include "core/placement/collection_limits.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/placement/fit.h"
#include "core/placement/waterside.h"

namespace terrain {
namespace {

/// A fence or a wall is no stand-in for a wood, nor is scatter for anything else.
bool can_stand_in(const TerrainKind& kind, const PieceType& type, const Piece& piece, const Board& board) {
  constexpr Inches kWidestStrip = 1.5;
  if (kind.loose == piece.square().has_value() || type.needs != piece.needs ||
      (kind.id == kScatter) != (piece.kind == kScatter))
    return false;
  if (const std::optional<Square> square = piece.square()) return !kind.hill || board.pieces_in(*square).size() == 1;
  return (std::min(type.width, type.depth) < kWidestStrip) ==
         (std::min(piece.width, piece.depth) < kWidestStrip || (board.grid.has_squares() && !piece.placed_by.empty()));
}

const TerrainKind* stand_in_for(const Piece& piece, const Board& board, const RuleTables& rules, const RollTable* table,
                                Chance& chance) {
  std::vector<const TerrainKind*> left;
  for (const TerrainKind& kind : rules.kinds) {
    const PieceType* type = owned_type_left(kind, board, rules);
    if (type != nullptr && can_stand_in(kind, *type, piece, board)) left.push_back(&kind);
  }
  std::vector<const TerrainKind*> alike = left;
  std::erase_if(alike, [&piece](const TerrainKind* kind) { return kind->value != piece.value; });
  if (!alike.empty()) return chance.one_of(alike);
  std::vector<const TerrainKind*> faces;
  for (const int roll : table != nullptr ? table->dice.rolls() : std::vector<int>()) {
    const TerrainKind* kind = rules.find_kind(table->row_for(roll).result);
    if (std::ranges::count(left, kind) > 0) faces.push_back(kind);
  }
  if (faces.empty()) faces = left;
  return faces.empty() ? nullptr : chance.one_of(faces);
}

void put_riders_down(Board& board, Id hill) {
  for (Piece& rider : board.pieces) {
    if (rider.hill() == hill) rider.as<InSquare>()->hill.reset();
  }
}

void put_owned(Board& board, const RuleTables& rules, Id id, const TerrainKind& kind, const PieceType& type,
               const SpotTestFor& spots) {
  Piece& piece = *board.find(id);
  Piece owned = with_pose(loose_piece(board, kind, type, piece.look_seed), piece.centre, piece.turn);
  owned.id = id;
  if (const InSquare* place = piece.as<InSquare>()) owned.anchor = InSquare{place->square, place->hill};
  if (const Loose* loose = piece.as<Loose>()) owned.anchor = *loose;
  owned.placed_by = piece.placed_by;
  if (piece.square() || !type.building) owned.entrance = type.building ? piece.entrance : std::nullopt;
  piece = owned;
  if (!kind.hill) put_riders_down(board, id);
  if (owned.square()) {
    piece = fitted(board, rules, owned, {owned.centre, owned.turn});
    return;
  }
  const std::optional<Piece> legal = in_nearest_room(board, owned, ground_for(board, owned), spots(piece));
  piece = legal ? *legal : moved_to_free_space(board, owned);
}

void take_off(Board& board, Id id) {
  std::erase_if(board.pieces, [id](const Piece& each) { return each.id == id || each.house() == id; });
  put_riders_down(board, id);
}

/// The first piece that is not owned, or that earlier ones have left none of.
const Piece* first_unowned(const Board& board, const RuleTables& rules) {
  std::map<std::string_view, int> used;
  for (const Piece& piece : board.pieces) {
    if (++used[piece.type] > rules.type(piece.type).owned.value_or(0)) return &piece;
  }
  return nullptr;
}

Polyline start_of_line(const Polyline& line, Inches length) {
  Polyline start{line.front()};
  for (std::size_t i = 1; i < line.size() && distance(line[i - 1], line[i]) <= length; ++i) {
    length -= distance(line[i - 1], line[i]);
    start.push_back(line[i]);
  }
  return start;
}

}  // namespace

int left_of(const PieceType& type, const Board& board) {
  return std::max(0,
                  type.owned.value_or(0) - static_cast<int>(std::ranges::count(board.pieces, type.id, &Piece::type)));
}

int left_of(const TerrainKind& kind, const Board& board, const RuleTables& rules) {
  int left = 0;
  for (const std::string& id : kind.types) left += left_of(rules.type(id), board);
  return left;
}

const PieceType* owned_type_left(const TerrainKind& kind, const Board& board, const RuleTables& rules) {
  const PieceType& most = rules.type(
      *std::ranges::max_element(kind.types, {}, [&](const std::string& id) { return left_of(rules.type(id), board); }));
  return left_of(most, board) > 0 ? &most : nullptr;
}

std::vector<std::string> substitute_owned_pieces(Board& board, const RuleTables& rules, const RollTable* table,
                                                 Chance& chance, const SpotTestFor& spots) {
  std::vector<std::string> clauses;
  while (const Piece* found = first_unowned(board, rules)) {
    const Piece piece = *found;
    const TerrainKind& wanted = rules.kind(piece.kind);
    const TerrainKind* kind =
        owned_type_left(wanted, board, rules) != nullptr ? &wanted : stand_in_for(piece, board, rules, table, chance);
    const std::string lack = fmt::format("no {} is left", wanted.id == kScatter ? wanted.id : wanted.name);
    if (kind == nullptr) {
      take_off(board, piece.id);
      clauses.push_back(lack + ", nor anything to stand in, so the place stays empty");
      continue;
    }
    const PieceType& type = *owned_type_left(*kind, board, rules);
    const bool is_renamed = piece.name != rules.type(piece.type).name;
    if (!type.building) std::erase_if(board.pieces, [&piece](const Piece& each) { return each.house() == piece.id; });
    put_owned(board, rules, piece.id, *kind, type, spots);
    if (is_renamed) board.find(piece.id)->name = piece.name;
    if (piece.blocks_sight != rules.type(piece.type).blocks_sight)
      board.find(piece.id)->blocks_sight = piece.blocks_sight;
    if (kind == &wanted) continue;
    clauses.push_back(
        fmt::format(fmt::runtime(kind->value == wanted.value ? "{}, so {} ({}) stands in, at the same value"
                                                             : "{}, so it is rolled again among the rest: {} ({})"),
                    lack, type.name, kind->name));
  }
  return clauses;
}

std::vector<std::string> cut_routes_to_collection(Board& board, const RuleTables& rules) {
  constexpr Inches kShortestRoute = 4;
  std::vector<std::string> clauses;
  for (const auto& [kind, owned] : rules.owned_routes) {
    Inches left = owned;
    bool is_cut = false;
    for (Route& route : board.routes) {
      if (route.kind->laid_with != kind) continue;
      if (line_length(*route.points) > left + 1e-6) {
        is_cut = true;
        route.points = Shared(left < kShortestRoute ? Polyline() : start_of_line(*route.points, left));
        if (!route.bends.empty() && route.points->size() > 1)
          route.bends = {route.points->front(), route.points->back()};
      }
      left -= line_length(*route.points);
    }
    std::erase_if(board.routes, [](const Route& route) { return route.points->size() < 2; });
    if (is_cut) clauses.push_back(fmt::format("the {} is cut to the {:g}″ that there is of it", kind, owned));
  }
  return clauses;
}

}  // namespace terrain
