#include "core/play/actions.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/board/errors.h"
#include "core/board/limits.h"
#include "core/board/words.h"
#include "core/layout/arrange.h"
#include "core/play/descriptions.h"
#include "core/play/steps.h"
#include "core/systems/systems.h"

namespace terrain {
namespace {

/// Answers the prompts that an edit has raised in the stages that the players have reached.
Plan with_raised_prompts_answered(const Plan& before, Plan plan) {
  const std::vector<Prompt> known = pending(before);
  const int reached = known.empty() ? std::numeric_limits<int>::max() : known.front().stage;
  while (true) {
    const std::vector<Prompt> prompts = pending(plan);
    const auto raised = std::ranges::find_if(prompts, [&](const Prompt& prompt) {
      return prompt.stage <= reached && std::ranges::find(known, prompt.key, &Prompt::key) == known.end();
    });
    if (raised == prompts.end()) return plan;
    plan = answered(std::move(plan), *raised);
  }
}

bool hold_the_same_kinds(const Board& a, const Board& b) {
  return std::ranges::all_of(a.grid.squares(), [&](Square square) {
    return std::ranges::equal(a.pieces_in(square), b.pieces_in(square), {}, &Piece::kind, &Piece::kind);
  });
}

const TableRow& row_with(const std::vector<TableRow>& rows, const std::string& result) {
  const auto found = std::ranges::find(rows, result, &TableRow::result);
  if (found == rows.end()) throw ChoiceError(in_quotes(result) + " is not one of the choices here.");
  return *found;
}

class Performer {
 public:
  explicit Performer(const Plan& plan) : before_(plan), system_(system_of(plan)), rules_(system_.rules()) {}

  Plan operator()(NextStep /*action*/) const { return answered_if(next_prompt(before_)); }
  Plan operator()(TurnCardOn action) const { return answered_if(card_prompt(before_, action.square)); }
  Plan operator()(FinishAll /*action*/) const { return finished(before_); }
  Plan operator()(Reroll /*action*/) const { return rerolled(before_); }

  Plan operator()(Keep action) const {
    Plan plan = before_;
    plan.kept = action.kept;
    return plan;
  }

  Plan operator()(SetAim action) const {
    Plan plan = before_;
    plan.aim = std::clamp(action.aim, 0, limits::kLargestAim);
    plan.kept = plan.kept && plan.aim == before_.aim;
    return plan;
  }

  Plan operator()(const Accept& action) const {
    const std::vector<Change>& changes = action.suggestion.changes;
    Plan plan = before_;
    std::vector<Square> squares;
    for (const Change& change : changes) {
      check(change.square, change.to);
      squares.push_back(change.square);
    }
    if (action.suggestion.move && changes.size() == 2) {
      arranger(plan).exchange(squares[0], squares[1], std::nullopt);
    } else {
      for (const Change& change : changes) arranger(plan).fill(change.square, change.to);
    }
    const std::string note = "Fix: " + sentence_for(describe(action.suggestion, before_.board, plan.board, rules_));
    return logged(system_.after_edit(std::move(plan), squares), "fix", std::nullopt, note);
  }

  Plan operator()(const FillSquare& action) const {
    check(action.square, action.contents);
    Plan plan = before_;
    if (contents_of(plan.board, action.square) != action.contents) arranger(plan).fill(action.square, action.contents);
    const std::string note = "Set by hand: " + phrase_for(plan.board, action.square, rules_);
    plan = system_.after_edit(std::move(plan), {action.square});
    if (plan.board == before_.board && pending(plan).size() == pending(before_).size() &&
        system_.scores_are_final(before_)) {
      return before_;
    }
    return logged(std::move(plan), "fill", action.square, note);
  }

  Plan operator()(const ExchangeSquares& action) const {
    check(action.from, {});
    check(action.to, {});
    if (action.from == action.to || before_.board.is_empty(action.from)) return before_;
    Plan plan = before_;
    arranger(plan).exchange(action.from, action.to, action.landing);
    const std::string note = (before_.board.is_empty(action.to) ? "Moved to " : "Swapped with ") + action.to.name();
    return logged(system_.after_edit(std::move(plan), {action.from, action.to}), "exchange", action.from, note);
  }

