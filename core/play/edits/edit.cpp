#include "core/play/edits/edit.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/placer/outline.h"
#include "core/play/edits/choices_by_hand.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

Edit& Edit::settle(const std::vector<Square>& squares) {
  change.note_pieces(squares);
  change.settle();
  return *this;
}

void Edit::record(Id id, ByHand by_hand) {
  Piece& piece = *plan.board.find(id);
  by_hand.is_by_fix = is_fix && (!piece.by_hand || piece.edits().is_by_fix);
  piece.by_hand = Shared(std::move(by_hand));
  set_type(piece, rules().kind(piece.kind), rules().type(piece.type));
  change.edited_pieces.insert(id);
  // Dressing or a roadside is the players' own from now on, and stays when the rest is laid afresh.
  const bool lies_by_square = plan.board.grid.has_squares() && piece.as<Loose>() != nullptr && piece.placed_by.square();
  if (lies_by_square || piece.placed_by == StepKey(kDressing)) piece.placed_by = {};
}

void Edit::record_pose(Id id) {
  const Piece* was = change.before().board.find(id);
  // A garden that is taken from its house is a change to that too.
  if (const std::optional<Id> house = was != nullptr ? was->house() : std::nullopt) record_pose(*house);
  if (plan.board.find(id) == nullptr) return;
  ByHand by_hand = plan.board.find(id)->edits();
  by_hand.is_posed = true;
  record(id, std::move(by_hand));
}

void Edit::move(Id id, Point to) {
  if (plan.board.find(id)->square()) {
    squares().move(id, to);
  } else {
    loose().move(id, to);
  }
}

void Edit::remove(Id id) {
  const Piece piece = *plan.board.find(id);
  std::erase(plan.board.pieces, piece);
  record_pose(id);
  if (const Origin origin = piece.origin(); !origin.key.empty() && origin.key != StepKey(kDressing))
    plan.by_hand.removed.push_back(origin);
}

LogEntry edit_entry(std::string_view key, std::string note, std::optional<Square> square) {
  LogEntry entry;
  entry.key = StepKey(key);
  entry.square = square;
  entry.note = std::move(note);
  return entry;
}

Plan Edit::commit(std::string_view key, std::string note, std::optional<Square> square) {
  LogEntry entry = edit_entry(key, std::move(note), square);
  plan.by_hand.is_edited = true;
  change.commit(&entry);
  plan.record(std::move(entry));

  std::vector<Prompt> prompts = pending(plan);
  if (prompts.empty()) return std::move(plan);
  const std::vector<Prompt> known = pending(change.before());
  const int reached = known.empty() ? std::numeric_limits<int>::max() : known.front().stage;
  for (;; prompts = pending(plan)) {
    const auto raised = std::ranges::find_if(prompts, [&](const Prompt& prompt) {
      return prompt.stage <= reached && !is_for_players(plan, prompt) &&
             plan.stage_of(prompt).awaits_balance == nullptr && !is_among(prompt.key, known, &Prompt::key);
    });
    if (raised == prompts.end()) return std::move(plan);
    plan = answer_from_seed(std::move(plan), *raised);
  }
}

Plan Edit::commit_merging(std::string_view key, std::string note, std::optional<Square> square) {
  if (!plan.log.empty() && plan.log.back()->type == LogEntry::Type::Edit && plan.log.back()->key.text() == key)
    plan.log.pop_back();
  return commit(key, std::move(note), square);
}

void check_filling(const Plan& plan, Square square, const Contents& contents) {
  if (!plan.board.grid.has_squares() || !plan.board.grid.holds(square))
    throw ChoiceError("That square is not on the board.");
  if (const std::optional<std::string> fault = fault_in(contents, plan.rules()))
    throw ChoiceError(fmt::format("{}: {}", square.name(), *fault));
}

void check_loose(const Plan& plan, const PieceChoice& choice) {
  const TerrainKind* kind = plan.rules().find_kind(choice.kind);
  if (kind == nullptr || !kind->loose || (!choice.type.empty() && !is_among(choice.type, kind->types)))
    throw ChoiceError(in_quotes(choice.type.empty() ? choice.kind : choice.type) +
                      " is not a loose piece of this rule set.");
  if (lacks_sea(plan.rules().type(kind->types.front()).needs, plan.board, plan.rules()))
    throw ChoiceError(fmt::format("A {} needs a coast. Choose one under Options.", kind->name));
}

void check_addition(const Plan& plan, const PieceChoice& choice) {
  check_loose(plan, choice);
  if (plan.board.pieces.size() >= limits::kPieces)
    throw ChoiceError(fmt::format("The limit is {} pieces on a board.", limits::kPieces));
}

void check_name(std::string_view name) {
  if (character_count(name) > limits::kNameLength)
    throw ChoiceError(fmt::format("The limit for a name is {} characters.", limits::kNameLength));
}

}  // namespace terrain
