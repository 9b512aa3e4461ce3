#include "core/play/set_up/change_settings.h"

#include <algorithm>

#include "core/base/find.h"
#include "core/placement/by_hand/carry.h"
#include "core/placement/markers.h"
#include "core/placement/pieces/dressing.h"
#include "core/placement/placer/outline.h"
#include "core/plan/coast_options.h"
#include "core/play/edits/edit.h"
#include "core/play/set_up/kept_edits.h"
#include "core/play/stepping/own_dice.h"
#include "core/play/stepping/stepping.h"
#include "core/steps/lay_markers.h"
#include "core/transaction/symmetry.h"

namespace terrain {

namespace {

void leave_board_empty(Plan& plan) {
  Transaction change(plan, ChangeCause::SetUp);
  plan.answers[empty_board_key()] = Answer::skipped();
  for (const std::string& kind : plan.info().routes) change.lay_route(kind, kNone);
  if (plan.board.grid.has_squares()) change.note_pieces(plan.board.grid.squares());
  for (const Step* step : plan.rule_set->steps()) step->skip(plan);
  change.commit();
}

void carry_over_squares(const Plan& old, Transaction& change) {
  Plan& plan = change.plan;
  const RuleTables& rules = plan.rules();
  std::vector<Square> decided;
  for (const Square square : old.board.grid.squares()) {
    if (!is_decided_by_players(old, square)) continue;
    Contents contents;
    for (const Piece* piece : old.board.pieces_in(square)) {
      if (piece->is_placed()) continue;
      PieceChoice& choice = contents.emplace_back(PieceChoice{piece->kind, piece->type});
      const std::vector<std::string>& types = rules.kind(choice.kind).types;
      if (std::ranges::count(types, choice.type) == 0 || !rules.type(choice.type).suits(plan.board.ground))
        choice.type.clear();
    }
    SquarePlacer(plan.board, rules, plan.dice_seed()).fill(square, contents);
    decided.push_back(square);
  }
  change.note_pieces(decided);
}

/// A route that was set by hand stays so, unless its own option is what has changed.
void carry_over_routes(const Plan& old, Transaction& change) {
  for (const std::string& kind : old.info().routes) {
    const Answer* given = old.answer(StepKey(kind));
    if (given != nullptr && given->source == Answer::Source::Hand &&
        old.route_option(kind) == change.plan.route_option(kind))
      change.lay_route(kind, old.fact(kind) == kDrawn ? kNone : old.fact(kind));
  }
}

/// Markers that players have set or changed stay, unless their own option is what has changed.
void carry_over_markers(const Plan& old, Plan& plan) {
  Transaction change(plan, ChangeCause::SetUp);
  Board own = plan.board;
  own.zones = old.board.zones;
  own.objectives = old.board.objectives;
  carry_markers(own, carry_to(old, own.land, own.table()));
  const auto stay = [&](const StepKey& key, bool have_room) {
    const bool are_kept =
        have_room && old.option(key.text()) == plan.option(key.text()) && !markers_are_unedited(old, key);
    if (!are_kept && plan.is_answered(key)) plan.answers[key].source = Answer::Source::Dealt;
    return are_kept;
  };
  const bool has_landing = is_among(Zone::Shape::Landing, own.zones, &Zone::shape);
  if (stay(zones_key(), !has_landing || plan.fact(kSeaEdge) == old.fact(kSeaEdge))) plan.board.zones = own.zones;
  if (stay(objectives_key(), true)) plan.board.objectives = own.objectives;
  change.commit();
}

/// True when both ask for the same die, for the same card of the same deck, or among the same offers.
bool is_same_question(const Prompt& one, const Prompt& other) {
  const auto same = [&other]<typename Ask>(const Ask& ask) {
    const Ask* its = std::get_if<Ask>(&other.ask);
    if constexpr (std::is_same_v<Ask, RollDie>) return its != nullptr && ask.dice == its->dice;
    if constexpr (std::is_same_v<Ask, RevealCard> || std::is_same_v<Ask, RevealTile>)
      return its != nullptr && ask.deck == its->deck && ask.place == its->place;
    if constexpr (std::is_same_v<Ask, Choose>)
      return its != nullptr && std::ranges::equal(ask.offers, its->offers, {}, &Offer::id, &Offer::id);
    return its != nullptr;
  };
  return std::visit(same, one.ask);
}

/// Answers prompts as far as the old plan had got. The seed alone would not always give its answers again, as after a
/// reroll or a mirror, so an old answer stands wherever its question is the same, and the players' own wherever it
/// fits.
class Replay {
 public:
  /// Plays `old_deal`, which has the old set-up, and notes its questions.
  Replay(const Plan& old, Plan& old_deal) : old_(old), reached_(next_prompt(old)) { play(old_deal, true); }

