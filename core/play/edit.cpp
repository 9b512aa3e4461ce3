#include "core/play/edit.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/play/choices_by_hand.h"
#include "core/play/stepping.h"
#include "core/steps/reconcile.h"
#include "core/steps/symmetry.h"

namespace terrain {

namespace {

LogEntry edit_entry(std::string_view topic, std::optional<Square> square, const std::string& note) {
  LogEntry entry;
  entry.key = StepKey(topic);
  entry.square = square;
  entry.note = note;
  return entry;
}

}  // namespace

Edit& Edit::reconcile(std::vector<Square> squares) {
  terrain::reconcile(plan, piece_change(std::move(squares)));
  return *this;
}

Plan Edit::commit(std::string_view topic, std::optional<Square> square, const std::string& note) {
  LogEntry entry = edit_entry(topic, square, note);
  BoardChange change(Changed::Facts);
  change.edited = &before_.board;
  terrain::reconcile(plan, change, &entry);
  keep_symmetric(plan, before_, Happening::Edited);
  plan.record(std::move(entry));

  std::vector<Prompt> prompts = pending(plan);
  if (prompts.empty()) return std::move(plan);
  const std::vector<Prompt> known = pending(before_);
  const int reached = known.empty() ? std::numeric_limits<int>::max() : known.front().stage;
  for (;; prompts = pending(plan)) {
    const auto raised = std::ranges::find_if(prompts, [&](const Prompt& prompt) {
      return prompt.stage <= reached && !is_for_players(plan, prompt) &&
             plan.stage_of(prompt).awaits_balance == nullptr &&
             std::ranges::find(known, prompt.key, &Prompt::key) == known.end();
    });
    if (raised == prompts.end()) return std::move(plan);
    plan = answer_from_seed(std::move(plan), *raised);
  }
}

Plan Edit::commit_merging(std::string_view topic, std::optional<Square> square, const std::string& note) {
  if (!plan.log.empty() && *plan.log.back() == edit_entry(topic, square, note)) plan.log.pop_back();
  return commit(topic, square, note);
}

Plan Edit::commit_adjustment(Id id, std::string_view topic, const std::string& verb) {
  if (reconcile().plan.board == before_.board) return before_;
  if (Piece* adjusted = plan.board.find(id)) take_from_dressing(*adjusted);
  const Piece& piece = *before_.board.find(id);
  return commit_merging(topic, piece.square(), verb + " the " + lower_case(piece.name));
}

void take_from_dressing(Piece& piece) {
  if (piece.placed_by == StepKey(kDressing)) piece.placed_by = {};
}

void check_filling(const Plan& plan, Square square, const Contents& contents) {
  if (!plan.board.grid.has_squares() || !plan.board.grid.holds(square))
    throw ChoiceError("That square is not on the board.");
  if (const std::optional<std::string> fault = fault_in(contents, plan.rules()))
    throw ChoiceError(fmt::format("{}: {}", square.name(), *fault));
}

void check_loose(const Plan& plan, const PieceChoice& choice) {
  const TerrainKind* kind = plan.rules().find_kind(choice.kind);
  if (kind == nullptr || !kind->loose || (!choice.type.empty() && std::ranges::count(kind->types, choice.type) == 0)) {
    throw ChoiceError(in_quotes(choice.type.empty() ? choice.kind : choice.type) +
                      " is not a loose piece of this rule set.");
  }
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
