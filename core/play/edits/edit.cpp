#include "core/play/edits/edit.h"

#include <fmt/format.h>
#include <algorithm>
#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/by_hand/placed_pieces.h"
#include "core/placement/placer/outline.h"
#include "core/placement/symmetry/mirror.h"
#include "core/play/stepping/stepping.h"

namespace terrain {

Edit& Edit::settle(const std::vector<Square>& squares) {
  decided_.insert(decided_.end(), squares.begin(), squares.end());
  change.note_pieces(std::exchange(decided_, {}));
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
  if (const Piece* house = plan.board.find(was != nullptr ? was->house().value_or(Id{}) : Id{}))
    record(house->id, house->edits());
  if (plan.board.find(id) == nullptr) return;
  ByHand by_hand = plan.board.find(id)->edits();
  by_hand.is_posed = true;
  record(id, std::move(by_hand));
}

Id Edit::place(Piece piece) {
  Board& board = plan.board;
  std::vector<std::optional<Square>> squares;
  ByHand own = piece.edits();
  if (const Piece* old = board.find(piece.id)) {
    squares.push_back(old->square());
    own.may_overlap = own.may_overlap && old->outline == piece.outline;
  } else {
    own.origin = {};
    own.may_overlap = false;
    piece.id = board.unused_id();
    piece.anchor = Loose{};
    piece.placed_by = {};
    piece.twin.reset();
  }
  piece.by_hand = Shared(std::move(own));
  for (Piece& garden : board.pieces) {
    if (garden.house() == piece.id) garden.anchor = Loose{};
  }
  piece.anchor = anchor_of_placed(piece, board, rules());
  if (rules().type(piece.type).building) piece.entrance = Entrance{piece.faces(), Entrance::Cause::Player};
  squares.push_back(piece.square());
  for (const std::optional<Square> square : squares) {
    if (square) decided_.push_back(*square);
    if (square && board.is_symmetric) change.decide_square(reflected(*square, board.grid, kHalfTurn));
  }
  const Id id = piece.id;
  put(board, Placement(std::move(piece)));
  record_pose(id);
  return id;
}

void Edit::mark_obstructed() {
  // A piece that is marked, and cannot step aside, stays as it lies. So taking the cause away leaves it as it was.
  for (Piece& piece : plan.board.pieces)
    piece.crowded = piece.crowded || (piece.square() && !piece.is_placed() && is_obstructed(plan.board, piece));
}

void Edit::exchange(const ExchangeSquares& squares_to_swap) {
  const auto [from, to] = squares_to_swap;
  squares().exchange(from, to);
  stand_on_hills(plan.board, rules());
  decided_.insert(decided_.end(), {from, to});
  for (const Piece& piece : plan.board.pieces) {
    if (piece.is_placed() && (piece.square() == from || piece.square() == to)) change.edited_pieces.insert(piece.id);
  }
}

Id Edit::add(const AddPiece& addition) {
  check_addition(plan, addition.choice);
  if (rules().kind(addition.choice.kind).loose)
    return loose().add(addition.choice, plan.board.table().nearest(addition.at));
  return squares().add_at(decided_.emplace_back(plan.board.square_at(addition.at)), addition.choice, addition.at);
}

void Edit::move(Id id, Point to) {
  const Piece& piece = *plan.board.find(id);
  if (piece.is_placed()) {
    place(moved_to_free_space(plan.board, with_pose(piece, to, piece.turn)));
  } else if (piece.square()) {
    squares().move(id, to);
  } else {
    loose().move(id, to);
  }
}

void Edit::resize(Id id, double factor) {
  if (plan.board.find(id)->square()) {
    squares().resize(id, factor);
  } else {
    loose().resize(id, factor);
  }
}

void Edit::remove(Id id) {
  const Piece piece = *plan.board.find(id);
  std::erase(plan.board.pieces, piece);
  record_pose(id);
  stand_on_hills(plan.board, rules());
  if (const std::optional<Square> square = piece.square()) {
    decided_.push_back(*square);
  } else if (const Origin origin = piece.origin(); !origin.key.empty() && origin.key != StepKey(kDressing)) {
    plan.by_hand.removed.push_back(origin);
  }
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

void check_choice(const Plan& plan, const PieceChoice& choice) {
  if (plan.rules().find_kind(choice.kind) == nullptr)
    throw ChoiceError(in_quotes(choice.kind) + " is not a kind of terrain in this rule set.");
  if (!choice.type.empty() && plan.rules().find_any_type(choice.type) == nullptr)
    throw ChoiceError(in_quotes(choice.type) + " is not one of our pieces.");
}

void check_addition(const Plan& plan, const PieceChoice& choice) {
  check_choice(plan, choice);
  if (plan.board.pieces.size() + (plan.board.is_symmetric ? 1 : 0) >= limits::kPieces)
    throw ChoiceError(fmt::format("The limit is {} pieces on a board.", limits::kPieces));
}

void check_name(std::string_view name) {
  if (character_count(name) > limits::kNameLength)
    throw ChoiceError(fmt::format("The limit for a name is {} characters.", limits::kNameLength));
}

}  // namespace terrain