  void play(Plan& plan, bool is_unchanged = false) {
    std::set<StepKey> postponed;
    PromptList list(1, &postponed);
    list.ignores_imbalance = true;
    for (std::vector<Prompt> due; !(due = due_prompts(plan, list)).empty();) {
      const Prompt* prompt = &due.front();
      const Answer* given = old_.answer(prompt->key);
      if (given == nullptr && plan.stage_of(*prompt).awaits_balance != nullptr) break;
      if (given == nullptr && reached_ && (prompt->stage >= reached_->stage || old_.log.empty())) break;
      if (given == nullptr && is_for_players(plan, *prompt)) {
        // No roll on land waits for the coast, so the players' earlier rolls are not lost to a new one.
        if (!plan.rule_set->step_for(prompt->key)->traits.decides_coast) break;
        postponed.insert(prompt->key);
        continue;
      }
      if (is_unchanged) asked_.insert_or_assign(prompt->key, *prompt);
      if (given == nullptr || !stands(*given, *prompt, plan)) {
        plan = answer_from_seed(std::move(plan), *prompt);
        continue;
      }
      Answer answer = *given;
      if (answer.spot) answer.spot = rounded(stretched(*answer.spot, old_.board.land, plan.board.land));
      answer_prompt(plan, *prompt, std::move(answer));
    }
  }

 private:
  [[nodiscard]] bool stands(const Answer& given, const Prompt& prompt, const Plan& plan) const {
    if (given.source == Answer::Source::Hand) return prompt.offers(given.result);
    if (prompt.choice() != nullptr && changes_only_coast(old_, plan)) return fits(given, prompt);
    const auto asked = asked_.find(prompt.key);
    // A question that the seed alone does not come to was raised by an edit.
    return fits(given, prompt) &&
           (given.by_own_dice || asked == asked_.end() || is_same_question(asked->second, prompt));
  }

