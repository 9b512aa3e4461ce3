#include "core/rule_sets/bolt_action/bolt_action.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/analysis/balance/standing.h"
#include "core/analysis/sides/sides.h"
#include "core/base/text.h"
#include "core/steps/deal_half.h"
#include "core/steps/lay_markers.h"

namespace terrain::bolt {
namespace {

constexpr std::string_view kFirstPlayer = "First player";
constexpr std::string_view kSecondPlayer = "Second player";
constexpr std::string_view kRollOff = "roll-off";

StepKey side_choice_key() { return StepKey("side"); }

StepKey roll_off_key(std::size_t round, bool is_first) {
  return StepKey(kRollOff, round, is_first ? "first" : "second");
}

/// The round that decided the roll-off, or the one that is under way. A tie is rolled again.
struct RollOff {
  std::size_t round = 0;
  const Answer* first = nullptr;
  const Answer* second = nullptr;

  [[nodiscard]] bool is_won() const { return first != nullptr && second != nullptr && first->roll != second->roll; }
  [[nodiscard]] std::string_view winner() const { return first->roll > second->roll ? kFirstPlayer : kSecondPlayer; }
};

RollOff roll_off_of(const Plan& plan) {
  for (std::size_t round = 1;; ++round) {
    const RollOff rolls{round, plan.answer(roll_off_key(round, true)), plan.answer(roll_off_key(round, false))};
    if (rolls.first == nullptr || rolls.second == nullptr || rolls.is_won()) return rolls;
  }
}

/// The players roll off, and the winner takes a long edge.
class PickSides : public Step {
 public:
  PickSides() : Step({.topics = {std::string(kRollOff), side_choice_key().text()}}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (plan.is_answered(side_choice_key())) return;
    const RollOff rolls = roll_off_of(plan);
    if (!rolls.is_won()) {
      const bool is_first = rolls.first == nullptr;
      due.add(PromptBuilder{roll_off_key(rolls.round, is_first), "The roll-off", std::nullopt,
                            is_first ? kFirstPlayer : kSecondPlayer}
                  .roll(plan.rules(), kRollOff, "Roll off for sides"));
      return;
    }
    std::vector<Offer> offers{offer("top", "Take the top edge"), offer("bottom", "Take the bottom edge")};
    if (score(plan.board).gaps().top < 0) std::swap(offers[0], offers[1]);
    due.add(PromptBuilder{side_choice_key(), "Pick a side", std::nullopt, rolls.winner()}.choose(
        offers, fmt::format("The roll-off was {} to {}.", rolls.first->roll, rolls.second->roll)));
  }

  Changed apply(Plan& /*plan*/, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    const std::string who = lower_case(prompt.who);
    return describe(entry, answer.roll != 0 ? fmt::format("The {} rolls {}", who, answer.roll)
                                            : fmt::format("The {} takes the {} edge", who, answer.result));
  }

  void skip(Plan& plan) const override { plan.answers[side_choice_key()] = Answer::skipped(); }

  void mirror(Plan& /*plan*/, const StepKey& /*key*/, Answer& answer, Mirror mirror) const override {
    answer.result = std::string(reflected(answer.result, mirror));
  }
};

bool awaits_fair_table(const Plan& plan) {
  return !plan.kept && !plan.is_answered(roll_off_key(1, true)) && (!judge(plan).is_even() || is_unfair(plan));
}

std::string river_effect(const Plan& plan) {
  if (plan.fact(kRiver) == "deep") return "The river is deep, and only bridges cross it.";
  if (plan.fact(kRiver) != "shallow") return "";
  return "The river is shallow. Infantry and cavalry wade it anywhere, as rough ground; vehicles need a bridge or a "
         "ford. A ford is rough for infantry and wheels, and open for tracks.";
}

std::string bocage_effect(const Plan& plan) {
  const auto is_bocage = [](const Piece& piece) { return piece.kind == "bocage" || piece.type == "bocage-field"; };
  // In Normandy, whatever a collection has may be standing in for bocage.
  const bool applies = (plan.rules().has_collection && plan.board.ground == "normandy") ||
                       std::ranges::any_of(plan.board.pieces, is_bocage);
  return applies ? "Bocage is hard cover, and blocks sight unless the unit touches it." : "";
}

std::string side_effect(const Plan& plan) {
  const RollOff rolls = roll_off_of(plan);
  if (!rolls.is_won() || !plan.is_answered(side_choice_key())) return "";
  return fmt::format("The {} takes the {} edge.", lower_case(rolls.winner()), plan.result(side_choice_key()));
}

}  // namespace

void define(RuleSet& rule_set) {
  auto [top, bottom] = deal_halves(rule_set.hooks, roll_plots(), {roll_roadsides()});
  top.who = kFirstPlayer;
  bottom.who = kSecondPlayer;
  // A plot moves only those of its own half, so it frees no verge of the other.
  top.stays_finished = bottom.stays_finished = true;
  Stage sides{"Sides", {{std::make_shared<PickSides>()}}};
  sides.awaits_balance = awaits_fair_table;
  rule_set.stages = {route_stage(), top, bottom, markers_stage(), sides};
  rule_set.effects = {river_effect, bocage_effect, side_effect};

  rule_set.hooks.derive_table = [](Plan& plan) {
    plan.board.ground = plan.option("region");
    plan.board.rivers_are_waded = plan.fact(kRiver) == "shallow";
  };
  define_decks(rule_set);
}

}  // namespace terrain::bolt
