#include "core/play/kept_edits.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>

#include "core/placement/fit.h"
#include "core/placement/loose_placement.h"
#include "core/placement/mirror.h"
#include "core/placement/outline.h"
#include "core/placement/route_shaping.h"
#include "core/placement/shore_shaping.h"
#include "core/placement/waterside.h"
#include "core/plan/coast_options.h"
#include "core/plan/scenario_needs.h"
#include "core/play/choices_by_hand.h"
#include "core/play/status.h"
#include "core/rules/rules_toml.h"
#include "core/steps/coast_steps.h"
#include "core/steps/reconcile.h"
#include "core/steps/symmetry.h"

namespace terrain {
namespace {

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

/// The keys of the answers that have put loose pieces on any of these boards.
std::set<StepKey> placing_keys(std::initializer_list<const Board*> boards) {
  std::set<StepKey> keys;
  for (const Board* board : boards) {
    for (const Piece& piece : board->pieces) {
      if (!piece.placed_by.empty() && piece.placed_by != StepKey(kDressing)) keys.insert(piece.placed_by);
    }
  }
  return keys;
}

/// The order of play alone can make a piece differ from its unedited self, so a difference needs an edit to explain it.
bool has_edited_loose_piece(const Plan& plan) {
  constexpr std::array<std::string_view, 8> kTopics{"move",  "turn",    "resize", "rename",
                                                    "sight", "replace", "swap",   "lock"};
  return std::ranges::any_of(plan.log, [&kTopics](const Shared<LogEntry>& entry) {
    return entry->type == LogEntry::Type::Edit && !entry->square && std::ranges::count(kTopics, entry->key.text()) > 0;
  });
}

/// The nearest room for a loose piece of the land in the halves that it scored for, where it lay at `was` on
/// `old_land`.
std::optional<Piece> in_same_halves(const Board& board, const Piece& piece, Point was, TableSize old_land) {
  if (piece.as<Loose>() == nullptr || piece.needs != Needs::Land || piece.is_centrepiece() ||
      !old_land.box().contains(was))
    return std::nullopt;
  const auto halves_at = [](Point place, TableSize land) {
    Scores halves;
    halves.add(1, place, land);
    return halves;
  };
  return in_nearest_room(board, piece, board.land.box(),
                         [&](Point place) { return halves_at(place, board.land) == halves_at(was, old_land); });
}

bool is_card_or_its_roll(const LogEntry& entry, Square square) { return entry.square == square && entry.card; }

bool lie_the_same(const std::vector<Route>& routes, const std::vector<Route>& others) {
  return std::ranges::equal(routes, others, {}, &Route::points, &Route::points);
}

/// On land of another size the routes are stretched, where one laid afresh could run through a piece that players
/// moved.
bool keeps_courses(const Plan& old, const Plan& plan) {
  return plan.board.land != old.board.land && plan.board.grid == old.board.grid && plan.options == old.options &&
         has_edited_loose_piece(old);
}

/// True where the ground that a piece was dealt on is the same on the new board.
bool has_same_place(const Piece& dealt, const Board& old, const Board& board) {
  return board.land == old.land && (board.coast == old.coast || old.land.box().contains(dealt.centre));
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

bool changes_only_coast(const Plan& old, const Plan& plan) {
  const auto coast_of = [](const Plan& each) {
    return std::tuple{wanted_coast(each), each.option_or(kSeaEdge, ""), sea_depth(each)};
  };
  const auto structures_of = [](const Plan& each) {
    return scenario_of(each) != nullptr ? scenario_of(each)->structures : 0;
  };
  return old.rules().has_collection && plan.rule_set == old.rule_set && sea_depth(plan) > 0 &&
         coast_of(plan) != coast_of(old) && structures_of(plan) == structures_of(old);
}

EditCarrier::EditCarrier(const Plan& old, Plan& unedited, Plan& plan) : old_(old), unedited_(unedited), plan_(plan) {}

bool EditCarrier::route_applies(std::string_view kind) const {
  if (plan_.route_option(kind) == kNone && old_.route_option(kind) != kNone) return false;
  const bool keeps_shape = plan_.fact(kind) == unedited_.fact(kind);
  if (old_.board.is_fixed(kind)) return keeps_shape || old_.route_option(kind) == plan_.route_option(kind);
  const bool has_lost_a_branch = old_.board.routes_of(kind).size() < unedited_.board.routes_of(kind).size();
  if (has_lost_a_branch) return plan_.fact(kind).empty() ? plan_.facts == unedited_.facts : keeps_shape;
  return (keeps_shape && keeps_courses(old_, plan_)) || lie_the_same(plan_.board.routes, unedited_.board.routes);
}

void EditCarrier::carry_shore() {
  const std::optional<Coast>& own = old_.board.coast;
  const std::optional<Coast> dealt = unedited_.board.coast;
  if (!own || !dealt || own == dealt) return;
  move_shore(unedited_.board, *own);
  if (!plan_.board.coast || plan_.board.coast->shape != own->shape) return;
  // A shore that was only dealt for another size or edge is dealt again.
  if (!own->locked && edits_logged(old_, "shore") == 0 &&
      (plan_.board.coast->sea_edge != own->sea_edge || water_limits(plan_.board) != water_limits(old_.board)))
    return;
  // It keeps its distance from the land, as far as the room for the sea allows.
  const auto [least, most] = water_limits(plan_.board);
  const Inches shift = most - water_limits(old_.board).second;
  std::vector<ShorePoint> points = *own->shore;
  for (ShorePoint& point : points) point.water = rounded(std::clamp(point.water + shift, least, most));
  Coast coast = *plan_.board.coast;
  coast.shore = Shared(std::move(points));
  coast.locked = own->locked;
  move_shore(plan_.board, coast);
}

void EditCarrier::carry_routes() {
  std::map<std::string_view, bool> touched;
  for (const Shared<RouteKind>& each : route_kinds()) {
    const std::string_view kind = each->id;
    if (old_.board.is_fixed(kind) || (keeps_courses(old_, plan_) && old_.board.has_route(kind)) ||
        !lie_the_same(old_.board.routes_of(kind), unedited_.board.routes_of(kind)))
      touched[kind] = route_applies(kind);
  }
  for (const auto& [kind, applies] : touched) {
    lay_old_routes(old_, kind, unedited_);
    if (applies) lay_old_routes(old_, kind, plan_);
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
}

void EditCarrier::carry_pieces() {
  // All that is to be replaced goes first, so that none of it is in the way of what is carried.
  std::vector<Piece> kept;
  std::vector<Square> decided;
  std::vector<Id> newcomers;
  if (old_.board.grid.has_squares()) {
    for (const Square square : old_.board.grid.squares()) carry_square(square, kept, decided);
  }
  std::ranges::move(pieces_placed_by(old_.board, {}), std::back_inserter(kept));
  for (const StepKey& key : placing_keys({&old_.board, &unedited_.board, &plan_.board}))
    carry_placed(key, kept, newcomers);
  std::ranges::move(pieces_placed_by(old_.board, StepKey(kDressing)), std::back_inserter(kept));
  carry(kept);
  plan_.board.locked_squares = old_.board.locked_squares;
  const Plan laid = plan_;
  for (const Id id : newcomers) move_to_keep_rules(id);
  if (!carried_.empty() || !decided.empty()) {
    reconcile(plan_, piece_change(decided));
    LoosePlacer(plan_.board, plan_.rules()).make_way();
  }
  keep_symmetric(plan_, laid, Happening::Answered);
}

void EditCarrier::carry_square(Square square, std::vector<Piece>& kept, std::vector<Square>& decided) {
  const std::vector<Piece> own = pieces_at_home(old_.board, square);
  const std::vector<Piece> fresh = pieces_at_home(plan_.board, square);
  const bool is_locked = old_.board.locked_squares.contains(square);
  const bool is_untouched =
      !is_locked && std::ranges::equal(own, pieces_at_home(unedited_.board, square), is_same_piece);
  const bool is_as_before = is_dealt_as_before(square);
  // A board with no edits is the one that its seed gives, unless it has taken its pieces from a collection.
  const bool keeps_types =
      is_as_before && plan_.board.ground == old_.board.ground && (has_edits(old_) || old_.rules().has_collection);
  const bool keeps_places = plan_.board.land == old_.board.land && changes_only_coast(old_, plan_);
  if (is_untouched &&
      (!keeps_types || (!keeps_places && std::ranges::equal(own, fresh, {}, &Piece::type, &Piece::type))))
    return;
  const bool has_same_kinds =
      std::ranges::equal(old_.board.pieces_in(square), plan_.board.pieces_in(square), {}, &Piece::kind, &Piece::kind);
  if (!has_same_kinds && !is_as_before) {
    if (!is_locked && !is_decided_by_hand(old_, square)) return;
    decided.push_back(square);
  }
  remove_pieces(plan_.board, fresh);
  kept.insert(kept.end(), own.begin(), own.end());
  if (is_as_before) keep_rolls(square);
}

bool EditCarrier::is_dealt_as_before(Square square) const {
  const auto has_scenario_piece = [square](const Plan& plan) {
    return std::ranges::count(plan.board.pieces_in(square), scenario_key(), &Piece::placed_by) > 0;
  };
  if (scenario_of(plan_) != scenario_of(old_) && (has_scenario_piece(old_) || has_scenario_piece(plan_))) return false;
  const StepKey card = old_.rule_set->hooks.card_key(old_, square);
  return plan_.rule_set->collection == old_.rule_set->collection && plan_.is_answered(card) == old_.is_answered(card) &&
         std::ranges::none_of(old_.log, [&](const Shared<LogEntry>& entry) {
           const Answer* was = old_.answer(entry->key);
           const Answer* now = plan_.answer(entry->key);
           return is_card_or_its_roll(*entry, square) && was != nullptr && now != nullptr &&
                  (was->result != now->result || was->card != now->card);
         });
}

void EditCarrier::keep_rolls(Square square) {
  if (plan_.rule_set != old_.rule_set || plan_.board.ground != old_.board.ground || is_decided_by_hand(old_, square))
    return;
  const auto is_its_own = [square](const Shared<LogEntry>& entry) { return is_card_or_its_roll(*entry, square); };
  const auto first = std::ranges::find_if(plan_.log, is_its_own) - plan_.log.begin();
  std::vector<Shared<LogEntry>> entries;
  std::ranges::copy_if(old_.log, std::back_inserter(entries), is_its_own);
  if (entries.empty()) return;
  for (const Shared<LogEntry>& entry : plan_.log) {
    if (is_its_own(entry)) plan_.answers.erase(entry->key);
  }
  std::erase_if(plan_.log, is_its_own);
  plan_.log.insert(plan_.log.begin() + first, entries.begin(), entries.end());
  for (const Shared<LogEntry>& entry : entries) {
    if (const Answer* given = old_.answer(entry->key)) plan_.answers[entry->key] = *given;
  }
}

bool EditCarrier::carry_inland(const StepKey& key, std::vector<Piece>& kept) {
  const Scenario* scenario = scenario_of(plan_);
  const bool is_same_inland_scenario =
      scenario != nullptr && scenario == scenario_of(old_) && scenario->moorings.empty();
  if (!changes_only_coast(old_, plan_) || key == moorings_key() || (key == scenario_key() && !is_same_inland_scenario))
    return false;
  remove_pieces(plan_.board, pieces_placed_by(plan_.board, key));
  for (Piece& piece : pieces_placed_by(old_.board, key)) {
    if (!answer_stands(key)) piece.placed_by = {};
    kept.push_back(std::move(piece));
  }
  return true;
}

bool EditCarrier::answer_stands(const StepKey& key) const {
  return plan_.is_answered(key) && plan_.result(key) == old_.result(key);
}

void EditCarrier::carry_placed(const StepKey& key, std::vector<Piece>& kept, std::vector<Id>& newcomers) {
  std::vector<Piece> own = pieces_placed_by(old_.board, key);
  const std::vector<Piece> dealt = pieces_placed_by(unedited_.board, key);
  if (carry_inland(key, kept) || std::ranges::equal(own, dealt, is_same_piece)) return;
  const bool step_stands = answer_stands(key);
  std::vector<Piece> fresh = step_stands ? pieces_placed_by(plan_.board, key) : std::vector<Piece>();
  const bool has_same_land = plan_.board.land == old_.board.land;
  // Only an option can ask for a piece to go. Where another size or collection has not dealt it, it stays as the
  // players' own.
  const bool keeps_strays = has_edited_loose_piece(old_) && (!has_same_land || plan_.options == old_.options);
  const auto keep_stray = [&](Piece piece) {
    piece.placed_by = {};
    if (piece.has_own_lock() || keeps_strays) kept.push_back(std::move(piece));
  };
  const bool is_dealt_the_same = step_stands && std::ranges::equal(fresh, dealt, {}, &Piece::kind, &Piece::kind);
  for (const DealtPiece& pair : paired(dealt, own)) {
    const std::optional<Piece> again =
        take_first(fresh, [&pair](const Piece& each) { return each.kind == pair.dealt.kind; });
    if (again && (pair.is_touched() || has_same_place(pair.dealt, old_.board, plan_.board))) {
      remove_pieces(plan_.board, {*again});
      if (pair.own) kept.push_back(*pair.own);
    } else if (pair.own && pair.is_touched()) {
      keep_stray(*pair.own);
    }
  }
  // The players' pieces were not dealt again even under the old set-up, as where another edit had made room for them.
  const bool was_never_asked = dealt.empty() && !plan_.is_answered(key) && old_.is_answered(key) &&
                               lie_the_same(plan_.board.routes, old_.board.routes);
  if (was_never_asked) plan_.answers[key] = Answer::by_hand(old_.result(key));
  if (was_never_asked || is_dealt_the_same) {
    kept.insert(kept.end(), own.begin(), own.end());
  } else {
    std::ranges::for_each(own, keep_stray);
  }
  for (const Piece& newcomer : fresh) newcomers.push_back(newcomer.id);
}

std::set<Id> EditCarrier::changed_loose_pieces() const {
  std::set<Id> ids;
  if (!has_edited_loose_piece(old_)) return ids;
  for (const StepKey& key : placing_keys({&old_.board})) {
    std::vector<Piece> own = pieces_placed_by(old_.board, key);
    for (const DealtPiece& pair : paired(pieces_placed_by(unedited_.board, key), own)) {
      if (pair.own && pair.is_touched()) ids.insert(pair.own->id);
    }
    for (const Piece& piece : own) ids.insert(piece.id);
  }
  return ids;
}

void EditCarrier::carry(const std::vector<Piece>& pieces) {
  Board& board = plan_.board;
  std::map<Id, Id> new_ids;
  for (Piece piece : pieces) {
    if (lacks_sea(piece.needs, board, plan_.rules())) continue;
    piece.id = new_ids[piece.id] = board.unused_id();
    if (const std::optional<Id> hill = piece.hill()) piece.as<InSquare>()->hill = new_ids.at(*hill);
    if (Attached* garden = piece.as<Attached>()) garden->house = new_ids.at(garden->house);
    const Piece own = piece;
    piece = under_new_rules(std::move(piece));
    if (board.land != old_.board.land || !board.table().contains(piece.centre)) piece = on_new_land(piece);
    carried_.push_back(own);
    board.pieces.push_back(std::move(piece));
  }
}

Piece EditCarrier::on_new_land(const Piece& piece) const {
  const Board& board = plan_.board;
  const auto is_carried = [this](const Piece& other) { return std::ranges::count(carried_, other.id, &Piece::id) > 0; };
  const auto twin = std::ranges::find_if(carried_, [&](const Piece& other) {
    return other.type == piece.type &&
           distance(reflected(other.centre, old_.board.land, kHalfTurn), piece.centre) < 0.05;
  });
  if (board.is_symmetric && twin != carried_.end() && piece.as<Loose>() != nullptr) {
    Piece opposite = *board.find(twin->id);
    reflect(opposite, board, plan_.rules(), kHalfTurn);
    opposite.id = piece.id;
    opposite.placed_by = piece.placed_by;
    return opposite;
  }
  // What the program has laid afresh makes way afterwards, unless it belongs to a square or is a dock.
  Board obstacles = board;
  std::erase_if(obstacles.pieces, [&](const Piece& other) {
    return other.as<Loose>() != nullptr && other.needs != Needs::Shore && !piece.is_dressing() && !is_carried(other);
  });
  Point centre = stretched(piece.centre, old_.board.land, board.land);
  // What stands on a hill or lies by a house goes where that has gone.
  if (const Piece* base = board.find(piece.hill().value_or(piece.house().value_or(Id{}))))
    centre = piece.centre + base->centre - std::ranges::find(carried_, base->id, &Piece::id)->centre;
  const Piece posed = with_pose(piece, centre, piece.turn);
  if (std::optional<Piece> found = in_same_halves(obstacles, posed, piece.centre, old_.board.land))
    return *std::move(found);
  const Piece free = moved_to_free_space(obstacles, posed);
  const std::optional<Square> square = piece.square();
  const Piece* hill = board.find(piece.hill().value_or(Id{}));
  const bool keeps_its_place = !square || (!free.crowded && board.box_of(*square).contains(free.centre) &&
                                           (hill == nullptr || inside(*hill->outline, free.centre)));
  return keeps_its_place ? free : fitted(obstacles, plan_.rules(), posed, {posed.centre, posed.turn});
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
  const Plan before = plan_;
  reconcile(plan_, BoardChange(Changed::Facts));
  keep_symmetric(plan_, before, Happening::Answered);
}

void EditCarrier::write_log() {
  for (const Shared<LogEntry>& entry : old_.log) {
    const std::optional<Square> square = entry->square;
    if (entry->type == LogEntry::Type::Edit && (!square || plan_.board.grid.holds(*square)))
      plan_.record(LogEntry(*entry));
  }
}

}  // namespace terrain
