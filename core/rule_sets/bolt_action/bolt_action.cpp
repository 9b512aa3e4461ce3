#include "core/rule_sets/bolt_action/bolt_action.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/mirror.h"
#include "core/placement/square_placement.h"
#include "core/rule_sets/bolt_action/plots.h"
#include "core/rule_sets/bolt_action/roadsides.h"
#include "core/rule_sets/bolt_action/route_lines.h"
#include "core/rule_sets/bolt_action/route_steps.h"
#include "core/rule_sets/bolt_action/square_steps.h"
#include "core/rule_sets/bolt_action/stages.h"

namespace terrain {
namespace bolt {
namespace {

RuleSetInfo about_bolt(const RuleTables& /*rules*/) {
  RuleSetInfo about;
  about.name = "Bolt Action layout";
  about.credit = "After the Bolt Action Terrain Layout Generator at wargaminginthesun-phil.blogspot.com";
  about.measure = Measure::GuidePoints;
  about.scoring = "The scores are our own guide. Gardens and roadsides score 0, but are counted as hard or soft cover.";
  about.stages = {"Routes", "Top", "Bottom", "Sides"};
  about.has_turns = true;
  about.options = {word_option("region", "Region", {"europe", "normandy", "jungle", "desert", "winter"}),
                   word_option("river", "River", {"none", "any"}),
                   word_option("facing", "Facing", {"clock", "order-die"}),
                   counting_option("terrain-cards", "Terrain cards in each half", 3, 0, 12),
                   counting_option("building-cards", "Building cards in each half", 3, 0, 12)};
  about.facts = {{"road"}, {"river"}};
  about.routes = {"road", "river"};
  about.grid = {.columns = 6, .rows = 4};
  about.tables = {{72, 48}};
  return about;
}

std::string roll_off_key(std::size_t round, bool is_first) {
  return numbered_key("roll-off", round) + (is_first ? "/first" : "/second");
}

/// The round that settled the roll-off, or the one that is under way. A tie is rolled again.
struct RollOff {
  std::size_t round = 0;
  const Answer* first = nullptr;
  const Answer* second = nullptr;

