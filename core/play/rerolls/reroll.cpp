#include <fmt/format.h>
#include <algorithm>

#include "core/base/errors.h"
#include "core/plan/coast_options.h"
#include "core/play/edits/edits.h"
#include "core/play/rerolls/revision.h"
#include "core/steps/coast_steps.h"
#include "core/steps/roll_fact.h"

namespace terrain {
namespace {

template <typename Test>
StepKeys answers_where(const Plan& plan, const Test& is_meant) {
  StepKeys keys;
  for (const auto& [key, answer] : plan.answers) {
    if (const Step* step = plan.rule_set->step_for(key); step != nullptr && is_meant(*step, key)) keys.insert(key);
  }
  return keys;
}

/// The sector gets a new card. What depends on that is rolled afresh where it is the sector's own, and otherwise kept.
void reroll_sector(Revision& revision, const Plan& plan, Square sector) {
  const StepKey card = plan.rule_set->hooks.card_key(plan, sector);
  StepKeys own{card};
  StepKeys shared;
  for (const StepKey& key : plan.rule_set->step_for(card)->dependents(plan, card))
    (key.square() ? own : shared).insert(key);
  if (std::ranges::any_of(own, [&revision](const StepKey& key) { return revision.holds_locked(key); })) return;
  revision.withdraw(shared);
  revision.reroll(own);
  revision.deal_again(plan.rule_set->hooks.deal_key(plan.board.grid, sector));
}

void reroll_square(Revision& revision, const Plan& plan, Square square, bool with_card) {
  const Board& board = plan.board;
  if (board.is_held(square)) return;
  if (board.grid.has_sectors()) {
    reroll_sector(revision, plan, square);
    return;
  }
  if (!board.grid.has_squares()) {
    revision.reroll(
        answers_where(plan, [square](const Step& /*step*/, const StepKey& key) { return key.square() == square; }));
    return;
  }
  const StepKey card = plan.rule_set->hooks.card_key(plan, square);
  StepKeys keys;
  for (const auto& [key, answer] : plan.answers) {
    if (key.square() == square && !is_among(key, board.crossings, &Crossing::key) && (with_card || key != card))
      keys.insert(key);
  }
  revision.reroll(keys);
  std::erase_if(revision.plan().board.pieces, [&](const Piece& piece) { return board.home_of(piece) == square; });
  if (with_card) revision.deal_again(plan.rule_set->hooks.deal_key(board.grid, square));
}

void reroll_pieces(Revision& revision, const Plan& plan, const std::function<bool(const Piece&)>& is_meant) {
  StepKeys keys;
  for (const Piece& piece : plan.board.pieces) {
    if (!is_meant(piece)) {
      revision.spare(piece.id);
    } else if (!plan.board.is_held(piece) && !piece.placed_by.empty() && !piece.is_dressing()) {
      keys.insert(piece.placed_by);
    }
  }
  revision.reroll(keys);
}

void reroll_routes(Revision& revision, const Plan& plan) {
  StepKeys keys;
  for (const std::string& kind : plan.info().routes) {
    if (plan.board.is_locked(kind) || !is_rolled_route(plan, kind)) continue;
    keys.merge(answers_where(
        plan, [&kind](const Step& step, const StepKey& key) { return step.is_rerolled_with(key, kind); }));
    revision.plan().board.remove_routes(kind);
    revision.plan().facts.erase(kind);
    ++revision.plan().rerolls[route_place_key(kind)];
  }
  revision.reroll(keys);
}

void reroll_coast(Revision& revision, const Plan& plan) {
  if (!plan.board.coast || plan.board.coast->locked) return;
  revision.reroll(
      answers_where(plan, [](const Step& step, const StepKey& /*key*/) { return step.traits.decides_coast; }));
  ++revision.plan().rerolls[shore_key()];
  lay_coast(revision.plan());
}

/// Routes that no roll decides are laid another way, and so are any that run over a locked piece.
Plan with_routes_relaid(const Plan& rolled, const Plan& before) {
  constexpr int kAttempts = 12;
  Edit edit(rolled);
  const Board& board = edit.plan.board;
  const auto is_trapped = [&board](const Piece& piece) {
    return piece.wants_room() && board.is_held(piece) && lies_on_route(board, piece);
  };
  for (int attempt = 0; attempt < kAttempts && (attempt == 0 || std::ranges::any_of(board.pieces, is_trapped));
       ++attempt) {
    for (const std::string& kind : rolled.info().routes) {
      const bool is_due = attempt > 0 || !is_rolled_route(before, kind);
      if (is_due && !rolled.board.is_locked(kind)) lay_another_way(edit.change, kind);
    }
    edit.settle();
  }
  return edit.plan.board == rolled.board ? rolled : edit.commit("route", "Routes laid another way");
}

[[noreturn]] void refuse_reroll() {
  throw ChoiceError("There is nothing here to reroll: it is locked, was placed by hand, or was not rolled.");
}

/// A square keeps its card and rolls its dice again. A sector gets a new card.
Plan rerolled(const Plan& plan, Square square) {
  if (!plan.board.grid.holds(square)) throw ChoiceError("That square is not on the board.");
  Revision revision(plan);
  reroll_square(revision, plan, square, false);
  if (!revision.is_empty()) return revision.finish("Rerolled", square);
  if (plan.board.is_held(square) || !plan.board.grid.has_squares()) refuse_reroll();
  throw ChoiceError(fmt::format("{} has no dice to roll again. Reroll its half to deal new cards.", square.name()));
}

/// Another spot for a loose piece, or another roll for one that a roll put there.
Plan rerolled(const Plan& plan, Id id) {
  const Piece* piece = plan.board.find(id);
  if (piece == nullptr || plan.board.is_held(*piece)) refuse_reroll();
  if (piece->is_dressing()) return perform(plan, DressTable{});
  const std::optional<Square> square =
      plan.board.grid.has_sectors() ? piece->placed_by.square() : plan.board.home_of(*piece);
  if (square) return rerolled(plan, *square);
  Revision revision(plan);
  reroll_pieces(revision, plan, [id](const Piece& each) { return each.id == id; });
  if (revision.is_empty()) refuse_reroll();
  return revision.finish("Rerolled a piece");
}

/// The half's cards are dealt again.
Plan rerolled(const Plan& plan, Half half) {
  Revision revision(plan);
  for (const Square square : squares_of(half, plan.board.grid)) reroll_square(revision, plan, square, true);
  if (!plan.board.grid.has_card_for_each())
    reroll_pieces(revision, plan, [&](const Piece& piece) {
      return counts_for(half, piece, plan.board) && plan.board.land.box().contains(piece.centre);
    });
  if (revision.is_empty()) refuse_reroll();
  return revision.finish(fmt::format("Rerolled the {} half", name_of(half)));
}

Plan rerolled(const Plan& plan, AllRoutes /*part*/) {
  Revision revision(plan);
  reroll_routes(revision, plan);
  Plan result = with_routes_relaid(revision.is_empty() ? plan : revision.finish("Rerolled the routes"), plan);
  if (result.board == plan.board && result.rerolls == plan.rerolls) refuse_reroll();
  return result;
}

/// Whatever was rolled of it, its shore, and its docks and boats.
Plan rerolled(const Plan& plan, TheCoast /*part*/) {
  if (!plan.board.coast || plan.board.coast->locked) throw ChoiceError("There is no coast to reroll, or it is locked.");
  Revision revision(plan);
  reroll_coast(revision, plan);
  return revision.finish("Rerolled the coast");
}

Plan rerolled(const Plan& plan, AllUnlocked /*part*/) {
  const bool has_cards = plan.board.grid.has_card_for_each();
  Revision revision(plan);
  for (const Square square : plan.board.grid.squares()) reroll_square(revision, plan, square, true);
  // It follows the squares, as another coast may leave placed pieces in other ones.
  reroll_coast(revision, plan);
  reroll_routes(revision, plan);
  revision.reroll(answers_where(plan, [&](const Step& step, const StepKey& key) {
    return step.traits.rerolled_with_board || (!has_cards && is_among(key, plan.board.routes, &Route::placed_by));
  }));
  if (!has_cards) reroll_pieces(revision, plan, [](const Piece& /*piece*/) { return true; });
  if (revision.is_empty()) refuse_reroll();
  const Plan rolled = revision.finish("Rerolled all that is unlocked");
  return has_cards ? with_routes_relaid(rolled, plan) : rolled;
}

}  // namespace

Plan perform(const Plan& plan, const Reroll& action) {
  return std::visit([&plan](auto part) { return rerolled(plan, part); }, action.part);
}

}  // namespace terrain