  const Plan& old_;
  std::optional<Prompt> reached_;
  std::map<StepKey, Prompt> asked_;
};

/// The game's cards stand even while a new option has raised a roll that the players have yet to make.
void replay_game(const Plan& old, Plan& plan) {
  const auto was_played = [&old](const Prompt& prompt) {
    const Answer* given = old.answer(prompt.key);
    return given != nullptr && given->source == Answer::Source::Play && fits(*given, prompt);
  };
  // A corrected card comes late in the log, so the order is the deck's.
  while (true) {
    const std::vector<Prompt> offered = game_prompts(plan);
    const auto prompt = std::ranges::find_if(offered, was_played);
    if (prompt == offered.end()) return;
    answer_prompt(plan, *prompt, *old.answer(prompt->key));
  }
}

/// The seed under this set-up, with only the routes and squares that players have decided in place of the dice.
Plan begun_again(const Plan& old, const BoardSettings& settings) {
  Plan plan = new_plan(settings, old.seed);
  if (old.began_empty()) leave_board_empty(plan);
  plan.rerolls.insert(old.rerolls.begin(), old.rerolls.end());
  Transaction change(plan, ChangeCause::SetUp);
  carry_over_routes(old, change);
  carry_over_squares(old, change);
  change.commit();
  return plan;
}

/// True when every card and roll in the old log means the same under the new rules.
bool reads_the_same(const Plan& old, const RuleTables& rules) {
  return std::ranges::all_of(old.log, [&](const Shared<LogEntry>& entry) {
    if (entry->card && rules.deck(entry->table).group_of(*entry->card) == nullptr) return false;
    if (entry->type != LogEntry::Type::Roll) return true;
    const RollTable& table = rules.table(entry->table);
    return table.dice.can_give(entry->roll) &&
           table.row_for(entry->roll).result == old.rules().table(entry->table).row_for(entry->roll).result;
  });
}

/// The old plan under a set-up that deals it no differently.
Plan with_settings_only(Plan old, const Plan& plan) {
  Transaction change(old, ChangeCause::SetUp);
  old.options = plan.options;
  old.rule_set = plan.rule_set;
  for (Piece& piece : old.board.pieces) piece.value = old.rules().kind(piece.kind).value;
  change.commit();
  return old;
}

/// An edit's line follows all the rest, except the steps that wait for the balancing if it came before those.
void carry_over_edit_lines(const Plan& old, Plan& plan) {
  const auto is_late = [&plan](const Shared<LogEntry>& entry) { return follows_balancing(plan, entry->key); };
  const auto first_late = std::ranges::find_if(plan.log, is_late);
  std::vector<Shared<LogEntry>> late(first_late, plan.log.end());
  plan.log.erase(first_late, plan.log.end());
  const auto record_late = [&] {
    for (const Shared<LogEntry>& entry : std::exchange(late, {})) plan.record(LogEntry(*entry));
  };
  for (const Shared<LogEntry>& entry : old.log) {
    if (is_late(entry)) record_late();
    const std::optional<Square> square = entry->square;
    if (entry->type == LogEntry::Type::Edit && (!square || plan.board.grid.holds(*square)))
      plan.record(LogEntry(*entry));
  }
  record_late();
}

Plan with_settings_as_dealt(const Plan& old, const BoardSettings& settings) {
  Plan plan = begun_again(old, settings);
  Plan old_deal = begun_again(old, settings_of(old));
  Replay replay(old, old_deal);
  replay.play(plan);
  if (plan.board == old_deal.board && plan.board.land == old.board.land && plan.whole_table == old_deal.whole_table &&
      plan.answers == old_deal.answers && plan.facts == old_deal.facts &&
      plan.rule_set->collection == old.rule_set->collection && reads_the_same(old, plan.rules()))
    return with_settings_only(old, plan);

  // Routes and pieces raise rolls of their own, such as for a crossing or an entrance.
  const bool has_old_routes = carry_shore_and_routes(old, old_deal, plan);
  replay.play(plan);
  carry_pieces(old, has_old_routes, plan);
  replay.play(plan);
  plan.battle = old.battle;
  replay_game(old, plan);
  // A card that was on no record stays off them.
  plan.battle = old.battle;
  carry_over_edit_lines(old, plan);
  plan.annotations() = old.annotations();
  carry_over_markers(old, plan);
  return plan;
}

}  // namespace

BoardSettings settings_of(const Plan& plan) {
  return {.rule_set = plan.rule_set,
          .table = plan.chosen_table(),
          .options = plan.options,
          .max_gap = plan.max_gap,
          .own_dice = plan.own_dice,
          .unit = plan.unit};
}

Plan with_settings(const Plan& old, const BoardSettings& settings) {
  Plan plan = mirrored(with_settings_as_dealt(mirrored(old, old.mirror), settings), old.mirror);
  plan.max_gap = old.max_gap;
  plan.kept = old.kept;
  plan.set_max_gap(settings.max_gap);
  if (!is_dressed(plan.board) || (plan.board.ground == old.board.ground && plan.board.land == old.board.land))
    return plan;
  Transaction change(plan, ChangeCause::SetUp);
  undress(plan.board);
  change.note_carried();
  dress(plan.board, plan.rules(), plan.chance(StepKey(kDressing), "place"));
  change.commit();
  return plan;
}

Board dealt_again(const Plan& plan) {
  const Plan old = mirrored(plan, plan.mirror);
  Plan again = begun_again(old, settings_of(old));
  const Replay replay(old, again);
  return mirrored(std::move(again), plan.mirror).board;
}

Plan empty_plan(const BoardSettings& settings, Seed seed) {
  Plan plan = new_plan(settings, seed);
  leave_board_empty(plan);
  return plan;
}

Plan with_borrowed_pieces(Plan plan, Collection collection) {
  Transaction change(plan, ChangeCause::SetUp);
  const RuleTables catalogue = as_published(*plan.rule_set)->rules;
  std::map<std::string, int> spare;
  for (const CollectionRow& piece : collection.pieces) {
    if (const TerrainKind* kind = kind_for(piece, catalogue)) spare[kind->id] += piece.count;
  }
  for (Piece& piece : plan.board.pieces) {
    if (--spare[piece.kind] < 0) collection.pieces.push_back({"Borrowed " + piece.kind_name, piece.kind, 1, 0, 0});
    if (catalogue.find_any_type(piece.type) == nullptr) piece.type = catalogue.kind(piece.kind).types.front();
  }
  collection.routes.clear();
  std::erase_if(collection.pieces, [](const CollectionRow& piece) {
    return piece.is_section() || piece.kind == kBridge || piece.kind == kFord;
  });
  plan.rule_set = customised(*plan.rule_set, plan.rule_set->house_rules, std::move(collection));
  change.commit();
  return plan;
}

Plan with_other_collection(const Plan& plan, std::optional<Collection> collection) {
  Edit edit(plan);
  edit.plan.rule_set = customised(*plan.rule_set, plan.rule_set->house_rules, std::move(collection));
  const RuleTables& rules = edit.rules();
  for (Piece& piece : edit.plan.board.pieces) {
    const PieceType& was = plan.rules().type(piece.type);
    const TerrainKind& kind = rules.kind(piece.kind);
    auto same = std::ranges::find_if(kind.types, [&](const std::string& id) {
      const PieceType& type = rules.type(id);
      return type.name == was.name && type.width == was.width && type.depth == was.depth && type.shape == was.shape &&
             (id == was.id || was.parts);
    });
    if (same == kind.types.end()) same = std::ranges::find(kind.types, was.picture());
    const std::string& other = piece.is_placed() ? was.picture() : kind.types.front();
    set_type(piece, kind, rules.type(same != kind.types.end() ? *same : other));
  }
  // Only a collection can leave a board without a route that was rolled for it.
  for (const std::string& kind : plan.info().routes) {
    if (!plan.board.has_route(kind) && !plan.fact(kind).empty() && plan.fact(kind) != kNone && !next_prompt(plan))
      edit.change.lay_route(kind, kNone);
  }
  Plan changed = edit.commit("collection", "Changed to another collection");
  if (changed.board == plan.board) std::tie(changed.log, changed.by_hand) = std::tie(plan.log, plan.by_hand);
  return changed;
}

}  // namespace terrain
