#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>

#include "core/plan/step.h"

namespace terrain {

enum class ChangeCause : std::uint8_t { Answer, Undo, Edit, SetUp };

/// The markers that players have added, moved or changed, by their places in the board's two lists.
struct EditedMarkers {
  std::set<std::size_t> zones;
  std::set<std::size_t> objectives;
};

/// The one way to change a board. Begin it, change the plan, note what was changed, and commit. The list in
/// transaction.cpp then brings the rest of the board into line. It asks and answers no prompt, so it rolls no die.
class Transaction {
 public:
  /// The plan must outlive it, and so must `before`, which is the plan as it is now. Without that, a copy is made if
  /// one is needed.
  Transaction(Plan& changing, ChangeCause why, const Plan* before = nullptr);

  /// Notes how far a step's answer, or the taking back of one, has reached.
  void note(Changed changed) { pending_ = std::max(pending_, changed); }
  /// Notes that players have changed pieces, and decided what these squares hold.
  void note_pieces(const std::vector<Square>& decided = {});
  void note_routes(const RouteChange& change);
  /// Notes that what is on the board so far has come from another with its twins, so none of it counts as new.
  void note_carried();
  /// The crossings of the earlier plan are to stay what they were, on the routes as they now lie.
  void keep_crossings_of(const Plan& earlier);
  /// Has the rule set lay a route of this shape, or remove it. Given the shape that it has, or no shape, it is laid
  /// another way.
  void lay_route(std::string_view kind, std::string_view shape);

  /// Has the steps revise their answers for a square that no card or roll now decides.
  void decide_square(Square square);
  /// Runs the head of the list now, for a change that needs to see where its pieces end up.
  void settle();
  /// `log_entry` is told of whatever the list does that players would not expect.
  void commit(LogEntry* log_entry = nullptr);

  /// For the entries of the list, which add whole sentences to the log.
  void remark(const std::string& sentence);
  [[nodiscard]] const Plan& before() const;
  [[nodiscard]] bool needs_twins() const { return plan.board.is_symmetric || leading_half; }

  Plan& plan;
  ChangeCause cause;
  /// It is null except while a change that is logged is committed.
  LogEntry* entry = nullptr;
  /// What players have had their hands on. Of two twins, such a one leads.
  std::set<Id> edited_pieces;
  std::set<Square> edited_squares;
  std::optional<Square> locked_or_unlocked;
  std::optional<EditedMarkers> edited_markers;
  /// The routes that have been bent or removed, with any branch that followed, and where players took hold of one.
  std::vector<Id> edited_routes;
  Point held_at;
  /// The kinds of which a route has been added or laid again.
  std::set<std::string> laid_kinds;
  /// The prompt whose answer has been given, changed or taken back.
  StepKey answered;
  /// Where this is given, the other half becomes its twin, even on a board that is not symmetric.
  std::optional<Half> leading_half;

 private:
  const Plan* before_;
  std::optional<Shared<Plan>> copy_;
  Changed pending_ = Changed::Facts;
  int remarks_ = 0;
};

/// Sets what follows from the options and facts, and so is never saved: the grid, ground, wind and unit.
void derive_table(Plan& plan);

/// The same plan, with its lengths shown in this unit.
Plan in_unit(Plan plan, const Unit& unit);
/// The same, even where an option has chosen a unit of the rule set's.
Plan only_in_unit(Plan plan, const Unit& unit);

}  // namespace terrain
