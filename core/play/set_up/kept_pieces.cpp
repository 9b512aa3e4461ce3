#include <algorithm>
#include <tuple>
#include <utility>

#include "core/placement/by_hand/carry.h"
#include "core/placement/by_hand/placed_pieces.h"
#include "core/placement/pieces/fit.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/placer/outline.h"
#include "core/placement/symmetry/mirror.h"
#include "core/plan/coast_options.h"
#include "core/plan/scenario_needs.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/edits/edit_records.h"
#include "core/play/set_up/kept_edits.h"
#include "core/steps/coast_steps.h"
#include "core/transaction/symmetry.h"
#include "core/transaction/transaction.h"

namespace terrain {
namespace {

/// A square's pieces and their gardens.
std::vector<Piece> pieces_at_home(const Board& board, Square square) {
  return filtered(board.pieces, [&](const Piece& piece) { return board.home_of(piece) == square; });
}

/// The loose pieces that the answer with this key put down, or that stand for those.
std::vector<Piece> pieces_from(const Board& board, const StepKey& key) {
  return filtered(board.pieces,
                  [&key](const Piece& piece) { return piece.as<Loose>() != nullptr && piece.origin().key == key; });
}

void remove_pieces(Board& board, const std::vector<Piece>& pieces) {
  std::erase_if(board.pieces, [&pieces](const Piece& piece) { return is_among(piece.id, pieces, &Piece::id); });
}

/// Raises every id on the board by as much as frees those of the old one.
void free_ids_of(const Board& old, Board& board) {
  const auto raise = [by = static_cast<std::int32_t>(old.unused_id()) - 1](Id& id) {
    id = Id{static_cast<std::int32_t>(id) + by};
  };
  for (Route& route : board.routes) raise(route.id);
  for (Piece& piece : board.pieces) {
    raise(piece.id);
    if (piece.twin) raise(*piece.twin);
    if (piece.stands_on) raise(*piece.stands_on);
    if (Attached* garden = piece.as<Attached>()) raise(garden->house);
  }
}

/// The nearest room for a loose piece of the land in the halves that it scored for, where it lay at `was` on
/// `old_land`.
std::optional<Placement> in_same_halves(const Board& board, const Piece& piece, Point was, TableSize old_land) {
  if (piece.as<Loose>() == nullptr || piece.needs != Needs::Land || piece.is_centrepiece() ||
      !old_land.box().contains(was))
    return std::nullopt;
  PlaceRequest request = nearest_room(
      piece, board.land.box(), [&](Point centre) { return pull_of(centre, board.land) == pull_of(was, old_land); });
  const bool keeps_turn = piece.by_hand || piece.has_own_lock();
  request.ladder.push_back({.spacing = Spacing::Clear, .turn_step = keeps_turn ? 0.0 : 30.0, .is_thorough = true});
  return place(board, no_habits(), request);
}

bool is_card_or_its_roll(const LogEntry& entry, Square square) { return entry.square == square && entry.card; }

class PieceCarrier {
 public:
  PieceCarrier(const Plan& old, Plan& plan) : old_(old), plan_(plan) {}

  /// Returns the squares that keep what they held in spite of their new cards or rolls.
  std::vector<Square> carry() {
    // All that is to be replaced goes first, so that none of it is in the way of what is carried.
    if (old_.board.grid.has_squares()) {
      for (const Square square : old_.board.grid.squares()) take_square(square);
    }
    std::ranges::move(pieces_from(old_.board, {}), std::back_inserter(kept_));
    for (const StepKey& key : placing_keys()) take_placed(key);
    std::ranges::move(pieces_from(old_.board, StepKey(kDressing)), std::back_inserter(kept_));
    plan_.board.locked_squares = old_.board.locked_squares;
    if (!kept_.empty()) lay_kept();
    return decided_;
  }

 private:
  [[nodiscard]] std::set<StepKey> placing_keys() const {
    std::set<StepKey> keys;
    for (const Origin& origin : old_.by_hand.removed) keys.insert(origin.key);
    for (const Board* board : {&old_.board, &std::as_const(plan_.board)}) {
      for (const Piece& piece : board->pieces) keys.insert(piece.origin().key);
    }
    keys.erase(StepKey());
    keys.erase(StepKey(kDressing));
    return keys;
  }

