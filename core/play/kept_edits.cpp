#include "core/play/kept_edits.h"

#include <fmt/format.h>
#include <algorithm>
#include <map>
#include <utility>

#include "core/base/text.h"
#include "core/placement/fit.h"
#include "core/placement/loose_placement.h"
#include "core/placement/mirror.h"
#include "core/placement/outline.h"
#include "core/placement/route_shaping.h"
#include "core/placement/shore_shaping.h"
#include "core/placement/waterside.h"
#include "core/play/choices_by_hand.h"
#include "core/play/status.h"
#include "core/rules/rules_toml.h"
#include "core/steps/reconcile.h"

namespace terrain {
namespace {

constexpr std::string_view kLostEditsKey = "lost-edits";
constexpr std::size_t kMostLossesNamed = 8;

/// Ids depend on the order of play, and are left out of the comparison.
bool is_same_piece(Piece one, const Piece& other) {
  one.id = other.id;
  if (one.square() && other.square()) {
    one.as<InSquare>()->hill = other.hill();
    one.as<InSquare>()->type_was_chosen = other.as<InSquare>()->type_was_chosen;
  }
  if (one.house() && other.house()) one.as<Attached>()->house = other.as<Attached>()->house;
  return one == other;
}

/// A square's pieces, and then their gardens.
std::vector<Piece> pieces_at_home(const Board& board, Square square) {
  std::vector<Piece> pieces;
  for (const Piece* piece : board.pieces_in(square)) pieces.push_back(*piece);
  std::ranges::copy_if(board.pieces, std::back_inserter(pieces),
                       [&](const Piece& piece) { return piece.house() && board.home_of(piece) == square; });
  return pieces;
}

/// The loose pieces that the answer with this key put down. With no key, they are those that players added.
std::vector<Piece> pieces_placed_by(const Board& board, const StepKey& key) {
  std::vector<Piece> pieces;
  std::ranges::copy_if(board.pieces, std::back_inserter(pieces), [&key](const Piece& piece) {
    return !piece.square() && !piece.house() && piece.placed_by == key;
  });
  return pieces;
}

void remove_pieces(Board& board, const std::vector<Piece>& pieces) {
  std::erase_if(board.pieces,
                [&pieces](const Piece& piece) { return std::ranges::count(pieces, piece.id, &Piece::id) > 0; });
}

template <typename Test>
std::optional<Piece> take_first(std::vector<Piece>& pieces, const Test& is_meant) {
  const auto found = std::ranges::find_if(pieces, is_meant);
  if (found == pieces.end()) return std::nullopt;
  Piece piece = *found;
  pieces.erase(found);
  return piece;
}

/// A piece as it was dealt, and as the players had it. One that they removed has no second.
struct DealtPiece {
  Piece dealt;
  std::optional<Piece> own;

