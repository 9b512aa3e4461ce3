#include "core/rule_sets/age_of_sail/age_of_sail.h"

#include <fmt/format.h>
#include <algorithm>

#include "core/analysis/packing_list.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/placement/placer/outline.h"
#include "core/rules/catalogue.h"
#include "core/steps/coast_steps.h"
#include "core/steps/lay_markers.h"
#include "core/steps/roll_fact.h"
#include "core/steps/spin_wind.h"

namespace terrain::sail {
namespace {

constexpr std::string_view kHeavySeas = "heavy-seas";
constexpr std::string_view kShuffle = "shuffle";
constexpr std::string_view kDamage = "damage";

std::string_view damage_text(Card card) {
  if (card.is_joker()) return "a near disaster, such as the magazine or a great fire";
  return std::array{"the gun decks", "the hull, which may flood", "command and control: steering, officers, crew",
                    "masts, sails and rigging"}
      .at(static_cast<std::size_t>(card.suit));
}

std::string pieces_text(const Plan& plan) { return listed(amounts_of(wanted_kinds(plan), plan.rules()), "and"); }

/// Each shuffle starts a deal of its own.
StepKey damage_deal(const Plan& plan) { return StepKey(kDamage, answered_in_turn(plan, StepKey(kShuffle))); }

Prompt shuffle_prompt(const Plan& plan, std::string action) {
  return PromptBuilder{StepKey(kShuffle, answered_in_turn(plan, StepKey(kShuffle)) + 1), "The damage deck"}.ask(
      DealCards{}, std::move(action));
}

std::string draw_words(const Battle& battle) {
  return battle.target < battle.ships.size() ? "Draw against " + battle.ships[battle.target].name
                                             : "Draw a damage card";
}

/// Shuffles the damage deck before the game, and then draws from it and shuffles it again as players ask.
class DamageDeck : public Step {
 public:
  DamageDeck() : Step({.topics = {std::string(kShuffle), std::string(kDamage)}, .affects_later_steps = false}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (answered_in_turn(plan, StepKey(kShuffle)) == 0) due.add(shuffle_prompt(plan, "Shuffle the damage deck"));
  }

  void list_during_game(const Plan& plan, PromptList& offered) const override {
    const RevealCard draw = next_draw(plan, damage_deal(plan));
    if (draw.turned.size() < draw.deck.size())
      offered.add(PromptBuilder{draw.deal.with(draw.turned.size() + 1), "A hit"}.ask(draw, draw_words(plan.battle)));
    if (!draw.turned.empty()) offered.add(shuffle_prompt(plan, "Reshuffle"));
  }

  Changed apply(Plan& plan, const Prompt& prompt, const Answer& answer, LogEntry& entry) const override {
    if (!answer.card) return describe(entry, "The damage deck is shuffled: 52 cards and 2 jokers");
    Battle& battle = plan.battle;
    if (battle.ship_hit_by(prompt.key) == nullptr && battle.target < battle.ships.size())
      battle.ships[battle.target].hits.push_back(prompt.key);
    const Ship* ship = battle.ship_hit_by(prompt.key);
    return describe(entry, fmt::format("{}{}: {}{}", card_words(plan, prompt, answer),
                                       ship != nullptr ? " against " + ship->name : "", damage_text(*answer.card),
                                       ship != nullptr && ship->has_struck() ? ". It strikes its colours" : ""));
  }

  Changed undo(Plan& plan, const StepKey& key, const Answer& /*answer*/) const override {
    for (Ship& ship : plan.battle.ships) std::erase(ship.hits, key);
    return Changed::Facts;
  }
};

/// Rolls for how many there are of each kind that the options leave to the dice.
class RollIslands : public Step {
 public:
  RollIslands()
      : Step({.topics = {std::string(kHowMany)}, .rerolled_with_board = true, .is_asked_on_empty_board = false}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    for (const SeaKind& kind : kKinds) {
      const StepKey key(kHowMany, kind.option);
      if (plan.option(kind.option) == "roll" && !plan.is_answered(key))
        due.add(PromptBuilder{key, capitalised(std::string(kind.option))}.roll(
            plan.rules(), kHowMany, fmt::format("Roll for {}", kind.option)));
    }
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    return describe_roll(plan, entry);
  }

