#include <fmt/format.h>
#include <algorithm>
#include <numeric>

#include "core/base/errors.h"
#include "core/base/find.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/placement/symmetry/mirror.h"
#include "core/play/edits/edit.h"
#include "core/play/edits/edits.h"
#include "core/steps/spin_wind.h"

namespace terrain {
namespace {

void check_fleets(const Plan& plan) {
  if (!plan.info().has_fleets) throw ChoiceError("This rule set has no fleets.");
}

void check_battle(const Battle& battle) {
  if (battle.fleets.empty() || battle.fleets.size() > kMostFleets || battle.ships.size() > kMostShips)
    throw ChoiceError(fmt::format("A battle has from 1 to {} fleets, and up to {} ships.", kMostFleets, kMostShips));
  std::ranges::for_each(battle.fleets, check_name);
  std::ranges::for_each(battle.phases, check_name);
  for (const Ship& ship : battle.ships) {
    check_name(ship.name);
    if (ship.fleet >= battle.fleets.size() || ship.stars < 1 || ship.stars > kMostStars)
      throw ChoiceError(
          fmt::format("{} needs a fleet, and from 1 to {} crew stars.", in_quotes(ship.name), kMostStars));
  }
}

Plan with_game_event(Plan plan, std::string note) {
  plan.record(edit_entry(kGameEvent, std::move(note)));
  return plan;
}

}  // namespace

Plan perform(Plan plan, const SetFleets& action) {
  check_fleets(plan);
  check_battle(action.battle);
  const bool has_same_deck = action.battle.turn_cards() == plan.battle.turn_cards();
  plan.battle = action.battle;
  if (!has_same_deck) plan.battle.drawn.clear();
  return plan;
}

Plan perform(Plan plan, AimAt action) {
  check_fleets(plan);
  plan.battle.target = std::min(action.ship, plan.battle.ships.size());
  return plan;
}

Plan perform(Plan plan, CrossOffCrew action) {
  if (action.ship >= plan.battle.ships.size()) return plan;
  Ship& ship = plan.battle.ships[action.ship];
  const int crossed = std::clamp(ship.crossed_off() + action.points, 0, ship.crew());
  if (crossed == ship.crossed_off()) return plan;
  ship.further_losses = crossed - static_cast<int>(ship.hits.size());
  std::string_view note = action.points > 0 ? "{} loses a crew point" : "{} gets back a crew point";
  if (ship.has_struck()) note = "{} loses a crew point, and strikes its colours";
  return with_game_event(plan, fmt::format(fmt::runtime(note), ship.name));
}

Plan perform(Plan plan, const RepairHit& action) {
  const Ship* damaged = plan.battle.ship_hit_by(action.hit);
  if (damaged == nullptr) return plan;
  Ship& ship = plan.battle.ships.at(static_cast<std::size_t>(damaged - plan.battle.ships.data()));
  const int crossed = ship.crossed_off();
  std::erase(ship.hits, action.hit);
  ship.further_losses = crossed - static_cast<int>(ship.hits.size());
  return with_game_event(plan, fmt::format("{} repairs a hit", ship.name));
}

Plan perform(Plan plan, CaptureShip action) {
  if (action.ship >= plan.battle.ships.size() || action.fleet >= plan.battle.fleets.size()) return plan;
  Ship& ship = plan.battle.ships[action.ship];
  if (std::exchange(ship.fleet, action.fleet) == action.fleet) return plan;
  return with_game_event(plan, fmt::format("{} is captured by {}", ship.name, plan.battle.fleets[action.fleet]));
}

Plan perform(Plan plan, DrawTurnCard /*action*/) {
  check_fleets(plan);
  Battle& battle = plan.battle;
  if (battle.drawn.empty() || battle.drawn.size() == battle.turn_cards()) {
    battle.drawn.clear();
    battle.turn = std::min(battle.turn + 1, limits::kLargestCount);
  }
  std::vector<std::size_t> left(battle.turn_cards());
  std::iota(left.begin(), left.end(), 0);
  std::erase_if(left, [&battle](std::size_t card) { return is_among(card, battle.drawn); });
  battle.drawn.push_back(Chance(plan.dice_seed(), StepKey("turn", battle.drawn.size()), battle.turn).one_of(left));
  return with_game_event(plan, fmt::format("Turn card: {}", battle.turn_card_name(battle.drawn.back())));
}

Plan perform(const Plan& plan, SetWind action) {
  const Degrees towards = whole_degrees(action.towards);
  if (!plan.board.wind || plan.board.wind == towards) return plan;
  Edit edit(plan);
  edit.plan.facts[wind_key().text()] = towards;
  // An answer is kept as for the board before it was mirrored, and as the players' own so that it outlasts a new deal.
  Answer& answer = edit.plan.answers[wind_key()];
  answer.roll = 360 - static_cast<int>(whole_degrees(-reflected(towards, plan.mirror)));
  answer.by_own_dice = true;
  return edit.commit_merging(wind_key().text(), fmt::format("Set the wind from the {}", wind_name(towards)));
}

}  // namespace terrain