  [[nodiscard]] bool is_settled() const { return first != nullptr && second != nullptr && first->roll != second->roll; }
  [[nodiscard]] std::string_view winner() const { return first->roll > second->roll ? kFirstPlayer : kSecondPlayer; }
};

RollOff roll_off_of(const Plan& plan) {
  for (std::size_t round = 1;; ++round) {
    const RollOff rolls{round, plan.answer(roll_off_key(round, true)), plan.answer(roll_off_key(round, false))};
    if (rolls.first == nullptr || rolls.second == nullptr || rolls.is_settled()) return rolls;
  }
}

std::vector<Prompt> side_prompts(const Plan& plan, const RuleTables& rules) {
  if (plan.is_answered("side")) return {};
  const RollOff rolls = roll_off_of(plan);
  if (!rolls.is_settled()) {
    const bool is_first = rolls.first == nullptr;
    const PromptBuilder builder{roll_off_key(rolls.round, is_first), kSidesStage, "The roll-off", std::nullopt,
                                is_first ? kFirstPlayer : kSecondPlayer};
    return {builder.roll(rules, "roll-off", "Roll off for sides")};
  }
  std::vector<Offer> offers{offer("top", "Take the top edge"), offer("bottom", "Take the bottom edge")};
  if (score(plan.board).gaps().top < 0) std::swap(offers[0], offers[1]);
  return {PromptBuilder{"side", kSidesStage, "Pick a side", std::nullopt, rolls.winner()}.choose(
      offers, fmt::format("The roll-off was {} to {}.", rolls.first->roll, rolls.second->roll))};
}

}  // namespace
}  // namespace bolt

BoltAction::BoltAction(std::optional<RuleTables> rules) : System("bolt-action", bolt::about_bolt, std::move(rules)) {}

void BoltAction::check(const Plan& plan) const {
  const int cards =
      whole_number_in(plan.option("terrain-cards"), 0, 12) + whole_number_in(plan.option("building-cards"), 0, 12);
  if (cards > 12)
    throw ChoiceError(
        fmt::format("terrain-cards and building-cards come to {}, and a half has only 12 squares.", cards));
}

void BoltAction::furnish(Plan& plan) const { plan.board.ground = plan.option("region"); }

void BoltAction::start(Plan& plan) const {
  if (plan.option(kRiver) == kNone) plan.facts[std::string(kRiver)] = kNone;
}

std::vector<Prompt> BoltAction::pending(const Plan& plan, std::size_t most) const {
  if (std::optional<Prompt> route = bolt::route_prompt(plan, rules())) return {*std::move(route)};
  for (const Half half : {Half::Top, Half::Bottom}) {
    if (std::vector<Prompt> prompts = bolt::half_prompts(plan, rules(), half, most); !prompts.empty()) return prompts;
  }
  return bolt::side_prompts(plan, rules());
}

void BoltAction::apply(Plan& plan, const Prompt& prompt, LogEntry& entry) const {
  if (prompt.stage == bolt::kRoutesStage) {
    bolt::apply_route_roll(plan, rules(), entry);
    follow_routes(plan);
  } else if (prompt.stage != bolt::kSidesStage) {
    bolt::apply_square_step(plan, rules(), entry);
  } else {
    entry.note = entry.roll != 0 ? fmt::format("The {} rolls {}", lower_case(prompt.who), entry.roll)
                                 : fmt::format("The {} takes the {} edge", lower_case(prompt.who), plan.result("side"));
    entry.outcome = entry.note + ".";
  }
}

void BoltAction::take_back(Plan& plan, const LogEntry& entry) const {
  if (entry.square) {
    bolt::take_back_square_step(plan, rules(), entry);
  } else {
    bolt::take_back_route_roll(plan, entry);
    bolt::place_crossings(plan, rules());
  }
}

Deck BoltAction::deck(const Plan& plan) const { return bolt::deck_of(plan, rules()); }

std::vector<CardOnBoard> BoltAction::cards(const Plan& plan) const { return cards_on_squares(plan, rules()); }

bool BoltAction::scores_are_final(const Plan& plan) const { return bolt::every_square_is_known(plan, rules()); }

std::vector<std::string> BoltAction::effects(const Plan& plan) const {
  std::vector<std::string> lines;
  if (plan.fact(kRiver) == "deep") lines.emplace_back("The river is deep, and only bridges cross it.");
  if (plan.fact(kRiver) == "shallow") {
    lines.emplace_back(
        "The river is shallow. Infantry and cavalry wade it anywhere, as rough ground; vehicles need a bridge or a "
        "ford. A ford is rough for infantry and wheels, and open for tracks.");
  }
  // In Normandy, whatever a collection has may be standing in for bocage.
  const auto is_bocage = [](const Piece& piece) { return piece.kind == "bocage" || piece.type == "bocage-field"; };
  if ((rules().has_collection && plan.option("region") == "normandy") ||
      std::ranges::any_of(plan.board.pieces, is_bocage)) {
    lines.emplace_back("Bocage is hard cover, and blocks sight unless the unit touches it.");
  }
  if (const bolt::RollOff rolls = bolt::roll_off_of(plan); rolls.is_settled() && plan.is_answered("side")) {
    lines.push_back(fmt::format("The {} takes the {} edge.", lower_case(rolls.winner()), plan.result("side")));
  }
  return lines;
}

void BoltAction::follow_routes(Plan& plan) const {
  bolt::place_crossings(plan, rules());
  SquarePlacer(plan.board, rules(), plan.dice_seed()).make_way();
  LoosePlacer(plan.board, rules()).make_way();
  bolt::tend_plots(plan, rules());
}

void BoltAction::after_edit(Plan& plan, const std::vector<Square>& settled) const {
  for (const Square square : settled) bolt::settle_square(plan, rules(), square);
  follow_routes(plan);
}

void BoltAction::keep_crossings(Plan& plan, const Plan& before) const { bolt::keep_crossings(plan, before); }

void BoltAction::set_route(Plan& plan, std::string_view kind, std::string_view shape) const {
  const std::vector<Route> old_routes = plan.board.routes;
  bolt::set_route_by_hand(plan, kind, shape);
  if (plan.board.routes != old_routes) bolt::clear_roadsides(plan);
  follow_routes(plan);
}

std::vector<TableRow> BoltAction::crossing_choices(const Plan& plan, const Crossing& crossing) const {
  std::vector<TableRow> choices = System::crossing_choices(plan, crossing);
  std::erase_if(choices,
                [&plan](const TableRow& row) { return plan.fact(kRiver) == "deep" && row.result != "bridge"; });
  return choices;
}

void BoltAction::leave_empty(Plan& plan) const {
  System::leave_empty(plan);
  plan.answers["side"] = Answer::by_hand("");
}

std::vector<std::string> BoltAction::route_keys(const Plan& plan, std::string_view kind) const {
  std::vector<std::string> keys{"any-road", std::string(kRoad)};
  if (kind == kRiver && plan.option(kRiver) == kNone) return {};
  if (kind == kRiver) keys = {std::string(bolt::kEntersKey), std::string(bolt::kLeavesKey), std::string(kRiver)};
  for (const auto& [key, answer] : plan.answers) {
    const bool is_crossing = key.starts_with("crossing/") || key.starts_with("column/");
    if (kind == kRiver ? is_crossing : key.starts_with(bolt::kRoadsideTopic)) keys.push_back(key);
  }
  return keys;
}

void BoltAction::after_route_edit(Plan& plan, std::string_view kind, const Board& before) const {
  System::after_route_edit(plan, kind, before);
  if (kind == kRoad) bolt::clear_changed_roadsides(plan, before);
  if (kind != kRiver || plan.fact(kRiver) != kDrawn) return;
  // A river that players draw needs only the roll for its depth.
  plan.facts.erase(std::string(kRiver));
  plan.answers.erase(std::string(kRiver));
  for (const std::string_view key : {bolt::kEntersKey, bolt::kLeavesKey})
    plan.answers[std::string(key)] = Answer::by_hand("");
}

void BoltAction::reflect_answers(Plan& plan, Mirror mirror) const {
  const int columns = plan.board.grid.columns;
  const auto renamed = [&](std::string key) {
    if (key.starts_with(bolt::kRoadsideTopic)) {
      // The sides are a walker's left and right, which a half turn keeps and a mirror swaps.
      const std::size_t side = key.rfind('/') + 1;
      return key.substr(0, side) + std::string(reflected(std::string_view(key).substr(side),
                                                         {mirror.left_right != mirror.top_bottom, false}));
    }
    if (mirror.left_right && key.starts_with("crossing/") && key.back() >= 'A')
      key.back() = static_cast<char>('A' + columns - 1 - (key.back() - 'A'));
    return key;
  };
  rename_keys(plan, renamed);
  for (auto& [key, answer] : plan.answers) {
    if (key == "side") answer.result = reflected(answer.result, mirror);
  }
  if (mirror.left_right) bolt::reflect_column_rolls(plan, rules());
}

}  // namespace terrain