  [[nodiscard]] std::vector<StepKey> dependents(const Plan& /*plan*/, const StepKey& /*key*/) const override {
    return {islands_key()};
  }
};

class LayIslands : public Step {
 public:
  LayIslands() : Step({.topics = {islands_key().text()}, .lays_batch = true}) {}

  void list_due(const Plan& plan, PromptList& due) const override {
    if (plan.is_answered(islands_key()) || wanted_kinds(plan).empty()) return;
    const Unit& unit = plan.board.unit;
    const std::string advice = fmt::format("{}, {} apart and {} from the long edges.", capitalised(pieces_text(plan)),
                                           unit.exact_text(kChannel), unit.exact_text(kLongEdgeMargin));
    due.add(PromptBuilder{islands_key(), "Islands and shoals"}.choose({offer("lay", "Lay them out")}, advice));
  }

  Changed apply(Plan& plan, const Prompt& /*prompt*/, const Answer& /*answer*/, LogEntry& entry) const override {
    lay_islands(plan);
    entry.type = LogEntry::Type::Place;
    return describe(entry, "Laid out " + pieces_text(plan));
  }

  void skip(Plan& plan) const override { plan.answers[islands_key()] = Answer::skipped(); }
};

void check_islands_fit(const Plan& plan) {
  const TableSize table = plan.board.land;
  const std::size_t wanted = chosen_kinds(plan).size();
  if (const std::size_t most = most_that_fit(table); wanted > most) {
    throw ChoiceError(fmt::format(
        "Only {} of those {} islands, shoals and sandbars fit on a table of {}. Ask for fewer, or for a larger table.",
        most, wanted, plan.unit.exact_text(table)));
  }
}

/// Each has a sloop in the middle of its picture, on a course of its fleet's own.
std::vector<Tile> turn_cards(const Plan& plan) {
  const PieceType& sloop = *std::ranges::find(built_in_catalogue(), "sloop", &PieceType::id);
  std::vector<Tile> cards;
  for (const std::string& fleet : plan.battle.fleets) {
    for (const std::string& phase : plan.battle.phases) {
      Tile& card = cards.emplace_back(Tile{fleet, phase, "", Board(), 0, {fleet}});
      card.picture.land = {16, 12};
      card.picture.ground = "sea";
      card.picture.look_seed = static_cast<LookSeed>(cards.size());
      const Degrees course = 70 + (220.0 * static_cast<double>(&fleet - plan.battle.fleets.data()));
      card.picture.pieces = {
          with_pose(loose_piece(card.picture, {}, sloop, 1), card.picture.land.box().centre(), course, 0.85)};
    }
  }
  return cards;
}

bool has_heavy_seas(const Plan& plan) { return plan.fact_as<bool>(kHeavySeas).value_or(false); }

std::string sea_effect(const Plan& plan) {
  return has_heavy_seas(plan) ? "Heavy seas shorten the range of every gun for the whole game." : "";
}

}  // namespace

void define(RuleSet& rule_set) {
  const FactRoll sea{
      .fact = std::string(kHeavySeas), .title = "The sea", .subject = "the sea", .topic = "sea", .true_for = "heavy"};
  rule_set.stages = {coast_stage(false),
                     {"Wind", {{spin_wind(false)}}},
                     {"Sea", {{std::make_shared<RollFact>(sea)}}},
                     {"Deck", {{std::make_shared<DamageDeck>()}}},
                     {"Islands", {{std::make_shared<RollIslands>()}, {std::make_shared<LayIslands>()}}},
                     markers_stage()};
  rule_set.effects = {coast_effect, wind_effect, sea_effect};
  rule_set.pieces_make_way = false;
  rule_set.hooks.check_options = check_islands_fit;
  rule_set.hooks.derive_table = [](Plan& plan) { plan.board.ground = has_heavy_seas(plan) ? kHeavySeas : "sea"; };
  rule_set.hooks.own_cards = turn_cards;
  rule_set.hooks.hand = [](const Plan& plan) { return cards_drawn(plan, damage_deal(plan)); };
  rule_set.hooks.broken_rules = island_faults;
}

}  // namespace terrain::sail
