#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "core/base/find.h"
#include "core/placement/collection/usage.h"
#include "core/placement/pieces/collection_limits.h"
#include "core/placement/pieces/fit.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/placer/outline.h"
#include "core/rules/pictures.h"
#include "core/transaction/consequences.h"

namespace terrain {
namespace {

/// What putting owned pieces on a board goes by.
struct Substitution {
  const Transaction& change;
  /// They have only the part of the collection that may be drawn on.
  const RuleTables& rules;
  Chance& chance;
};

/// True for a piece that the program has picked, and that was not there before an edit. Any other stays if it has no
/// room.
bool must_fit(const Piece& piece, const Transaction& change) {
  const InSquare* place = piece.as<InSquare>();
  const bool was_picked = place != nullptr ? !place->type_was_chosen : piece.house() || !piece.placed_by.empty();
  const Piece* earlier = change.cause == ChangeCause::Edit ? change.before().board.find(piece.id) : nullptr;
  return change.entry != nullptr && was_picked && !change.plan.board.is_held(piece) &&
         (earlier == nullptr || earlier->type != piece.type);
}

struct StandIn {
  const TerrainKind* kind;
  const PieceType* type;
};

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

std::optional<StandIn> stand_in_for(const Piece& piece, const Board& board, const Substitution& how,
                                    const SizeWish& wish) {
  const RuleTables& rules = how.rules;
  std::vector<StandIn> left;
  for (const TerrainKind& kind : rules.kinds) {
    const PieceType* type = owned_type_left(kind, board, rules, wish);
    if (type != nullptr && can_stand_in(kind, *type, piece, board)) left.push_back({&kind, type});
  }
  if (left.empty()) return std::nullopt;
  const auto drawback = [&](StandIn each) {
    const auto unlike = static_cast<int>(likeness_of(rules.type(piece.type), *each.type));
    const bool differs = each.kind->value != piece.value;
    if (piece.square()) return std::pair{static_cast<int>(differs), differs ? 0 : unlike};
    return std::pair{unlike, static_cast<int>(differs)};
  };
  const std::pair<int, int> least = drawback(std::ranges::min(left, {}, drawback));
  std::erase_if(left, [&](StandIn each) { return drawback(each) > least; });

  // A stand-in of another value is rolled for on the table that called for the piece.
  const RollTable* table = how.change.entry != nullptr ? rules.find_table(how.change.entry->table) : nullptr;
  std::vector<StandIn> faces;
  const bool is_rolled = table != nullptr && left.front().kind->value != piece.value;
  for (const int roll : is_rolled ? table->dice.rolls() : std::vector<int>()) {
    if (const StandIn* face = find_in(left, rules.find_kind(table->row_for(roll).result), &StandIn::kind))
      faces.push_back(*face);
  }
  return how.chance.one_of(faces.empty() ? left : faces);
}

void put_riders_down(Board& board, Id hill) {
  for (Piece& rider : board.pieces) {
    if (rider.hill() == hill) rider.stands_on.reset();
  }
}

void put_owned(Board& board, const Substitution& how, const Piece& old, StandIn owned) {
  const RuleTables& rules = how.rules;
  if (!owned.type->building) std::erase_if(board.pieces, [&old](const Piece& each) { return each.house() == old.id; });
  Piece& piece = *board.find(old.id);
  piece = with_pose(loose_piece(board, *owned.kind, *owned.type, old.look_seed), old.centre, old.turn);
  take_over(piece, old);
  if (const InSquare* held = old.as<InSquare>()) piece.anchor = InSquare{held->square};
  if ((old.square() && !old.is_placed()) || !owned.type->building)
    piece.entrance = owned.type->building ? old.entrance : std::nullopt;
  if (!owned.kind->hill) put_riders_down(board, old.id);
  if (piece.is_placed()) return;
  if (piece.square()) {
    piece = fitted(board, rules, piece, {piece.centre, piece.turn});
    return;
  }
  const std::optional<Placement> legal =
      place(board, rules, nearest_room(piece, board.table(), how.change.plan.legal_spots(piece.placed_by)));
  piece = legal ? legal->piece : moved_to_free_space(board, piece);
}

/// The first piece that is not owned or that earlier ones have left none of, or else the first that has no room.
const Piece* first_to_replace(const Board& board, const Substitution& how) {
  std::map<std::string_view, int> used;
  for (const Piece& piece : board.pieces) {
    used[piece.part_type()] += piece.part_count();
    if (used[piece.part_type()] > how.rules.type(piece.part_type()).in_collection.value_or(0)) return &piece;
  }
  return find_where(board.pieces, [&how](const Piece& piece) { return piece.crowded && must_fit(piece, how.change); });
}

/// Returns what has taken the piece's place, if anything has. `wish` gains each size that found no room.
std::optional<StandIn> replace(Board& board, const Piece& piece, const Substitution& how, SizeWish& wish) {
  constexpr std::size_t kMostTries = 6;
  const TerrainKind& wanted = how.rules.kind(piece.kind);
  const std::vector<Piece> before = board.pieces;
  Board without = board;
  std::erase(without.pieces, piece);
  while (wish.too_large.size() < kMostTries) {
    const PieceType* same = owned_type_left(wanted, without, how.rules, wish);
    const std::optional<StandIn> owned =
        same != nullptr ? StandIn{&wanted, same} : stand_in_for(piece, board, how, wish);
    if (!owned) break;
    put_owned(board, how, piece, *owned);
    const Piece& laid = *board.find(piece.id);
    if (!laid.crowded || !must_fit(laid, how.change)) return owned;
    wish.too_large.push_back({laid.width, laid.depth});
    board.pieces = before;
  }
  std::erase_if(board.pieces, [&piece](const Piece& each) { return each.id == piece.id || each.house() == piece.id; });
  put_riders_down(board, piece.id);
  return std::nullopt;
}

/// `lacked_room` is true where some of the kind are left, but too large.
std::string sentence_for(const Piece& piece, const TerrainKind& wanted, std::optional<StandIn> owned,
                         bool lacked_room) {
  const std::string& kind = wanted.id == kScatter ? wanted.id : wanted.name;
  const auto either = [&](std::string_view none_left, std::string_view no_room) {
    return fmt::format(fmt::runtime(lacked_room ? no_room : none_left), kind, owned ? owned->type->name : "",
                       owned ? owned->kind->name : "");
  };
  if (!owned)
    return either("No {} is left, nor anything to stand in, so the place stays empty.",
                  "No {} that is left has room, nor anything to stand in, so the place stays empty.");
  if (!piece.square())
    return either("No {} is left, so {} ({}) stands in, as the nearest like.",
                  "No {} that is left has room, so {} ({}) stands in, as the nearest like.");
  if (owned->kind->value == wanted.value)
    return either("No {} is left, so {} ({}) stands in, at the same value.",
                  "No {} that is left has room, so {} ({}) stands in, at the same value.");
  return either("No {} is left, so it is rolled again among the rest: {} ({}).",
                "No {} that is left has room, so it is rolled again among the rest: {} ({}).");
}

/// Adds a sentence for each piece that is replaced by one of another kind, or by nothing.
void substitute_owned_pieces(Board& board, const Substitution& how, std::vector<std::string>& sentences) {
  while (const Piece* found = first_to_replace(board, how)) {
    const Piece piece = *found;
    const PieceType& was = how.rules.type(piece.type);
    const TerrainKind& wanted = how.rules.kind(piece.kind);
    SizeWish wish;
    if (!piece.square()) wish = {{piece.width, piece.depth}, {was.width, was.depth}, {}};
    // Straight sections can follow only one arm of a strip that curves round a corner.
    if (piece.width > 4 * piece.depth && narrowest(*piece.outline) > piece.depth + 1) wish.size.x /= 2;
    if (piece.crowded && was.in_collection && must_fit(piece, how.change))
      wish.too_large.push_back({was.width, was.depth});
    const std::optional<StandIn> owned = replace(board, piece, how, wish);
    if (!owned || owned->kind != &wanted)
      sentences.push_back(sentence_for(piece, wanted, owned, !wish.too_large.empty()));
  }
}

/// A route that has been laid takes the width of the widest section of its kind. What is cut to length has no sections,
/// and tiles are much wider than the road or river on them.
void give_routes_owned_widths(Transaction& change) {
  constexpr Inches kNarrowestTile = 5.5;
  Board& board = change.plan.board;
  for (Route& route : board.routes) {
    if (change.cause == ChangeCause::Edit ? !change.laid_kinds.contains(route.kind->id)
                                          : board.is_fixed(route.kind->id))
      continue;
    std::optional<Inches> widest;
    for (const CollectionRow& row : change.plan.rules().collection->pieces) {
      if (row.kind == route.kind->id && row.count > 0 && row.depth < kNarrowestTile)
        widest = std::max(widest.value_or(0), row.depth);
    }
    route.width = widest.value_or(route.width);
  }
}

void name_owned_piece(const Board& before, const Board& board, LogEntry& entry) {
  const Piece* piece = find_where(board.pieces, [&before](const Piece& each) {
    return before.find(each.id) != nullptr && before.find(each.id)->type != each.type;
  });
  if (piece == nullptr) return;
  entry.note += fmt::format(" ({})", piece->name);
  entry.outcome = fmt::format("From the shelf: {} ({}).", piece->name, piece->kind_name);
}

}  // namespace

void keep_routes_and_pieces_owned(Transaction& change) {
  Plan& plan = change.plan;
  if (!plan.rules().has_collection) return;
  LogEntry* entry = change.entry;
  const Board before = plan.board;
  std::vector<std::string> remarks = keep_routes_to_collection(plan.board, *plan.rules().collection);
  for (const Route& route : change.before().board.routes) {
    if (before.find_route(route.id) != nullptr && plan.board.find_route(route.id) == nullptr)
      change.edited_routes.push_back(route.id);
  }
  give_routes_owned_widths(change);
  Chance chance = plan.chance(entry != nullptr ? entry->key : StepKey(), "shelf");
  const bool is_shared = plan.rule_set->hooks.share_of_collection && change.cause == ChangeCause::Answer;
  const auto substitute = [&] {
    const std::optional<RuleTables> share =
        is_shared ? std::optional(plan.rule_set->hooks.share_of_collection(plan)) : std::nullopt;
    substitute_owned_pieces(plan.board, {change, share ? *share : plan.rules(), chance}, remarks);
  };
  substitute();
  if (plan.board != before) {
    // Doors, gardens and crossings follow the change, and a new garden must be an owned one too.
    change.note(Changed::Layout);
    change.settle();
    substitute();
  }
  if (entry == nullptr) return;
  if (remarks.empty()) name_owned_piece(before, plan.board, *entry);
  for (const std::string& sentence : remarks) change.remark(sentence);
  if (is_shared && !remarks.empty() && !plan.board.is_symmetric)
    entry->outcome += " Each side has its share of the collection.";
}

}  // namespace terrain