  /// Clears the square and keeps its old pieces, if it is to have those.
  void take_square(Square square) {
    const std::vector<Piece> own = pieces_at_home(old_.board, square);
    const std::vector<Piece> fresh = pieces_at_home(plan_.board, square);
    const bool is_decided = old_.board.is_held(square) || is_decided_by_players(old_, square);
    const bool is_edited =
        is_decided || std::ranges::any_of(own, [](const Piece& piece) { return piece.by_hand.has_value(); });
    const bool is_as_before = is_dealt_as_before(square);
    // A board with no edits is the one that its seed gives, unless it has taken its pieces from a collection.
    const bool keeps_types =
        is_as_before && plan_.board.ground == old_.board.ground && (has_edits_ || old_.rules().has_collection);
    const bool keeps_places = plan_.board.land == old_.board.land && changes_only_coast(old_, plan_);
    if (!is_edited &&
        (!keeps_types || (!keeps_places && std::ranges::equal(own, fresh, {}, &Piece::type, &Piece::type))))
      return;
    const bool has_same_kinds =
        std::ranges::equal(old_.board.pieces_in(square), plan_.board.pieces_in(square), {}, &Piece::kind, &Piece::kind);
    if (!has_same_kinds && !is_as_before) {
      if (!is_decided) return;
      decided_.push_back(square);
    }
    remove_pieces(plan_.board, fresh);
    kept_.insert(kept_.end(), own.begin(), own.end());
    if (is_as_before) keep_rolls(square);
  }

  /// True where the square has its old card and rolls, which a collection may since have given other pieces for.
  [[nodiscard]] bool is_dealt_as_before(Square square) const {
    const auto has_scenario_piece = [square](const Plan& plan) {
      return std::ranges::count(plan.board.pieces_in(square), scenario_key(), &Piece::placed_by) > 0;
    };
    if (scenario_of(plan_) != scenario_of(old_) && (has_scenario_piece(old_) || has_scenario_piece(plan_)))
      return false;
    const StepKey card = old_.rule_set->hooks.card_key(old_, square);
    return plan_.rule_set->collection == old_.rule_set->collection &&
           plan_.is_answered(card) == old_.is_answered(card) &&
           std::ranges::none_of(old_.log, [&](const Shared<LogEntry>& entry) {
             const Answer* was = old_.answer(entry->key);
             const Answer* now = plan_.answer(entry->key);
             return is_card_or_its_roll(*entry, square) && was != nullptr && now != nullptr &&
                    (was->result != now->result || was->card != now->card);
           });
  }