  Plan operator()(MovePiece action) const {
    if (before_.board.find(action.id) == nullptr) return before_;
    Plan plan = before_;
    arranger(plan).move(action.id, action.to);
    return adjusted(std::move(plan), action.id, "move", "Moved within its square");
  }

  Plan operator()(TurnPiece action) const {
    Plan plan = before_;
    Piece* piece = plan.board.find(action.id);
    if (piece == nullptr) return before_;
    const Degrees turn = whole_degrees((piece->entrance ? piece->entrance->faces : piece->turn) + action.by);
    if (rules_.sort(piece->sort).building) piece->entrance = Entrance{turn, Entrance::Cause::Player};
    arranger(plan).turn_to(action.id, turn);
    return adjusted(std::move(plan), action.id, "turn", "Turned");
  }

  Plan operator()(const LayRoute& action) const {
    const RollTable* shapes = rules_.find_table(action.kind);
    const std::vector<RouteKind>& kinds = system_.about().routes;
    if (shapes == nullptr || std::ranges::find(kinds, action.kind, &RouteKind::id) == kinds.end()) {
      throw ChoiceError(in_quotes(action.kind) + " is not a route of this rule set.");
    }
    const std::string label = action.shape == RouteKind::kNone ? "None" : row_with(shapes->rows, action.shape).label;
    Plan plan = system_.with_route(before_, action.kind, action.shape);
    if (plan == before_) return plan;
    const std::string what = plan.facts == before_.facts ? " laid another way" : " set by hand: " + label;
    return logged(std::move(plan), "route", std::nullopt, capitalised(action.kind) + what);
  }

  Plan operator()(const ChangeCrossing& action) const {
    const auto crossing = std::ranges::find(before_.board.crossings, action.key, &Crossing::key);
    if (crossing == before_.board.crossings.end() || crossing->kind == action.kind) return before_;
    const std::vector<TableRow> choices = system_.crossing_choices(*crossing);
    const std::string note = "Set by hand: " + lower_case(row_with(choices, action.kind).label);
    return logged(system_.with_crossing(before_, action.key, action.kind), "crossing",
                  before_.board.square_at(crossing->centre), note);
  }

  Plan operator()(ResizeTable action) const {
    const Table table{rounded(action.table.width), rounded(action.table.height)};
    if (table == before_.board.table) return before_;
    check_table(system_, table);
    return logged(system_.with_table(before_, table), "table", std::nullopt,
                  "Table set to " + size_text(table.width, table.height));
  }

 private:
  [[nodiscard]] Arranger arranger(Plan& plan) const { return {plan.board, rules_, plan.dice_seed()}; }

  [[nodiscard]] Plan answered_if(const std::optional<Prompt>& prompt) const {
    return prompt ? answered(before_, *prompt) : before_;
  }

  void check(Square square, const Contents& contents) const {
    if (!before_.board.grid.holds(square)) throw ChoiceError("That square is not on the board.");
    if (const std::optional<std::string> fault = fault_in(contents, rules_)) {
      throw ChoiceError(fmt::format("{}: {}", square.name(), *fault));
    }
  }

  /// A run of nudges or turns is one line of the log.
  [[nodiscard]] Plan adjusted(Plan plan, Id id, const std::string& key, const std::string& note) const {
    const std::optional<Square> square = plan.board.find(id)->square;
    plan = system_.after_edit(std::move(plan), {});
    if (plan.board == before_.board) return before_;
    if (!plan.log.empty() && plan.log.back()->key == key && plan.log.back()->square == square) plan.log.pop_back();
    return logged(std::move(plan), key, square, note);
  }

  [[nodiscard]] Plan logged(Plan plan, const std::string& key, std::optional<Square> square,
                            const std::string& note) const {
    LogEntry entry;
    entry.key = key;
    entry.square = square;
    entry.note = note;
    plan.record(std::move(entry));
    return with_raised_prompts_answered(before_, std::move(plan));
  }

  const Plan& before_;
  const System& system_;
  const Rules& rules_;
};

}  // namespace

Plan after(const Plan& plan, const Action& action) {
  Plan result = std::visit(Performer(plan), action);
  if (result.kept && !hold_the_same_kinds(plan.board, result.board)) result.kept = false;
  return result;
}

}  // namespace terrain
