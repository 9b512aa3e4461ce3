#include <fmt/format.h>
#include <algorithm>
#include <numeric>

#include "core/base/errors.h"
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

Plan perform(const Plan& plan, CrossOffCrew action) {
  if (action.ship >= plan.battle.ships.size()) return plan;
  Edit edit(plan);
  Ship& ship = edit.plan.battle.ships[action.ship];
  const int crossed = std::clamp(ship.crossed_off() + action.points, 0, ship.crew());
  if (crossed == ship.crossed_off()) return plan;
  ship.further_losses = crossed - static_cast<int>(ship.hits.size());
  std::string_view note = action.points > 0 ? "{} loses a crew point" : "{} gets back a crew point";
  if (ship.has_struck()) note = "{} loses a crew point, and strikes its colours";
  return edit.commit(kGameEvent, std::nullopt, fmt::format(fmt::runtime(note), ship.name));
}

Plan perform(const Plan& plan, const RepairHit& action) {
  const Ship* damaged = plan.battle.ship_hit_by(action.hit);
  if (damaged == nullptr) return plan;
  Edit edit(plan);
  Ship& ship = edit.plan.battle.ships.at(static_cast<std::size_t>(damaged - plan.battle.ships.data()));
  std::erase(ship.hits, action.hit);
  ship.further_losses = damaged->crossed_off() - static_cast<int>(ship.hits.size());
  return edit.commit(kGameEvent, std::nullopt, ship.name + " repairs a hit");
}

Plan perform(const Plan& plan, CaptureShip action) {
  const Battle& battle = plan.battle;
  if (action.ship >= battle.ships.size() || action.fleet >= battle.fleets.size() ||
      battle.ships[action.ship].fleet == action.fleet)
    return plan;
  Edit edit(plan);
  edit.plan.battle.ships[action.ship].fleet = action.fleet;
  return edit.commit(kGameEvent, std::nullopt,
                     fmt::format("{} is captured by {}", battle.ships[action.ship].name, battle.fleets[action.fleet]));
}

Plan perform(const Plan& plan, DrawTurnCard /*action*/) {
  check_fleets(plan);
  Edit edit(plan);
  Battle& battle = edit.plan.battle;
  if (battle.drawn.empty() || battle.drawn.size() == battle.turn_cards()) {
    battle.drawn.clear();
    battle.turn = std::min(battle.turn + 1, limits::kLargestCount);
  }
  std::vector<std::size_t> left(battle.turn_cards());
  std::iota(left.begin(), left.end(), 0);
  std::erase_if(left, [&battle](std::size_t card) { return std::ranges::count(battle.drawn, card) > 0; });
  battle.drawn.push_back(Chance(plan.dice_seed(), StepKey("turn", battle.drawn.size()), battle.turn).one_of(left));
  return edit.commit(kGameEvent, std::nullopt, "Turn card: " + battle.turn_card_name(battle.drawn.back()));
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
  return edit.commit_merging(wind_key().text(), std::nullopt,
                             fmt::format("Set the wind from the {}", wind_name(towards)));
}

}  // namespace terrain