  /// Has the answers and the log tell of the pieces that were carried, and not of those that they replace.
  void keep_rolls(Square square) {
    if (plan_.rule_set != old_.rule_set || plan_.board.ground != old_.board.ground || is_decided_by_hand(old_, square))
      return;
    const auto is_its_own = [square](const Shared<LogEntry>& entry) { return is_card_or_its_roll(*entry, square); };
    const auto first = std::ranges::find_if(plan_.log, is_its_own) - plan_.log.begin();
    const std::vector<Shared<LogEntry>> entries = filtered(old_.log, is_its_own);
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

  [[nodiscard]] bool answer_stands(const StepKey& key) const {
    return plan_.is_answered(key) && plan_.result(key) == old_.result(key);
  }

  /// True where all that an answer has placed stays, since it lies on the land and only the coast has changed.
  [[nodiscard]] bool stays_inland(const StepKey& key) const {
    const Scenario* scenario = scenario_of(plan_);
    const bool is_same_inland_scenario =
        scenario != nullptr && scenario == scenario_of(old_) && scenario->moorings.empty();
    return changes_only_coast(old_, plan_) && key != moorings_key() &&
           (key != scenario_key() || is_same_inland_scenario);
  }

  /// Takes the piece of that origin out of `fresh` and off the new board. Returns false if there is none.
  bool take_counterpart(const Origin& origin, std::vector<Piece>& fresh) {
    auto found = std::ranges::find(fresh, origin, &Piece::origin);
    if (found == fresh.end()) found = std::ranges::find(fresh, origin.kind, &Piece::kind);
    if (found == fresh.end()) return false;
    remove_pieces(plan_.board, {*found});
    fresh.erase(found);
    return true;
  }

  /// Does as `take_square` does for what one answer has placed.
  void take_placed(const StepKey& key) {
    std::vector<Piece> own = pieces_from(old_.board, key);
    if (stays_inland(key)) {
      remove_pieces(plan_.board, pieces_from(plan_.board, key));
      for (Piece& piece : own) keep(std::move(piece), answer_stands(key));
      return;
    }
    const auto is_own = [this](const Piece& piece) { return is_players_own(piece, old_); };
    if (std::ranges::none_of(own, is_own) && old_.rerolls_of(key) == 0 &&
        !is_among(key, old_.by_hand.removed, &Origin::key))
      return;
    std::vector<Piece> fresh = answer_stands(key) ? pieces_from(plan_.board, key) : std::vector<Piece>();
    for (const Origin& origin : old_.by_hand.removed) {
      if (origin.key == key) take_counterpart(origin, fresh);
    }
    const bool has_same_land = plan_.board.land == old_.board.land;
    // Only an option can ask for a piece to go. Where another size or collection has not dealt it, it stays.
    const bool keeps_strays = !has_same_land || plan_.options == old_.options;
    std::ranges::sort(own, {}, [&is_own](const Piece& piece) { return std::pair{!is_own(piece), piece.id}; });
    for (Piece& piece : own) {
      const bool has_same_place =
          has_same_land && (plan_.board.coast == old_.board.coast || old_.board.land.box().contains(piece.centre));
      const bool is_dealt = (is_own(piece) || has_same_place) && take_counterpart(piece.origin(), fresh);
      if (is_dealt || old_.board.is_held(piece) || piece.placed_by.empty() || (is_own(piece) && keeps_strays))
        keep(std::move(piece), is_dealt);
    }
    shared_keys_.insert(key);
  }

  /// A piece that no answer now accounts for is the players' own.
  void keep(Piece piece, bool is_dealt) {
    if (!is_dealt) {
      piece.by_hand = Shared(piece.edits());
      piece.placed_by = {};
    }
    kept_.push_back(std::move(piece));
  }

  void lay_kept() {
    Board& board = plan_.board;
    free_ids_of(old_.board, board);
    const std::ptrdiff_t dealt = std::ssize(board.pieces);
    Board stretched_board = old_.board;
    carry_placed_pieces(stretched_board, carry_to(old_, board.land, board.table()));
    for (const Piece& own : kept_) {
      if (old_.board.coast && lacks_sea(own.needs, board, plan_.rules())) continue;
      Piece piece = under_new_rules(own);
      if (piece.is_placed()) piece.pose() = stretched_board.find(own.id)->pose();
      if ((board.land != old_.board.land && !piece.is_placed()) || !board.table().contains(piece.centre))
        piece = on_new_land(piece);
      board.pieces.push_back(std::move(piece));
    }
    // The pieces that were carried have the first claim on a collection.
    if (plan_.rule_set->collection) std::ranges::rotate(board.pieces, board.pieces.begin() + dealt);
    stand_on_hills(board, plan_.rules());
    for (Piece& piece : board.pieces) {
      if (old_.board.find(piece.id) == nullptr) continue;
      if (twin_of(piece, board) == nullptr) piece.twin.reset();
    }
    // What is newly dealt beside pieces that are kept may break a rule of distance.
    for (const BrokenRule& broken : plan_.broken_rules()) {
      const Piece* piece = board.find(broken.id);
      if (piece != nullptr && old_.board.find(broken.id) == nullptr && shared_keys_.contains(piece->placed_by))
        move_to_keep_rules(broken.id);
    }
    LoosePlacer(board, plan_.rules()).make_way();
    // The log knows the dealt pieces by the ids that they had.
    for (Shared<LogEntry>& entry : plan_.log) {
      if (entry->displaced.empty()) continue;
      LogEntry settled = *entry;
      settled.displaced.clear();
      entry = Shared(std::move(settled));
    }
  }

  /// Finds room for a piece on land of another size, where the pieces that were carried before it come first.
  [[nodiscard]] Piece on_new_land(const Piece& piece) const {
    const Board& board = plan_.board;
    // What the program has laid afresh makes way afterwards, unless it belongs to a square or is a dock.
    Board obstacles = board;
    std::erase_if(obstacles.pieces, [&](const Piece& other) {
      return other.as<Loose>() != nullptr && other.needs != Needs::Shore && !piece.is_dressing() &&
             old_.board.find(other.id) == nullptr;
    });
    Point centre = stretched(piece.centre, old_.board.land, board.land);
    // What stands on a hill or lies by a house goes where that has gone.
    if (const Piece* base = board.find(piece.hill().value_or(piece.house().value_or(Id{}))))
      centre = piece.centre + base->centre - old_.board.find(base->id)->centre;
    const Piece posed = with_pose(piece, centre, piece.turn);
    if (std::optional<Placement> found = in_same_halves(obstacles, posed, piece.centre, old_.board.land))
      return std::move(found->piece);
    const Piece free = moved_to_free_space(obstacles, posed);
    const std::optional<Square> square = piece.square();
    const Piece* hill = board.find(piece.hill().value_or(Id{}));
    const bool keeps_its_place = !square || (!free.crowded && board.box_of(*square).contains(free.centre) &&
                                             (hill == nullptr || inside(*hill->outline, free.centre)));
    return keeps_its_place ? free : fitted(obstacles, plan_.rules(), posed, {posed.centre, posed.turn});
  }

  [[nodiscard]] Piece under_new_rules(Piece piece) const {
    const RuleTables& rules = plan_.rules();
    const TerrainKind& kind = rules.kind(piece.kind);
    const PieceType& was = old_.rules().type(piece.type);
    if (!is_among(was.id, old_.rules().kind(piece.kind).types)) {
      set_type(piece, kind, rules.type(was.id));
      return piece;
    }
    const auto suits = [&](const std::string& id) {
      return rules.type(id).suits(plan_.board.ground) || (piece.is_placed() && !was.suits(old_.board.ground)) ||
             plan_.info().is_blank();
    };
    std::vector<std::string> suitable = filtered(kind.types, suits);
    if (suitable.empty()) suitable = kind.types;
    auto found = std::ranges::find(suitable, was.id);
    if (found == suitable.end()) found = std::ranges::find(suitable, was.art);
    const PieceType& type = rules.type(found == suitable.end() ? suitable.front() : *found);

    set_type(piece, kind, type);
    if (piece.is_placed() || (type.shape == was.shape && type.width == was.width && type.depth == was.depth))
      return piece;
    if (piece.square()) return fitted(plan_.board, plan_.rules(), piece, {piece.centre, piece.turn});
    set_size(piece, type.shape, {type.width, type.depth});
    return piece;
  }

  void move_to_keep_rules(Id id) {
    Plan trial = plan_;
    PlaceRequest request = nearest_room(*plan_.board.find(id), plan_.board.land.box());
    request.where.conditions.emplace_back([&](const Piece& moved) {
      *trial.board.find(id) = moved;
      return std::ranges::count(trial.broken_rules(), id, &BrokenRule::id) == 0;
    });
    if (const std::optional<Placement> legal = place(plan_.board, plan_.rules(), request)) put(plan_.board, *legal);
  }

  const Plan& old_;
  Plan& plan_;
  bool has_edits_ = has_edits(old_);
  std::vector<Piece> kept_;
  std::vector<Square> decided_;
  /// The answers that have both old pieces and new ones.
  std::set<StepKey> shared_keys_;
};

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

void carry_pieces(const Plan& old, bool has_old_routes, Plan& plan) {
  Transaction change(plan, ChangeCause::SetUp);
  const Board fresh = plan.board;
  const std::vector<Square> decided = PieceCarrier(old, plan).carry();
  plan.by_hand.removed = old.by_hand.removed;
  plan.by_hand.is_edited = old.by_hand.is_edited;
  plan.by_hand.has_chosen_crossings = old.by_hand.has_chosen_crossings;
  change.note_carried();
  if (has_old_routes || old.by_hand.has_chosen_crossings) change.keep_crossings_of(old);
  if (plan.board != fresh) change.note_pieces(decided);
  change.commit();
}

}  // namespace terrain