  [[nodiscard]] bool is_touched() const { return !own || !is_same_piece(*own, dealt); }
};

/// Takes each dealt piece's counterpart out of `own`. A piece keeps its look until it is replaced.
std::vector<DealtPiece> paired(const std::vector<Piece>& dealt, std::vector<Piece>& own) {
  std::vector<DealtPiece> pairs;
  pairs.reserve(dealt.size());
  for (const Piece& piece : dealt)
    pairs.push_back(
        {piece, take_first(own, [&piece](const Piece& each) { return each.look_seed == piece.look_seed; })});
  for (DealtPiece& pair : pairs) {
    if (!pair.own) pair.own = take_first(own, [](const Piece& /*any*/) { return true; });
  }
  std::ranges::sort(pairs, {}, [](const DealtPiece& pair) { return std::pair{!pair.is_touched(), pair.dealt.id}; });
  return pairs;
}

/// Finds room for a piece that has been carried to land of another size. One that has a square stays in it.
Piece on_new_land(const Board& board, const RuleTables& rules, const Piece& piece) {
  const Piece free = moved_to_free_space(board, piece);
  const std::optional<Square> square = piece.square();
  return !square || board.box_of(*square).contains(free.centre)
             ? free
             : fitted(board, rules, piece, {piece.centre, piece.turn});
}

bool lie_the_same(const std::vector<Route>& routes, const std::vector<Route>& others) {
  return std::ranges::equal(routes, others, {}, &Route::points, &Route::points);
}

void lay_old_routes(const Plan& old, std::string_view kind, Plan& plan) {
  Board& board = plan.board;
  const Plan before = plan;
  board.remove_routes(kind);
  for (Route route : old.board.routes_of(kind)) {
    route.id = board.unused_id();
    board.routes.push_back(stretched(std::move(route), old.board.land, board.land));
  }
  BoardChange change(Changed::Facts, true);
  change.shaped_route = kind;
  change.before = &before;
  reconcile(plan, change);
}

}  // namespace

EditCarrier::EditCarrier(const Plan& old, Plan& unedited, Plan& plan, Mirror shown)
    : old_(old), unedited_(unedited), plan_(plan), shown_(shown) {}

bool EditCarrier::route_applies(std::string_view kind) const {
  if (plan_.route_option(kind) == kNone && old_.route_option(kind) != kNone) return false;
  const bool keeps_shape = plan_.fact(kind) == unedited_.fact(kind);
  if (old_.board.is_fixed(kind)) return keeps_shape || old_.route_option(kind) == plan_.route_option(kind);
  const bool has_lost_a_branch = old_.board.routes_of(kind).size() < unedited_.board.routes_of(kind).size();
  if (has_lost_a_branch) return plan_.fact(kind).empty() ? plan_.facts == unedited_.facts : keeps_shape;
  return lie_the_same(plan_.board.routes, unedited_.board.routes);
}

void EditCarrier::carry_shore() {
  const std::optional<Coast>& own = old_.board.coast;
  const std::optional<Coast> dealt = unedited_.board.coast;
  if (!own || !dealt || own == dealt) return;
  move_shore(unedited_.board, *own);
  const std::optional<Coast>& fresh = plan_.board.coast;
  if (fresh && fresh->shape == own->shape && fresh->sea_edge == own->sea_edge &&
      water_limits(plan_.board) == water_limits(old_.board)) {
    move_shore(plan_.board, *own);
  } else if (fresh && fresh->shape == own->shape && own->shore != dealt->shore) {
    lost_.emplace_back("the shore that you shaped");
  }
}

void EditCarrier::carry_routes() {
  std::map<std::string_view, bool> touched;
  for (const Shared<RouteKind>& each : route_kinds()) {
    const std::string_view kind = each->id;
    if (old_.board.is_fixed(kind) || !lie_the_same(old_.board.routes_of(kind), unedited_.board.routes_of(kind)))
      touched[kind] = route_applies(kind);
  }
  for (const auto& [kind, applies] : touched) {
    lay_old_routes(old_, kind, unedited_);
    if (applies) lay_old_routes(old_, kind, plan_);
    if (!applies && old_.board.is_fixed(kind))
      lost_.push_back(fmt::format("the {} that you {}", kind, old_.board.is_locked(kind) ? "locked" : "shaped"));
  }
  if (touched.empty()) return;
  for (Plan* plan : {&unedited_, &plan_}) reconcile(*plan, piece_change());
}

void EditCarrier::carry_crossings() {
  const auto is_by_hand = [this](const Crossing& crossing) {
    return old_.is_answered(crossing.key) && old_.answer(crossing.key)->source == Answer::Source::Hand;
  };
  if (old_.board.crossings == unedited_.board.crossings && std::ranges::none_of(old_.board.crossings, is_by_hand))
    return;
  BoardChange change = piece_change();
  change.keeps_crossings = true;
  change.before = &old_;
  reconcile(plan_, change);
  for (const Crossing& crossing : old_.board.crossings) {
    if (is_by_hand(crossing) && std::ranges::count(plan_.board.crossings, crossing.kind, &Crossing::kind) == 0)
      lost_.push_back("the " + lower_case(crossing.name));
  }
}

void EditCarrier::carry_pieces() {
  std::vector<Square> decided;
  if (old_.board.grid.has_squares()) {
    for (const Square square : old_.board.grid.squares()) carry_square(square, decided);
  }
  std::set<StepKey> keys;
  for (const Plan* plan : {&old_, &std::as_const(unedited_)}) {
    for (const Piece& piece : plan->board.pieces) {
      if (!piece.placed_by.empty() && piece.placed_by != StepKey(kDressing)) keys.insert(piece.placed_by);
    }
  }
  carry(pieces_placed_by(old_.board, {}));
  for (const StepKey& key : keys) carry_placed(key);
  carry(pieces_placed_by(old_.board, StepKey(kDressing)));
  plan_.board.locked_squares = old_.board.locked_squares;
  if (carried_.empty() && decided.empty()) return;
  reconcile(plan_, piece_change(decided));
  LoosePlacer(plan_.board, plan_.rules()).make_way();
}

void EditCarrier::carry_square(Square square, std::vector<Square>& decided) {
  const std::vector<Piece> own = pieces_at_home(old_.board, square);
  const bool is_locked = old_.board.locked_squares.contains(square);
  const bool is_untouched =
      !is_locked && std::ranges::equal(own, pieces_at_home(unedited_.board, square), is_same_piece);
  if (is_untouched && !has_other_types(square)) return;
  if (!std::ranges::equal(old_.board.pieces_in(square), plan_.board.pieces_in(square), {}, &Piece::kind,
                          &Piece::kind)) {
    if (!is_locked && !is_decided_by_hand(old_, square)) {
      if (!own.empty()) lose(own.back());
      return;
    }
    decided.push_back(square);
  }
  remove_pieces(plan_.board, pieces_at_home(plan_.board, square));
  carry(own);
  keep_wording(square);
}

bool EditCarrier::has_other_types(Square square) const {
  const std::vector<const Piece*> own = old_.board.pieces_in(square);
  const std::vector<const Piece*> fresh = plan_.board.pieces_in(square);
  return has_edits(old_) && plan_.rule_set->collection == old_.rule_set->collection &&
         plan_.board.ground == old_.board.ground && std::ranges::equal(own, fresh, {}, &Piece::kind, &Piece::kind) &&
         !std::ranges::equal(own, fresh, {}, &Piece::type, &Piece::type);
}

void EditCarrier::keep_wording(Square square) {
  if (plan_.rule_set != old_.rule_set || plan_.board.ground != old_.board.ground) return;
  for (Shared<LogEntry>& entry : plan_.log) {
    const auto same = std::ranges::find_if(old_.log, [&entry](const Shared<LogEntry>& old) {
      return old->key == entry->key && old->type == entry->type && old->roll == entry->roll && old->card == entry->card;
    });
    if (entry->square == square && entry->card && same != old_.log.end()) entry = *same;
  }
}

void EditCarrier::carry_placed(const StepKey& key) {
  std::vector<Piece> own = pieces_placed_by(old_.board, key);
  const std::vector<Piece> dealt = pieces_placed_by(unedited_.board, key);
  if (std::ranges::equal(own, dealt, is_same_piece)) return;
  const bool step_stands = plan_.is_answered(key) && plan_.result(key) == old_.result(key);
  std::vector<Piece> fresh = step_stands ? pieces_placed_by(plan_.board, key) : std::vector<Piece>();
  const auto keep_if_locked = [this](Piece piece) {
    piece.placed_by = {};
    if (piece.has_own_lock()) {
      carry({piece});
    } else {
      lose(piece);
    }
  };
  for (const DealtPiece& pair : paired(dealt, own)) {
    const std::optional<Piece> twin =
        take_first(fresh, [&pair](const Piece& each) { return each.kind == pair.dealt.kind; });
    const bool has_same_place =
        plan_.board.land == old_.board.land &&
        (plan_.board.coast == old_.board.coast || old_.board.land.box().contains(pair.dealt.centre));
    if (twin && (pair.is_touched() || has_same_place)) {
      remove_pieces(plan_.board, {*twin});
      if (pair.own) carry({*pair.own});
    } else if (pair.own && pair.is_touched()) {
      keep_if_locked(*pair.own);
    }
  }
  // The players' pieces were not dealt again even under the old set-up, as where another edit had made room for them.
  if (dealt.empty() && fresh.empty() && !plan_.is_answered(key) && old_.is_answered(key) &&
      lie_the_same(plan_.board.routes, old_.board.routes)) {
    plan_.answers[key] = Answer::by_hand(old_.result(key));
    carry(own);
    return;
  }
  std::ranges::for_each(own, keep_if_locked);
  for (const Piece& newcomer : fresh) move_to_keep_rules(newcomer.id);
}

void EditCarrier::carry(const std::vector<Piece>& pieces) {
  Board& board = plan_.board;
  std::map<Id, Id> new_ids;
  for (Piece piece : pieces) {
    if (lacks_sea(piece.needs, board, plan_.rules())) {
      lose(piece);
      continue;
    }
    piece.id = new_ids[piece.id] = board.unused_id();
    if (const std::optional<Id> hill = piece.hill()) piece.as<InSquare>()->hill = new_ids.at(*hill);
    if (Attached* garden = piece.as<Attached>()) garden->house = new_ids.at(garden->house);
    carried_.push_back(piece);
    piece = under_new_rules(std::move(piece));
    if (board.land != old_.board.land || !board.table().contains(piece.centre))
      piece = on_new_land(board, plan_.rules(),
                          with_pose(piece, stretched(piece.centre, old_.board.land, board.land), piece.turn));
    board.pieces.push_back(std::move(piece));
  }
}

Piece EditCarrier::under_new_rules(Piece piece) const {
  const RuleTables& rules = plan_.rules();
  const TerrainKind& kind = rules.kind(piece.kind);
  const PieceType& was = old_.rules().type(piece.type);
  std::vector<std::string> suitable = kind.types;
  std::erase_if(suitable, [&](const std::string& id) { return !rules.type(id).suits(plan_.board.ground); });
  if (suitable.empty()) suitable = kind.types;
  auto found = std::ranges::find(suitable, was.id);
  if (found == suitable.end()) found = std::ranges::find(suitable, was.art);
  const PieceType& type = rules.type(found == suitable.end() ? suitable.front() : *found);

  const Piece own = piece;
  set_type(piece, kind, type);
  if (own.name != was.name) piece.name = own.name;
  if (own.blocks_sight != was.blocks_sight) piece.blocks_sight = own.blocks_sight;
  if (type.shape == was.shape && type.width == was.width && type.depth == was.depth) return piece;
  if (piece.square()) return fitted(plan_.board, plan_.rules(), piece, {piece.centre, piece.turn});
  const Piece resized = with_pose(loose_piece(plan_.board, kind, type, piece.look_seed), piece.centre, piece.turn);
  piece.outline = resized.outline;
  piece.width = resized.width;
  piece.depth = resized.depth;
  return piece;
}

void EditCarrier::move_to_keep_rules(Id id) {
  Plan trial = plan_;
  const Piece piece = *plan_.board.find(id);
  const auto keeps_rules = [&](Point centre) {
    *trial.board.find(id) = with_pose(piece, centre, piece.turn);
    return std::ranges::count(trial.broken_rules(), id, &BrokenRule::id) == 0;
  };
  if (const std::optional<Piece> legal = in_nearest_room(plan_.board, piece, plan_.board.land.box(), keeps_rules))
    *plan_.board.find(id) = *legal;
}

void EditCarrier::keep_to_collection() {
  if (!plan_.rule_set->collection) return;
  std::vector<Piece>& pieces = plan_.board.pieces;
  const auto first_carried = std::ranges::find_if(
      pieces, [this](const Piece& piece) { return std::ranges::count(carried_, piece.id, &Piece::id) > 0; });
  std::ranges::rotate(pieces, first_carried);
  reconcile(plan_, BoardChange(Changed::Facts));
  for (const Piece& piece : carried_) {
    if (const Piece* now = plan_.board.find(piece.id); now == nullptr || now->kind != piece.kind) lose(piece);
  }
}

bool EditCarrier::was_edited(std::optional<Square> square) const {
  return (square && is_decided_by_hand(old_, *square)) ||
         std::ranges::any_of(old_.log, [square](const Shared<LogEntry>& entry) {
           return entry->type == LogEntry::Type::Edit && entry->square == square;
         });
}

void EditCarrier::lose(const Piece& piece) {
  // The order of play alone can make a piece differ from its unedited self.
  if (!was_edited(piece.square())) return;
  const std::optional<Square> square = piece.square();
  lost_.push_back(in_quotes(piece.name) + (square ? " at " + reflected(*square, old_.board.grid, shown_).name() : ""));
}

void EditCarrier::write_log() {
  for (const Shared<LogEntry>& entry : old_.log) {
    const Answer* given = old_.answer(entry->key);
    if (entry->type == LogEntry::Type::Edit) {
      if (const std::optional<Square> square = entry->square; !square || plan_.board.grid.holds(*square))
        plan_.record(LogEntry(*entry));
    } else if (given != nullptr && given->source == Answer::Source::Hand && !entry->who.empty() && entry->roll == 0 &&
               plan_.result(entry->key) != given->result) {
      lost_.push_back("the choice " + in_quotes(entry->note));
    }
  }
  if (lost_.empty()) return;
  if (const std::size_t count = lost_.size(); count > kMostLossesNamed) {
    lost_.resize(kMostLossesNamed - 1);
    lost_.push_back(fmt::format("{} more", count - lost_.size()));
  }
  LogEntry entry;
  entry.key = StepKey(kLostEditsKey);
  entry.note = "The new set-up has no place for " + listed(lost_, "or");
  plan_.record(std::move(entry));
}

std::string lost_edits(const Plan& before, const Plan& after) {
  const auto losses = [](const Plan& plan) {
    return std::ranges::count(plan.log, kLostEditsKey,
                              [](const Shared<LogEntry>& entry) -> std::string_view { return entry->key.text(); });
  };
  return losses(after) > losses(before) && after.log.back()->key.text() == kLostEditsKey ? after.log.back()->note + "."
                                                                                         : "";
}

}  // namespace terrain
