#pragma once

#include "core/analysis/balance/suggestions.h"
#include "core/placement/pieces/loose_placement.h"
#include "core/placement/pieces/square_placement.h"
#include "core/rule_sets/registry.h"
#include "core/transaction/transaction.h"

namespace terrain {

/// One change by hand under way: a copy of the plan, the transaction that changes it, and the way to finish.
class Edit {
 public:
  /// `before` must outlive it.
  explicit Edit(const Plan& before) : plan(before), change(plan, ChangeCause::Edit, &before) {}

  [[nodiscard]] const RuleTables& rules() const { return plan.rules(); }
  [[nodiscard]] SquarePlacer squares() { return {plan.board, rules(), plan.dice_seed()}; }
  [[nodiscard]] LoosePlacer loose() { return {plan.board, rules()}; }

  /// Has the rest of the board make way for a change to the pieces. Players have decided what `squares` hold.
  Edit& settle(const std::vector<Square>& squares = {});
  /// Records on a piece what players have done to it, and gives it any name that they have set.
  void record(Id id, ByHand by_hand);
  /// Records that players have put a piece where it now lies.
  void record_pose(Id id);
  /// Puts a piece on the board as the players' own, just as it is given, and returns its id. One with no id is new.
  Id place(Piece piece);
  /// Has the program's pieces keep their sizes as they make way for what players have just placed or drawn.
  void mark_obstructed();
  void exchange(const ExchangeSquares& squares_to_swap);
  /// These are a fix's, and look for room.
  Id add(const AddPiece& addition);
  void move(Id id, Point to);
  void resize(Id id, double factor);
  /// Takes a piece off the board, and records that.
  void remove(Id id);

  /// Commits the transaction, logs the change, and answers the prompts that it has raised in the stages that the
  /// players have reached, except those that are for their own dice.
  [[nodiscard]] Plan commit(std::string_view key, std::string note, std::optional<Square> square = {});
  /// Commits it in place of the last line of the log, if that has the same key.
  [[nodiscard]] Plan commit_merging(std::string_view key, std::string note, std::optional<Square> square = {});

  Plan plan;
  Transaction change;
  /// It is the program's suggestion, which players have accepted.
  bool is_fix = false;

 private:
  /// The squares that pieces have been put in or taken from since it last settled.
  std::vector<Square> decided_;
};

/// A line of the log that is no step of the rules.
LogEntry edit_entry(std::string_view key, std::string note, std::optional<Square> square = {});

/// The plan as seen in a mirror, with its keys, locks and facts. Doing it twice gives the plan back.
Plan mirrored(Plan plan, Mirror mirror);
/// Lays a route again in the shape that it has, however the board has been mirrored. One that players drew has no other
/// way, and stays.
void lay_another_way(Transaction& change, std::string_view kind);

/// Answers the key with a crossing. Throws ChoiceError where that is not on offer.
Choice add_crossing(Edit& edit, const AddCrossing& action);

/// Throws ChoiceError where the collection had none left for the crossing at this key, so that it is not on the board
/// or has been taken from another place.
void check_crossing(const Plan& plan, const Plan& before, const StepKey& key);

/// Throws ChoiceError where it would come to lie along another route, or to cross one badly.
void shift_route(Edit& edit, const ShiftRoute& action);

/// Each check throws ChoiceError for an edit that is not on offer.
void check_filling(const Plan& plan, Square square, const Contents& contents);
void check_choice(const Plan& plan, const PieceChoice& choice);
void check_addition(const Plan& plan, const PieceChoice& choice);
void check_name(std::string_view name);

}  // namespace terrain
